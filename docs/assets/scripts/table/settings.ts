// A table read against its book's choices: what is set, what applies, and what stands in the way.
import type { BookChoices, Choice, Clash, Setting, Value } from "./choices";
import type { GameTable } from "./game-table";
import { readingOf, withReading } from "./readings";

export class Settings {
  /** What is not at its default, by the choice's id. */
  private readonly values = new Map<string, Value>();

  /** What this build does not know, or the book forbids, is passed over and stays stored. */
  constructor(
    readonly book: BookChoices,
    readonly table: GameTable,
  ) {
    for (const choice of book.choices) {
      const value = storedValue(table, choice);
      if (value === choice.default || !fits(choice, value)) continue;
      if (this.applies(choice) && !this.obstacle(choice, value)) this.values.set(choice.id, value);
    }
  }

  get changed(): Choice[] {
    return this.book.choices.filter(({ id }) => this.values.has(id));
  }

  choice(id: string): Choice | undefined {
    return this.book.choices.find((each) => each.id === id);
  }

  value(choice: Choice): Value {
    return this.values.has(choice.id) ? (this.values.get(choice.id) as Value) : choice.default;
  }

  holds([id, value]: Setting): boolean {
    return value === true ? this.values.has(id) : this.values.get(id) === value;
  }

  applies({ shown = [] }: Choice): boolean {
    const holds = (setting: Setting) => this.holds(setting);
    return !shown.length || shown.some((way) => way.needs.every(holds) && !way.unless.some(holds));
  }

  /** Why the book forbids this value, given the others. */
  obstacle(choice: Choice, value: Value): Clash | undefined {
    const isIt = ([id, wanted]: Setting) => id === choice.id && wanted === value;
    return this.book.clashes.find(
      ({ settings, forbidden }) =>
        forbidden &&
        settings.some(isIt) &&
        settings.every((each) => isIt(each) || this.holds(each)),
    );
  }

  /** What the book says against this choice together with others that are set. */
  warnings({ id }: Choice): string[] {
    const met = this.book.clashes.filter(
      ({ settings }) =>
        settings.some(([each]) => each === id) && settings.every((each) => this.holds(each)),
    );
    return met.map(({ message }) => message);
  }

  /** The table with one choice made. Whatever then no longer applies goes back to its default. */
  with(choice: Choice, value: Value): GameTable {
    const table = stored(this.table, choice, value);
    const after = new Settings(this.book, table);
    const idle = this.changed.filter((each) => !after.applies(each));
    return idle.reduce((tidied, each) => stored(tidied, each, each.default), table);
  }

  /** A field of `Rules` as a calculator's text, unless it is at its default. */
  text(field: string): string | undefined {
    const chosen = this.changed.filter(({ key }) => key === field);
    const asText = (choice: Choice) => {
      const value = this.value(choice);
      return choice.item ?? String(typeof value === "boolean" ? Number(value) : (value ?? ""));
    };
    return chosen.length ? chosen.map(asText).join(",") : undefined;
  }
}

function listed(items: unknown): unknown[] {
  return Array.isArray(items) ? items : [];
}

function storedValue(table: GameTable, choice: Choice): unknown {
  const { kind, key } = choice;
  if (kind === "ruling") return readingOf(table, key);
  if (kind === "rule") return table.optional.includes(key);
  return kind === "item" ? listed(table.rules[key]).includes(choice.item) : table.rules[key];
}

export function fits(choice: Choice, value: unknown): value is Value {
  const { kind, answers, least = 0, most = 0 } = choice;
  if (answers) return answers.some((each) => each.value === value);
  if (kind !== "number") return typeof value === "boolean";
  return typeof value === "number" && Number.isInteger(value) && least <= value && value <= most;
}

/** Defaults are left out, as Python's codec leaves them out. */
function stored(table: GameTable, choice: Choice, value: Value): GameTable {
  const { kind, key, item } = choice;
  const given = value === choice.default ? undefined : value;
  const toggled = <T>(items: T[], it: T) =>
    items.filter((each) => each !== it).concat(value ? [it] : []);
  if (kind === "rule") return { ...table, optional: toggled(table.optional, key) };
  if (kind === "ruling") {
    return { ...table, rules: withReading(table.rules, key, given as string | undefined) };
  }
  const items = toggled(listed(table.rules[key]), item);
  const field = kind === "item" ? (items.length ? items : undefined) : given;
  return { ...table, rules: { ...table.rules, [key]: field } };
}
