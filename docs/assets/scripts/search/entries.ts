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
}

export interface SearchFile {
  /** Each book's short title, by id. */
  books: Record<string, string>;
}
