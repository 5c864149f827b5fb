// Which entries hold a word, allowing for endings, unfinished words, typos and synonyms.
import MiniSearch, { type SearchOptions } from "minisearch";
import type { Entry } from "./entries";
import type { Phrase } from "./phrases";
import { kindsOf, synonymsOf } from "./synonyms";
import { compounds, isContraction, keywords, stem, stemsOf, swaps, wordsOf } from "./words";

const BOOST = { names: 2, lead: 1.5, within: 0.7, text: 1 };
/** How nearly each kind of match says what was typed. */
const LIKENESS = {
  same: 1,
  synonym: 0.8,
  kind: 0.55,
  swap: 0.85,
  prefix: 0.8,
  typo: 0.8,
  far: 0.62,
};
/** A word that several entries use was probably meant as it stands. */
const DOUBT = 0.7;
/** Too unlike any word to be a typo: the vowels were left out on purpose. */
const VOWELLESS = /^[a-z][b-df-hj-np-tv-z]{2,}$/;
/** A word that is in no name is more often a question's colour than its subject. */
const INCIDENTAL = 0.85;
const REMEMBERED_WORDS = 200;

export interface Matches {
  /** Likeness to the typed word, by indexed word or stem. */
  forms: Map<string, number>;
  /** How much each entry is about the word, up to 1, by its place in the list of entries. */
  entries: Map<number, number>;
  /** Rare words tell more. */
  weight: number;
}

export class WordIndex {
  private readonly index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term,
    searchOptions: { boost: BOOST, bm25: { k: 1.2, b: 0.5, d: 0.5 } },
  });
  private readonly named = new Set<string>();
  private readonly nameWords = new Set<string>();
  /** The words and stems of every name, alias and term. */
  private readonly keyStems = new Set<string>();
  /** Every word of the running text, as it is written. */
  private readonly written = new Set<string>();
  private readonly remembered = new Map<string, Matches>();

  add(id: number, entry: Entry, phrases: Phrase[]): void {
    // Whole words too: half of "paralyzed" or a slip in it is nearer to that than to its stem.
    const names = phrases.flatMap(({ words }) => [
      ...words,
      ...[...words, ...compounds(words)].map(stem),
    ]);
    for (const word of phrases[0].words) {
      this.named.add(stem(word));
      this.nameWords.add(word);
    }
    const text = keywords(wordsOf(entry.text ?? ""));
    for (const word of text) this.written.add(word);
    for (const name of names) this.keyStems.add(name);
    this.remembered.clear();
    this.index.add({
      id,
      names: [...new Set(names)].join(" "),
      lead: stemsOf(entry.lead).join(" "),
      within: stemsOf(entry.within).join(" "),
      text: text.map(stem).join(" "),
    });
  }

  remove(id: number): void {
    this.index.discard(id);
    this.remembered.clear();
  }

  /** Whether the text of any entry holds this word. */
  isCommon(word: string): boolean {
    return this.written.has(word);
  }

  /** Whether an entry's own name holds this as one word. */
  isNamed(word: string): boolean {
    return this.named.has(stem(word));
  }

  /** Each keystroke asks again for every word before the last, so answers are kept. */
  matches(word: string): Matches {
    if (this.remembered.size > REMEMBERED_WORDS) this.remembered.clear();
    const found = this.remembered.get(word) ?? this.lookUp(word);
    this.remembered.set(word, found);
    return found;
  }

  private lookUp(word: string): Matches {
    const forms = new Map<string, number>();
    const entries = new Map<number, number>();
    const take = (term: string, likeness: number, options?: SearchOptions) => {
      const results = this.index.search(term, options);
      for (const { id, score, terms } of results) {
        const about = likeness * (0.45 + (0.55 * score) / results[0].score);
        entries.set(id, Math.max(entries.get(id) ?? 0, about));
        for (const form of terms) forms.set(form, Math.max(forms.get(form) ?? 0, likeness));
      }
    };

    take(stem(word), LIKENESS.same);
    forms.set(word, LIKENESS.same);
    const users = entries.size;
    for (const synonym of synonymsOf(word)) take(synonym, LIKENESS.synonym);
    const meaners = entries.size;
    for (const kind of kindsOf(word)) take(kind, LIKENESS.kind);
    const holders = entries.size;
    const doubt = holders > 1 ? DOUBT : 1;
    // A short beginning is shared by too much running text to mean anything there.
    const inNames = { fields: ["names"] };
    take(word, LIKENESS.prefix * doubt, { prefix: true, ...(word.length < 4 && inNames) });
    if (word.length > 3 && !/\d/.test(word) && !this.nameWords.has(word)) {
      // "halfings" has the stem of "half", but nobody wrote it on purpose.
      const sharesOnlyAStem = users > 0 && !this.written.has(word) && !this.keyStems.has(word);
      const guess = entries.size > 1 && !sharesOnlyAStem ? DOUBT : 1;
      for (const swapped of swaps(word)) {
        take(stem(swapped), LIKENESS.swap * guess);
        if (this.nameWords.has(swapped)) take(swapped, LIKENESS.swap * guess, inNames);
      }
      for (const form of new Set([word, stem(word)])) {
        if (form.length > 3)
          take(form, LIKENESS.typo * guess, { fuzzy: 1, ...(holders && inNames) });
      }
      if (!holders && word.length > 4) {
        take(word, LIKENESS.far * guess, { fuzzy: word.length > 8 ? 3 : 2, ...inNames });
      }
    }
    if (!holders && VOWELLESS.test(word)) {
      for (const full of this.nameWords) {
        if (isContraction(word, full)) take(stem(full), LIKENESS.prefix);
      }
    }
    const count = Math.sqrt(users * meaners) || meaners || entries.size;
    const rarity = count ? Math.log(1 + this.index.documentCount / (count + 6)) : 0;
    const weight = rarity * (this.keyStems.has(stem(word)) ? 1 : INCIDENTAL);
    return { forms, entries, weight };
  }
}
