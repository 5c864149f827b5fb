// Ranks entries for a query. It touches no page, so it also runs under Node.
import type { Entry } from "./entries";
import { isManualSection, ManualIndex } from "./manual";
import { type Phrase, phrase, phraser } from "./phrases";
import { type Matches, WordIndex } from "./word-index";
import { compounds, isFiller, keywords, stem, wordsOf } from "./words";

const MOST_WORDS = 12;
const MOST_RESULTS = 20;
/** Only this many entries, the best by their words, have their names compared with the query. */
const SHORTLIST = 150;
/** Results this far below the best are noise. */
const CUT_OFF = 0.2;
const OWN_BOOK = 1.9;
const KIND = { rule: 1, calculator: 0.8, page: 0.75 };
/** A query with one of these words is after a calculator rather than its rule. */
const CALCULATOR_WORD = /^(calc\w*|odds|chances?|probability|roller|tracker|builder)$/;
const ASKED_CALCULATOR = 1.2;
/** Sets Grapple before Grappled for "graple". */
const OTHER_ENDING = 0.93;
const UNDEFINED_TERM = 0.9;
const TASK_MS = 5;
/** The manual comes after this many results, unless none of them holds most of the query. */
const BEFORE_THE_MANUAL = 3;

export interface Scope {
  /** The book being read, which ranks first. */
  reading?: string;
  /** The only book to search. */
  only?: string;
}

export class Engine {
  private readonly index = new WordIndex();
  private readonly manual = new ManualIndex();
  private readonly phrases: Phrase[][] = [];
  /** Entries by the spelling of their name or of an alias. */
  private readonly spelled = new Map<string, number[]>();

  private constructor(private readonly entries: Entry[]) {}

  /** Indexes a few entries at a time, so that the page stays responsive. */
  static async of(all: Entry[], pause: () => Promise<unknown>): Promise<Engine> {
    const entries = all.filter((entry) => !isManualSection(entry));
    const engine = new Engine(entries);
    const phrasesOf = phraser(entries);
    let deadline = 0;
    for (const [id, entry] of [...entries, ...all.filter(isManualSection)].entries()) {
      if (performance.now() > deadline) {
        await pause();
        deadline = performance.now() + TASK_MS;
      }
      if (isManualSection(entry)) engine.manual.add(entry);
      else engine.add(id, entry, phrasesOf(entry));
    }
    return engine;
  }

  search(text: string, { reading, only }: Scope = {}): Entry[] {
    const query = phrase(text, "name");
    const words = this.meantWords(text).map((word) => this.index.matches(word));
    const wantsNumbers = query.words.some((word) => CALCULATOR_WORD.test(word));
    const inScope = (id: number) => !only || this.entries[id].book === only;
    const favour = (id: number) => {
      const { book, kind, label } = this.entries[id];
      const own = book === reading || (reading && !book) || book === "dice" ? OWN_BOOK : 1;
      const ofKind = kind === "calculator" && wantsNumbers ? ASKED_CALCULATOR : KIND[kind];
      return (reading ? own : 1) * ofKind * (label === "Not defined" ? UNDEFINED_TERM : 1);
    };

    const about = aboutness(words);
    const shortlist = [...about]
      .filter(([id]) => inScope(id))
      .map(([id, share]) => [id, share * favour(id)])
      .sort((a, b) => b[1] - a[1])
      .slice(0, SHORTLIST)
      .map(([id]) => id);
    const exact = (this.spelled.get(query.spelling) ?? []).filter(inScope);
    const ranked = [...new Set([...exact, ...shortlist])]
      .map((id) => {
        const fits = this.phrases[id].map((each) => each.trust * fit(each, words));
        const score = (Math.max(...fits) + 0.5 * fits[0] ** 2 + (about.get(id) ?? 0)) * favour(id);
        return { id, score, rank: this.exactness(id, query, reading) };
      })
      .sort((a, b) => b.rank - a.rank || b.score - a.score || a.id - b.id);
    const best = ranked.filter(({ rank, score }) => rank || score >= CUT_OFF * ranked[0].score);
    const found = best.map(({ id }) => this.entries[id]);
    const leading = best.slice(0, BEFORE_THE_MANUAL);
    const held = (id: number) => words.filter(({ entries }) => entries.has(id)).length;
    const known = words.every(({ entries }) => entries.size);
    const answered = leading.some(({ id, rank }) => rank || (known && held(id) > words.length / 2));
    const sections = only ? [] : this.manual.search(text);
    found.splice(answered ? leading.length : 0, 0, ...sections);
    // A manual page may have been found both by its title and by its text.
    return found
      .filter((entry, at) => !found.slice(0, at).some(({ address }) => address === entry.address))
      .slice(0, MOST_RESULTS);
  }

  private add(id: number, entry: Entry, phrases: Phrase[]): void {
    this.phrases.push(phrases);
    this.index.add(id, entry, phrases);
    for (const { kind, spelling } of phrases) {
      if (kind !== "name" && kind !== "alias") continue;
      const holders = this.spelled.get(spelling) ?? [];
      holders.push(id);
      this.spelled.set(spelling, holders);
    }
  }

  private meantWords(text: string): string[] {
    const typed = wordsOf(text).slice(0, MOST_WORDS);
    // "non lethal" and "long sword" are one word in the books.
    for (let at = typed.length - 2; at >= 0; at--) {
      const pair = typed.slice(at, at + 2);
      if (!pair.some(isFiller) && this.index.isNamed(pair.join("")))
        typed.splice(at, 2, pair.join(""));
    }
    return [...new Set(keywords(typed))];
  }

  /** What no score can outweigh: the book's own name or alias, then another book's name. */
  private exactness(id: number, query: Phrase, reading?: string): number {
    const { book, kind } = this.entries[id];
    const [name, ...others] = this.phrases[id];
    const own = !reading || book === reading;
    const named = name.spelling === query.spelling;
    if (kind === "page") return named && (own || !book) ? 0.5 : 0;
    if (kind === "calculator") return named && (own || book === "dice") ? 4 : 0;
    if (named) return own ? 5 : 1;
    if (!own) return 0;
    if (name.stems === query.stems) return 3;
    return others.some((each) => each.kind === "alias" && each.spelling === query.spelling) ? 2 : 0;
  }
}

function totalWeight(words: Matches[]): number {
  return words.reduce((sum, word) => sum + word.weight, 0) || 1;
}

/** How much of the query each entry holds anywhere, up to 1. */
function aboutness(words: Matches[]): Map<number, number> {
  const total = totalWeight(words);
  const shares = new Map<number, number>();
  for (const { entries, weight } of words) {
    for (const [id, about] of entries) {
      shares.set(id, (shares.get(id) ?? 0) + (about * weight) / total);
    }
  }
  return shares;
}

/** How much of the query a phrase holds, lessened by what else it holds. Up to 1. */
function fit({ words: own }: Phrase, words: Matches[]): number {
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
  return held && (held / totalWeight(words)) * (0.45 + (0.55 * used.size) / own.length);
}
