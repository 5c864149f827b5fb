// How text is cut into words, the same for the rules and for a query.
import { stemmer } from "stemmer";

/** Words that make a question of a query and say nothing of its subject. */
const FILLER = new Set(
  `a about actually again am an and any anyone are as at be been being but by can could did do
  does doing for from get gets getting happen happens has have how i if im in into is it its ive
  just me mean means much my of on or our please really rule rules s should so some someone
  something that the their them then there they this to was we what whats when where which while
  who why will with work works would you your`.split(/\s+/),
);

const stems = new Map<string, string>();

/** Lower case, without accents or punctuation. A hyphen parts words; an apostrophe does not. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`]/gu, "")
    .replaceAll("&", " and ");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}

/** The words that carry the meaning, or all of them if none does. */
export function keywords(words: string[]): string[] {
  const kept = words.filter((word) => !isFiller(word));
  return kept.length ? kept : words;
}

export function stem(word: string): string {
  let found = stems.get(word);
  if (found === undefined) {
    found = stemmer(word);
    stems.set(word, found);
  }
  return found;
}

/** Each word run into the next, so that "hitpoints" meets "hit points". */
export function compounds(words: string[]): string[] {
  return words.slice(1).map((word, index) => words[index] + word);
}

/** Whether `short` is `word` with inner letters left out, as "wpn" is "weapon". */
export function isContraction(short: string, word: string): boolean {
  if (short[0] !== word[0] || short.at(-1) !== word.replace(/e?s?$/, "").at(-1)) return false;
  let held = 0;
  for (const letter of word) if (letter === short[held]) held++;
  return held === short.length;
}

/** The word with each pair of neighbouring letters swapped, the commonest slip of a thumb. */
export function swaps(word: string): string[] {
  return [...word.slice(1)].map(
    (letter, index) => word.slice(0, index) + letter + word[index] + word.slice(index + 2),
  );
}
