// The names that an entry goes by.
import type { Entry } from "./entries";
import { keywords, stem, wordsOf } from "./words";

/** How far each kind of name is trusted to say what an entry is about. */
const TRUST = { name: 1, alias: 0.92, borrowed: 0.7, term: 0.68, initials: 0.75 };
const DIGITS = new Map(["zero", "one", "two", "three", "four"].map((word, n) => [word, `${n}`]));

export interface Phrase {
  kind: keyof typeof TRUST;
  trust: number;
  words: string[];
  /** Equal for two spellings that differ only in case, spaces and punctuation. */
  spelling: string;
  /** Equal, too, for two that differ in their endings. */
  stems: string;
}

export function phrase(text: string, kind: Phrase["kind"]): Phrase {
  const words = wordsOf(text);
  return {
    kind,
    trust: TRUST[kind],
    words: keywords(words),
    spelling: words.join(""),
    stems: words.map(stem).join(""),
  };
}

/** For each entry, its phrases. One rule in several books shares its aliases among them. */
export function phraser(entries: Entry[]): (entry: Entry) => Phrase[] {
  const key = (text: string) => wordsOf(text).map(stem).join("");
  const byName = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ kind }) => kind === "rule")) {
    byName.set(key(entry.name), [...(byName.get(key(entry.name)) ?? []), entry]);
  }
  return (entry) => {
    // Another book's rule is the same one if it bears this one's name, or an alias as its name.
    const names = entry.kind === "rule" ? [entry.name, ...entry.aliases] : [];
    const twins = names.flatMap((name) => byName.get(key(name)) ?? []);
    const lent = new Set(twins.flatMap((twin) => (twin.book === entry.book ? [] : twin.aliases)));
    for (const alias of entry.aliases) lent.delete(alias);
    return [
      phrase(entry.name, "name"),
      ...entry.aliases.map((alias) => phrase(alias, "alias")),
      ...[...lent].map((alias) => phrase(alias, "borrowed")),
      ...(entry.terms ?? []).map((term) => phrase(term, "term")),
      ...initials(entry.name).map((letters) => phrase(letters, "initials")),
    ];
  };
}

/** With and without the small words: "dos" and "ds" for Degrees of Success. "2wf" too. */
function initials(name: string): string[] {
  const words = wordsOf(name);
  const spellings = [words, keywords(words), words.map((word) => DIGITS.get(word) ?? word)];
  const all = spellings.map((each) => each.map((word) => word[0]).join(""));
  return [...new Set(all)].filter((letters) => letters.length > 1);
}
