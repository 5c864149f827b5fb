// What a table can choose in a book. `tableside.game_table.choices` writes it as the site builds.
import { lookupFile } from "../core/lookup";

export type Value = string | number | boolean | null;
/** A choice's id and a value for it. */
export type Setting = [string, Value];

export interface Answer {
  value: string | null;
  title: string;
  says: string;
}

export interface Choice {
  id: string;
  /** An `item` is one entry of a list, and a `rule` is optional but changes no number. */
  kind: "flag" | "item" | "menu" | "number" | "rule" | "ruling";
  /** The field of `Rules`, or the id of the rule or ruling. */
  key: string;
  item?: string;
  label: string;
  effect: string;
  group: string;
  /** The id of the rule that tells more, if there is one, and its address. */
  rule: string;
  address?: string;
  default: Value;
  answers?: Answer[];
  least?: number;
  most?: number;
  /** It applies in any one of these cases, or always if there are none. */
  shown?: { needs: Setting[]; unless: Setting[] }[];
}

export interface Clash {
  settings: Setting[];
  message: string;
  /** Otherwise the book only warns against it. */
  forbidden: boolean;
}

export interface BookChoices {
  choices: Choice[];
  /** The ids of those that matter most. */
  first: string[];
  /** What puts each optional rule in play, by the rule's id. True is any value but the default. */
  switches: Record<string, Setting | undefined>;
  clashes: Clash[];
  /** By calculator, the field of `Rules` behind each option. */
  calculators: Record<string, Record<string, string> | undefined>;
}

export interface TableBook {
  id: string;
  title: string;
  shortTitle: string;
  /** The book whose choices it makes, which for an added book is its base. */
  plays: string;
  hasChoices: boolean;
}

const NO_CHOICES: BookChoices = {
  choices: [],
  first: [],
  switches: {},
  clashes: [],
  calculators: {},
};
const files = new Map<string, Promise<unknown>>();

/** A failed download is tried again next time. */
function fetchedOnce<T>(name: string): Promise<T> {
  let file = files.get(name);
  if (!file) {
    file = lookupFile(name);
    files.set(name, file);
    file.catch(() => files.delete(name));
  }
  return file as Promise<T>;
}

export function tableBooks(): Promise<TableBook[]> {
  return fetchedOnce("table.books");
}

/** A book that was added, or that this site does not publish, has none. */
export async function choicesIn(book: string): Promise<BookChoices> {
  const found = (await tableBooks()).find(({ id }) => id === book);
  return found?.hasChoices ? fetchedOnce(`table.choices.${book}`) : NO_CHOICES;
}
