// How well an entry answers a query's words, whichever book it is in.
import type { Entry } from "./entries";
import type { Phrase } from "./phrases";
import type { Matches } from "./word-index";
import { compounds, stem, stemsOf } from "./words";

/** What each sign of a good answer is worth. The tuning queries set these, and none is delicate. */
const WORTH = { bestPhrase: 1, name: 0.4, mention: 0.2, about: 1, sentence: 0.35 };
/** What a phrase keeps of its fit however many other words it has. */
const LEAST_FIT = 0.45;
/** A rule's first sentence is its answer, and the rest are details. */
const LATER_SENTENCE = 0.85;
/** Sets Grapple before Grappled for "graple". */
const OTHER_ENDING = 0.93;

export interface Ranked {
  entry: Entry;
  score: number;
  /** What no score can outweigh: how nearly the query is one of its names. */
  exactness: number;
}

const sentences = new WeakMap<Entry, string[][]>();

/** How much of the query each entry holds anywhere, up to 1. */
export function aboutness(words: Matches[]): Map<number, number> {
  const total = totalWeight(words);
  const shares = new Map<number, number>();
  for (const { entries, weight } of words) {
    for (const [id, about] of entries) {
      shares.set(id, (shares.get(id) ?? 0) + (about * weight) / total);
    }
  }
  return shares;
}

/** `phrases` are the entry's, its name first, and `about` is its aboutness. */
export function score(entry: Entry, phrases: Phrase[], about: number, words: Matches[]): number {
  const shares = phrases.map((phrase) => ({ trust: phrase.trust, ...overlap(phrase, words) }));
  const fits = shares.map(
    ({ trust, held, used }) => trust * held * (LEAST_FIT + (1 - LEAST_FIT) * used),
  );
  // A long question that spells a name out in full is about it, whatever else it says.
  const mentions = shares.map(({ trust, held, used }) => trust * used ** 2 * Math.sqrt(held));
  return (
    WORTH.bestPhrase * Math.max(...fits) +
    WORTH.name * fits[0] ** 2 +
    WORTH.mention * Math.max(...mentions) +
    WORTH.about * about +
    WORTH.sentence * (words.length > 1 ? bestSentence(entry, phrases[0], words) : 0)
  );
}

function totalWeight(words: Matches[]): number {
  return words.reduce((sum, word) => sum + word.weight, 0) || 1;
}

/** How much of the query a phrase holds, and how much of the phrase that uses. Each up to 1. */
function overlap({ words: own }: Phrase, words: Matches[]): { held: number; used: number } {
  const joined = compounds(own);
  const used = new Set<number>();
  let held = 0;
  for (const { forms, weight } of words) {
    const likeness = (word: string) =>
      Math.max(forms.get(word) ?? 0, OTHER_ENDING * (forms.get(stem(word)) ?? 0));
    const likenesses = [...own, ...joined].map(likeness);
    const best = Math.max(0, ...likenesses);
    if (!best) continue;
    const at = likenesses.indexOf(best);
    if (at < own.length) used.add(at);
    else used.add(at - own.length).add(at - own.length + 1);
    held += best * weight;
  }
  return { held: held / totalWeight(words), used: used.size / (own.length || 1) };
}

/** The most of the query that one sentence holds, read with the name that it stands under. */
function bestSentence(entry: Entry, name: Phrase, words: Matches[]): number {
  const likeness = ({ forms }: Matches, stems: string[]) =>
    stems.reduce((best, each) => Math.max(best, forms.get(each) ?? 0), 0);
  const inName = words.map((word) => likeness(word, name.words.map(stem)));
  const shares = sentencesOf(entry).map((stems, at) => {
    const held = words.reduce(
      (sum, word, n) => sum + word.weight * Math.max(inName[n], likeness(word, stems)),
      0,
    );
    return (held / totalWeight(words)) ** 1.5 * (at ? LATER_SENTENCE : 1);
  });
  return Math.max(0, ...shares);
}

/** Cut on first use, since few entries are ever among the best. */
function sentencesOf(entry: Entry): string[][] {
  let cut = sentences.get(entry);
  if (!cut) {
    cut = (entry.text || entry.lead).split(/[.!?]\s/).map((sentence) => stemsOf(sentence));
    sentences.set(entry, cut);
  }
  return cut;
}
