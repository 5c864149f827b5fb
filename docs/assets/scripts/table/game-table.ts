// What a group's table is. `docs/manual/tables.md` describes the stored format.
import { newId } from "../core/ids";
import { isRecord } from "../core/json";

export const MOST_TABLES = 20;
export const MOST_NOTES = 200;
export const MOST_OWN_RULES = 50;
export const LONGEST_NAME = 60;
export const LONGEST_TEXT = 600;
const LONGEST_ID = 300;
const MOST_RULES_CHARACTERS = 20_000;

/** A book's `Rules`, as Python's codec writes it. It may name what this build does not know. */
export type Rules = Record<string, unknown>;

export interface Note {
  /** The id of the rule that it is on. */
  id: string;
  text: string;
  /** It was written on this device, so a later share of the table does not take it away. */
  local?: boolean;
}

export interface OwnRule extends Omit<Note, "id"> {
  id: string;
  title: string;
  /** The id of a book's rule that it shows with. */
  rule?: string;
}

export interface GameTable {
  /** The same on every phone, which is how a later share finds the copy to update. */
  id: string;
  name: string;
  /** The book whose `Rules` it chooses. */
  book: string;
  /** A book that the site's publisher added on top of that one, if the table plays it. */
  added?: string;
  /** When it last changed, in milliseconds since 1970. */
  edited: number;
  rules: Rules;
  /** The ids of the optional rules in play that change no number, and so are not in `rules`. */
  optional: string[];
  notes: Note[];
  ownRules: OwnRule[];
}

export function newTable(name: string, book: string): GameTable {
  const nothing = { rules: {}, optional: [], notes: [], ownRules: [] };
  return { id: newId(), name, book, edited: Date.now(), ...nothing };
}

/** `items` with `item` in the place of the one that has its id, or else at the end. */
export function withItem<T extends { id: string }>(items: T[], item: T): T[] {
  const isThere = items.some(({ id }) => id === item.id);
  return isThere ? items.map((each) => (each.id === item.id ? item : each)) : [...items, item];
}

export function without<T extends { id: string }>(items: T[], id: string): T[] {
  return items.filter((each) => each.id !== id);
}

export function areTables(tables: unknown): boolean {
  return areItems(tables, MOST_TABLES, isTable);
}

/** A sentence that names the limit, if these tables are past one. */
export function pastLimit(tables: GameTable[]): string | undefined {
  if (tables.length > MOST_TABLES) return `A device keeps ${MOST_TABLES} tables. Delete one first.`;
  if (tables.some(({ notes }) => notes.length > MOST_NOTES)) {
    return `A table holds ${MOST_NOTES} notes. Delete one first.`;
  }
  if (tables.some(({ ownRules }) => ownRules.length > MOST_OWN_RULES)) {
    return `A table holds ${MOST_OWN_RULES} rules of its own. Delete one first.`;
  }
  return undefined;
}

type Plain = Record<string, unknown>;

function isTable(table: Plain): boolean {
  const { name, book, added = "", edited, rules, optional, notes, ownRules } = table;
  return (
    isText(name, LONGEST_NAME) &&
    isText(book, LONGEST_NAME) &&
    isText(added, LONGEST_NAME) &&
    typeof edited === "number" &&
    Array.isArray(optional) &&
    optional.length <= MOST_NOTES &&
    optional.every((id) => isText(id, LONGEST_ID)) &&
    isRules(rules) &&
    areItems(notes, MOST_NOTES, ({ text }) => isText(text, LONGEST_TEXT)) &&
    areItems(ownRules, MOST_OWN_RULES, isOwnRule)
  );
}

function isRules(rules: unknown): boolean {
  if (!isRecord(rules) || JSON.stringify(rules).length > MOST_RULES_CHARACTERS) return false;
  const { readings = {} } = rules;
  if (!isRecord(readings)) return false;
  const { picks = [] } = readings;
  const isPick = (pick: unknown) =>
    isRecord(pick) && typeof pick.ruling === "string" && typeof pick.reading === "string";
  return Array.isArray(picks) && picks.every(isPick);
}

function isOwnRule({ title, text, rule = "" }: Plain): boolean {
  return isText(title, LONGEST_NAME) && isText(text, LONGEST_TEXT) && typeof rule === "string";
}

function areItems(items: unknown, most: number, isItem: (item: Plain) => boolean): boolean {
  return (
    Array.isArray(items) &&
    items.length <= most &&
    items.every((item) => isRecord(item) && isText(item.id, LONGEST_ID) && isItem(item)) &&
    new Set(items.map(({ id }) => id)).size === items.length
  );
}

function isText(text: unknown, longest: number): boolean {
  return typeof text === "string" && text.length <= longest;
}
