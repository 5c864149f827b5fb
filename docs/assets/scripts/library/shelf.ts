// A searchable list of the library's entries and this device's characters, to pick from.
import { characters, characterWith, nameOf } from "../character/store";
import { button, make } from "../core/dom";
import { bookOfFight, MOST_COMBATANTS } from "./fight";
import { counter, hint, opener, type Panel } from "./panel";
import { type Arrival, ask, countOf, type Found, type Reply } from "./python";
import { searcher } from "./search";
import { arrivalsOf, type Entry, type Kind, library } from "./store";

const ROWS_AT_ONCE = 40;
const TABS = {
  all: "All",
  creature: "Creatures",
  encounter: "Encounters",
  party: "Parties",
  character: "Characters",
};
const ICONS = { creature: "creature", encounter: "fight", party: "table", character: "character" };

type Item = Entry | { id: string; kind: "character"; name: string; about: string };

export class Shelf {
  readonly element = make("div");
  private readonly query = make("input", {
    type: "search",
    ariaLabel: "Search the library",
    placeholder: "Name, type or CR",
  });
  private readonly tabs = make("div", { className: "ts-chips" });
  private readonly list = make("div");
  private readonly counts = new Map<string, number>();
  private items: Item[] = [];
  private search = searcher(this.items);
  private tab: Kind | "character" | "all" = "all";

  constructor(
    private readonly panel: Panel,
    private readonly on: { pick(picked: number): void; open?(entry: Entry): unknown },
  ) {
    this.query.oninput = () => this.draw();
    const finder = make("div", { className: "library-finder" }, this.query, this.tabs);
    this.element.append(finder, this.list);
    this.refresh();
  }

  /** Takes up what is now stored. */
  refresh(): void {
    const cards = characters().map((each) => ({
      id: each.id,
      kind: "character" as const,
      name: nameOf(each),
      about:
        each.book === bookOfFight()
          ? "Character card"
          : "Card of another book: name, HP and AC only",
    }));
    this.items = [...library.data.entries, ...cards];
    this.search = searcher(this.items);
    this.element.hidden = !this.items.length;
    if (!this.items.some(({ kind }) => kind === this.tab)) this.tab = "all";
    this.draw();
    this.on.pick(this.picked.length);
  }

  /** What was picked, as many times over as it was. */
  async found(): Promise<Found[]> {
    const arrivals: Arrival[] = [];
    for (const item of this.picked) {
      const times = this.counts.get(item.id) ?? 0;
      for (const each of await arrivalsIn(item))
        arrivals.push({ ...each, count: countOf(each) * times });
    }
    return (await ask("open", { arrivals })).found;
  }

  private get picked(): Item[] {
    return this.items.filter(({ id }) => this.counts.get(id));
  }

  private draw(most = ROWS_AT_ONCE): void {
    const kinds = new Set<string>(this.items.map(({ kind }) => kind));
    const tabs = Object.entries(TABS).filter(([tab]) => tab === "all" || kinds.has(tab));
    if (this.tabs.textContent !== tabs.map(([, label]) => label).join("")) {
      this.tabs.replaceChildren(...tabs.map(([tab, label]) => this.tabButton(tab, label)));
    }
    for (const chip of this.tabs.children)
      chip.ariaPressed = String(chip.textContent === TABS[this.tab]);
    this.tabs.hidden = kinds.size < 2;
    const matches = this.search(this.query.value).filter(({ kind }) =>
      [kind, "all"].includes(this.tab),
    );
    // The few parties, encounters and characters would be lost among a thousand creatures.
    if (!this.query.value)
      matches.sort((a, b) => Number(a.kind === "creature") - Number(b.kind === "creature"));
    const rest = matches.length - most;
    this.list.replaceChildren(
      make(
        "ul",
        { className: "library-list" },
        ...matches.slice(0, most).map((item) => this.row(item)),
      ),
      matches.length ? "" : hint("Nothing here matches that."),
      rest > 0
        ? button(`Show more (${rest.toLocaleString("en")} left)`, () =>
            this.draw(most + 5 * ROWS_AT_ONCE),
          )
        : "",
    );
  }

  private tabButton(tab: string, label: string): HTMLElement {
    const chip = button(label, () => {
      this.tab = tab as keyof typeof TABS;
      this.draw();
    });
    return Object.assign(chip, { className: "ts-chip" });
  }

  private row(item: Item): HTMLElement {
    const { open } = this.on;
    const limits = {
      count: this.counts.get(item.id) ?? 0,
      most: item.kind === "creature" ? MOST_COMBATANTS : 1,
    };
    const count = counter(item.name, limits, (count) => {
      this.counts.set(item.id, count);
      this.on.pick(this.picked.length);
    });
    const pickIt = () => (count.lastElementChild as HTMLElement).click();
    const tap = this.panel.button("", () =>
      open && item.kind !== "character" ? open(item) : pickIt(),
    );
    const row = make(
      "li",
      { className: "library-entry" },
      opener(item.name, item.about, tap),
      count,
    );
    row.dataset.icon = ICONS[item.kind];
    return row;
  }
}

async function arrivalsIn(item: Item): Promise<Arrival[]> {
  if (item.kind !== "character") return arrivalsOf(item);
  const { found } = await ask<Reply>("from-card", { card: characterWith(item.id) });
  return found.map(({ arrival }) => arrival);
}
