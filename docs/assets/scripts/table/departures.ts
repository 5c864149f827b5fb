// All that a table plays differently from its book, in words.
import { bookOf } from "../preview/rule-text";
import { type Choice, choicesIn, tableBooks } from "./choices";
import type { GameTable } from "./game-table";
import { Settings } from "./settings";

export interface Departure {
  /** The same for the same subject in any copy of the table. */
  id: string;
  kind: "own" | "option" | "ruling" | "note";
  title: string;
  text: string;
  /** The rule that it is about, if this site has it. */
  about?: NamedRule;
}

export interface NamedRule {
  rule: string;
  address: string;
  name: string;
}

export async function namedRule(rule = ""): Promise<NamedRule | undefined> {
  const found = rule ? (await bookOf(rule).catch(() => undefined))?.rules[rule] : undefined;
  return found?.address ? { rule, address: found.address, name: found.name } : undefined;
}

/** Nothing if this site does not publish the table's book. */
export async function bookTitle({ book, added }: GameTable): Promise<string | undefined> {
  const books = await tableBooks();
  return (books.find(({ id }) => id === added) ?? books.find(({ id }) => id === book))?.title;
}

export async function departures(table: GameTable): Promise<Departure[]> {
  const settings = new Settings(await choicesIn(table.book), table);
  const own = table.ownRules.map(async ({ id, title, text, rule }): Promise<Departure> => {
    return { id: `own-${id}`, kind: "own", title, text, about: await namedRule(rule) };
  });
  const notes = table.notes.map(async ({ id, text }): Promise<Departure> => {
    const about = await namedRule(id);
    return { id: `note-${id}`, kind: "note", title: about?.name ?? id, text, about };
  });
  return Promise.all([...own, ...settings.changed.map((each) => chosen(settings, each)), ...notes]);
}

function chosen(settings: Settings, choice: Choice): Departure {
  const { id, label, effect, rule, address } = choice;
  const value = settings.value(choice);
  const answer = choice.answers?.find((each) => each.value === value);
  const about = address ? { rule, address, name: label } : undefined;
  const text = answer?.says || effect;
  if (choice.kind === "ruling")
    return { id, kind: "ruling", title: answer?.title ?? "", text, about };
  const title = typeof value === "boolean" ? label : `${label}: ${answer?.title ?? value}`;
  return { id, kind: "option", title, text, about };
}
