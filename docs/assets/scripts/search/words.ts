// How text is cut into words, the same for the rules and for a query.
import { stemmer } from "stemmer";

/** Words that make a question of a query and say nothing of its subject. */
const FILLER = new Set(
  `a about actually again am an and any anyone are as at be been being but by can could did do
  does doing for from get gets getting happen happens has have how i if im in into is it its ive
  just me mean means much my of on or our please really rule rules s should so some someone
  something that the their them then there they this to was we what whats when where which while
  who why will with work works would you your able allowed also anybody anything exactly explain
  guys he her here hers hes him his id ill itself let lets may might myself ok okay possible she
  somebody someones still than theyre these those us were whos whose youre`.split(/\s+/),
);

/** Runs of words that mean something other than their parts, in the rules as in a query. */
const IDIOMS = new Map(
  `next to: adjacent | get up: stand up | get back up: stand up | get away: escape | get out: escape out
  run away: flee | break free: escape | get rid: remove | pass out: unconscious
  passed out: unconscious | lying down: prone | lie down: prone | on fire: burning fire
  roll a 1: natural 1 | roll a 20: natural 20 | rolled a 1: natural 1 | rolled a 20: natural 20
  work out: calculate | figure out: calculate | have to: need | get back: regain back | put on: don
  make up: improvise | same time: simultaneous | many times: many
  how far: distance far | how fast: speed | how big: size`
    .split(/\s*[|\n]\s*/)
    .map((line) => line.split(": ") as [string, string]),
);
const IDIOM_STARTS = new Set([...IDIOMS.keys()].map((idiom) => idiom.split(" ")[0]));
const LONGEST_IDIOM = 3;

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
  const kept = withoutIdioms(words).filter((word) => !isFiller(word));
  return kept.length ? kept : words;
}

/** The stems of a text's keywords. */
export function stemsOf(text = ""): string[] {
  return keywords(wordsOf(text)).map(stem);
}

function withoutIdioms(words: string[]): string[] {
  const plain: string[] = [];
  for (let at = 0; at < words.length; ) {
    let length = IDIOM_STARTS.has(words[at]) ? LONGEST_IDIOM : 1;
    const meaning = () => IDIOMS.get(words.slice(at, at + length).join(" "));
    while (length > 1 && !meaning()) length--;
    if (length > 1) plain.push(...(meaning() as string).split(" "));
    else plain.push(words[at]);
    at += length;
  }
  return plain;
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
