// The tracker's offer to follow the active table. `tableside.game_table.fights` decides what it is.
import { button, make } from "../core/dom";
import { Save } from "../core/save";
import { activeTable } from "./store";

/** `now` if following would change this fight, and `later` if only the next one can. */
export type Offer = "now" | "later" | null;

/** The rules that the GM last declined, so that each change is offered once. */
const declined = new Save("table-declined", { keptAs: "table-declined-", onLost() {} });

/** What the tracker needs of the active table. */
export function tableRules() {
  const table = activeTable();
  return table && { book: table.book, rules: table.rules };
}

export class TableOffer {
  readonly element = make("div", { className: "ts-message table-offer", hidden: true });
  private shown = "";

  show(offer: Offer = null): void {
    const table = activeTable();
    const rules = JSON.stringify([offer, table?.id, tableRules()]);
    declined.follow();
    this.element.hidden = !offer || !table || declined.text === rules;
    if (!table || this.shown === rules + table.name) return;
    this.shown = rules + table.name;
    const decline = button(offer === "now" ? "Not this time" : "OK", () => {
      declined.put(rules);
      this.element.hidden = true;
    });
    const follow = make("button", { className: "ts-button ts-button--primary" }, "Follow the table");
    follow.dataset.do = JSON.stringify({ do: "follow-table" });
    const words =
      offer === "now"
        ? "plays by other rules than this fight."
        : "has another book or order of turns. The next fight can use it.";
    this.element.replaceChildren(
      make("p", {}, make("b", {}, table.name), ` ${words}`),
      make("div", { className: "ts-actions" }, offer === "now" ? follow : "", decline),
    );
  }
}
