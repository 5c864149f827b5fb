// Several creatures, each with a count and a side that can be changed.
import { make } from "../core/dom";
import { showCreature, warnings } from "./creature";
import { MOST_COMBATANTS } from "./fight";
import { counter, hint, opener, type Panel } from "./panel";
import { type Arrival, countOf, type Found } from "./python";

const SIDES = ["Party", "Allies", "Foes"];
/** A file may hold a whole bestiary, which is for the library to list. */
const MOST_ROWS = MOST_COMBATANTS;

export class Group {
  readonly element = make("div");
  readonly members: Found[] = [];

  constructor(
    private readonly panel: Panel,
    private readonly onChange: () => void,
  ) {}

  /** Those whose count is above 0. */
  get arrivals(): Arrival[] {
    return this.members.map(({ arrival }) => arrival).filter(countOf);
  }

  get size(): number {
    return this.arrivals.reduce((sum, each) => sum + countOf(each), 0);
  }

  /** `defaults` are for what an arrival leaves out. */
  add(found: Found[], defaults: { side: string; count?: number }): void {
    this.members.push(
      ...found.map((each) => ({ ...each, arrival: { ...defaults, ...each.arrival } })),
    );
    const rows = this.members.slice(0, MOST_ROWS).map((member) => this.row(member));
    const more = this.members.length - rows.length;
    this.element.replaceChildren(
      make("ul", { className: "library-list" }, ...rows),
      more ? hint(`And ${more.toLocaleString("en")} more, which the library will list.`) : "",
    );
    this.onChange();
  }

  private row(member: Found): HTMLElement {
    const { name, card } = member.arrival;
    const change = (changes: Partial<Arrival>) => {
      member.arrival = { ...member.arrival, ...changes };
      this.onChange();
    };
    const replace = (edited: Found) => {
      const { count, side } = member.arrival;
      Object.assign(member, edited, { arrival: { ...edited.arrival, count, side } });
      this.add([], { side: "" });
    };
    const options = [...new Set([...SIDES, member.arrival.side ?? "Foes"])].map(
      (side) => new Option(side, side, false, side === member.arrival.side),
    );
    const side = make("select", { ariaLabel: `Side of ${name}` }, ...options);
    side.onchange = () => change({ side: side.value });
    const limits = { count: countOf(member.arrival), most: card ? 1 : MOST_COMBATANTS };
    const open = this.panel.button("", () => showCreature(member, replace));
    return make(
      "li",
      { className: "library-member" },
      opener(name, [member.about, ...member.attacks].join("\n"), open),
      ...warnings(member.unread),
      side,
      counter(name, limits, (count) => change({ count })),
    );
  }
}
