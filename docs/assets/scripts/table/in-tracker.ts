// The tracker's offer to follow the active table. `tableside.game_table.fights` decides what it is.
import { button, make } from "../core/dom";
import { Stored } from "../core/storage";
import { activeTable } from "./store";

/** The fight has nobody in it, would change now, or must end before it can change. */
export type Offer = "empty" | "now" | "later";

const FOLLOW = { do: "follow-table" };
/** The rules that a fight last matched or declined, so that each change is offered once. */
const settled = new Stored("table-offered");

/** What the tracker needs of the active table. */
export function tableRules() {
  const table = activeTable();
  return table && { book: table.book, rules: table.rules };
}

export class TableOffer {
  readonly element = make("div", { className: "ts-message table-offer", hidden: true });
  private settled = settled.read();

  constructor(private readonly act: (action: typeof FOLLOW) => void) {}

  /** `done` names the action that the reply was for, if there was one. */
  show(offer: Offer | null | undefined, done: unknown, unplayable?: string): void {
    const table = activeTable();
    this.element.hidden = true;
    if (!table) return;
    const rules = JSON.stringify(tableRules());
    if (done === "finish") this.settle(null);
    if (!offer && !unplayable) this.settle(rules);
    if (this.settled === rules) return;
    if (offer === "empty" && !done) {
      this.act(FOLLOW);
      return;
    }
    const onlyTells = offer === "later" || unplayable;
    const decline = button(onlyTells ? "OK" : "Not this time", () => {
      this.settle(rules);
      this.element.hidden = true;
    });
    const follow = button("Follow the table", () => this.act(FOLLOW));
    follow.classList.add("ts-button--primary");
    const words =
      offer === "later"
        ? "has another book or order of turns, which the next fight can use."
        : "plays by other rules than this fight.";
    this.element.hidden = false;
    this.element.replaceChildren(
      make("p", {}, make("b", {}, table.name), ` ${unplayable ?? words}`),
      make("div", { className: "ts-actions" }, onlyTells ? "" : follow, decline),
    );
  }

  private settle(rules: string | null): void {
    if (this.settled !== rules) settled.write(rules);
    this.settled = rules;
  }
}
