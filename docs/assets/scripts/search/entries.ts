/** Something that search can find. `build/tableside_build/lookup/entries.py` writes these. */
export interface Entry {
  kind: "rule" | "calculator" | "page";
  id: string;
  book: string;
  name: string;
  /** From the site's root. */
  address: string;
  aliases: string[];
  label: string;
  lead: string;
  /** The name of the rule that this one stands under. */
  within?: string;
  terms?: string[];
  text?: string;
  /** The ids of the base game's rules that do not apply in this rule's book. */
  replaces?: string[];
  /** The ids of the base game's rules that apply there with this rule's changes. */
  amends?: string[];
  /** It is a note or a rule of the visitor's table, which counts in whichever book is read. */
  ours?: boolean;
}

export interface SearchFile {
  /** Each book's short title, by id. */
  books: Record<string, string>;
  /** The id of each book's base game, for the books that have one. */
  bases: Record<string, string | undefined>;
  /** The names by which a query may choose a book, by its id. */
  names: Record<string, string[]>;
}
