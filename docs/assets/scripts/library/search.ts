// Finds entries by the start of any word in their name or description.
import type { Label } from "./store";

const byName = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

function folded(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  // A Challenge Rating is one word, so that "CR 1" finds neither CR 10 nor 1 hit point.
  return ` ${plain.replace(/[^\p{L}\p{N}/]+/gu, " ")} `.replace(/ cr ?([\d/]+) /g, " cr$1. ");
}

/** Sorts and folds once, so that each letter typed costs one pass. Matches in a name come first. */
export function searcher<T extends Pick<Label, "name" | "about">>(
  labels: T[],
): (query: string) => T[] {
  const indexed = labels
    .map((label) => ({ label, name: folded(label.name), about: folded(label.about) }))
    .sort((a, b) => byName.compare(a.label.name, b.label.name));
  return (query) => {
    const words = folded(query).split(" ").filter(Boolean);
    const ranks: T[][] = [[], [], []];
    for (const { label, name, about } of indexed) {
      if (words.every((word) => name.includes(word) || about.includes(` ${word}`))) {
        const inName = words.every((word) => name.includes(word));
        ranks[name.startsWith(` ${words.join(" ")}`) ? 0 : inName ? 1 : 2].push(label);
      }
    }
    return ranks.flat();
  };
}
