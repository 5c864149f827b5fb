// Sorts and filters the weapon table. `macros/tableside_macros/armory.py` supplies the facts.
import { all, make, one } from "../core/dom";

interface Facts {
  has: Record<string, string[] | undefined>;
  rank: Record<string, number | undefined>;
}

interface Row extends Facts {
  element: HTMLElement;
  text: string;
}

/** The order that a tap on each column's heading asks for first. */
const COLUMN_ORDERS: Record<string, string | undefined> = {
  Weapon: "",
  Damage: "-damage",
  Kind: "type",
  Mastery: "mastery",
  Cost: "cost",
  Weight: "weight",
};

/** Facts that Find matches although a row may not spell them out. */
const UNPRINTED = ["kind", "classification", "type", "group", "damage", "property"];

export class WeaponTable {
  private readonly table: HTMLElement;
  private readonly rows: Row[];
  private readonly controls: (HTMLInputElement | HTMLSelectElement)[];
  private readonly order: HTMLSelectElement;
  private readonly headings = new Map<HTMLElement, string>();
  private readonly path = location.pathname;

  constructor(readonly form: HTMLFormElement) {
    const facts: Record<string, Facts> = JSON.parse(form.dataset.rows ?? "{}");
    this.table = one(document, "#weapon-table ~ .armory-filters + .ts-scroll table");
    this.rows = all(this.table, "tbody tr").map((element) => {
      const its = facts[one(element, "a").dataset.rule ?? ""];
      const cells = all(element, "td").map((cell) => cell.textContent ?? "");
      const terms = [...cells, ...UNPRINTED.flatMap((name) => its.has[name] ?? []), "weapon"];
      return { ...its, element, text: terms.map((term) => words(term).join("")).join(" ") };
    });
    this.controls = all(form, "[name]");
    this.order = one(form, "[name=sort]");
    for (const heading of all(this.table, "th")) this.sortOnTap(heading);
    form.addEventListener("input", () => this.changed());
    form.addEventListener("submit", (event) => event.preventDefault());
    // The event comes before the controls are cleared.
    form.addEventListener("reset", () => setTimeout(() => this.changed()));
    this.followAddress();
  }

  followAddress(): void {
    if (location.pathname !== this.path) return;
    const query = new URLSearchParams(location.search);
    for (const control of this.controls) {
      const given = query.get(control.name) ?? "";
      control.value = control.name === "find" ? given : given.toLowerCase();
      // A menu given a value that it lacks would show nothing at all.
      if (!control.value) control.value = "";
    }
    this.draw();
  }

  private sortOnTap(heading: HTMLElement): void {
    const label = heading.textContent ?? "";
    const first = COLUMN_ORDERS[label];
    if (first === undefined) return;
    const opposite = first.startsWith("-") ? first.slice(1) : `-${first}`;
    const reversible = [...this.order.options].some((option) => option.value === opposite);
    const onclick = () => {
      this.order.value = reversible && this.order.value === first ? opposite : first;
      this.changed();
    };
    heading.replaceChildren(make("button", { type: "button", onclick }, label));
    this.headings.set(heading, first.replace("-", ""));
  }

  private changed(): void {
    this.draw();
    const address = new URL(location.href);
    address.search = new URLSearchParams(this.chosen()).toString();
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses more than 100 changes in a few seconds. The next change catches up.
    }
  }

  private chosen(): Record<string, string> {
    const filled = this.controls.filter((control) => control.value);
    return Object.fromEntries(filled.map((control) => [control.name, control.value]));
  }

  private draw(): void {
    const { find = "", sort = "", ...filters } = this.chosen();
    const sought = words(find).map(singular);
    for (const row of this.rows) {
      row.element.hidden = !(
        sought.every((word) => row.text.includes(word)) &&
        Object.entries(filters).every(([name, value]) => row.has[name]?.includes(value))
      );
    }
    const key = sort.replace("-", "");
    const descending = sort.startsWith("-");
    const rank = (row: Row) => (row.rank[key] ?? 0) * (descending ? -1 : 1);
    const sorted = [...this.rows].sort((a, b) => rank(a) - rank(b));
    one(this.table, "tbody").append(...sorted.map((row) => row.element));
    for (const [heading, its] of this.headings) {
      if (its !== key) heading.removeAttribute("aria-sort");
      else heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
    }
    this.report();
  }

  private report(): void {
    const shown = this.rows.filter((row) => !row.element.hidden).length;
    one(this.form, "[role=status]").textContent = shown
      ? `${shown} of ${this.rows.length} weapons`
      : "No weapon fits all of these.";
    const picked = all(this.form, "details option:checked:not([value=''])");
    const filters = picked.map((option) => option.textContent).join(", ");
    one(this.form, "summary").textContent = filters ? `Filters: ${filters}` : "Filters";
    one(this.form, "[type=reset]").hidden = !this.controls.some((control) => control.value);
    (this.table.parentElement as HTMLElement).hidden = !shown;
  }
}

/** So that "swords" finds each Sword, and "knives" the Throwing knife. */
function singular(word: string): string {
  return word.length > 3 ? word.replace(/ves$/, "f").replace(/s$/, "") : word;
}

/** So that "Two Handed" finds "Two-Handed", and "long sword" the Longsword. */
function words(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}/]+/gu) ?? []
  );
}
