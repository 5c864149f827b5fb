// The names that an entry goes by.
import type { Entry } from "./entries";
import { keywords, stem, wordsOf } from "./words";

/** How far each kind of name is trusted to say what an entry is about. */
const TRUST = { name: 1, alias: 0.92, borrowed: 0.7, term: 0.68, initials: 0.75 };

export interface Phrase {
  kind: keyof typeof TRUST;
  trust: number;
  words: string[];
  /** Equal for two spellings that differ only in case, spaces and punctuation. */
  spelling: string;
}

export function phrase(text: string, kind: Phrase["kind"]): Phrase {
  const words = wordsOf(text);
  return { kind, trust: TRUST[kind], words: keywords(words), spelling: words.join("") };
}

/** For each entry, its phrases. Rules of one name in several books lend each other aliases. */
export function phraser(entries: Entry[]): (entry: Entry) => Phrase[] {
  const subject = (entry: Entry) => wordsOf(entry.name).map(stem).join("");
  const shared = new Map<string, Set<string>>();
  for (const entry of entries.filter(({ kind }) => kind === "rule")) {
    const key = subject(entry);
    shared.set(key, new Set([...(shared.get(key) ?? []), ...entry.aliases]));
  }
  return (entry) => {
    const lent = entry.kind === "rule" ? [...(shared.get(subject(entry)) ?? [])] : [];
    return [
      phrase(entry.name, "name"),
      ...entry.aliases.map((alias) => phrase(alias, "alias")),
      ...lent.filter((each) => !entry.aliases.includes(each)).map((a) => phrase(a, "borrowed")),
      ...(entry.terms ?? []).map((term) => phrase(term, "term")),
      ...initials(entry.name).map((letters) => phrase(letters, "initials")),
    ];
  };
}

/** With and without the small words: "dos" and "ds" for Degrees of Success. */
function initials(name: string): string[] {
  const words = wordsOf(name);
  const both = [words, keywords(words)].map((each) => each.map((word) => word[0]).join(""));
  return [...new Set(both)].filter((letters) => letters.length > 1);
}
