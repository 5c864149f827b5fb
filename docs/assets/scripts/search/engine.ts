// Ranks entries for a query. It touches no page, so it also runs under Node.
import { BaseGame } from "./base-game";
import { BookNames } from "./book-names";
import type { Entry, SearchFile } from "./entries";
import { isManualSection, ManualIndex } from "./manual";
import { type Phrase, phrase, phraser } from "./phrases";
import { aboutness, type Ranked, score } from "./scoring";
import { type Matches, WordIndex } from "./word-index";
import { isFiller, keywords, wordsOf } from "./words";

const MOST_WORDS = 20;
const MOST_RESULTS = 20;
/** Only this many entries, the best by their words, have their names and sentences compared. */
const SHORTLIST = 100;
/** Results this far below the best are noise. */
const CUT_OFF = 0.2;
/** What an entry's score is multiplied by, for where it is from. */
const FROM = { ownBook: 2.3, itsBaseGame: 1.75, otherBook: 1, baseGameWithNoBook: 0.9 };
const KIND = { rule: 1, calculator: 0.7, page: 0.7 };
const LABEL: Record<string, number | undefined> = { "Not defined": 0.9, Optional: 0.95 };
/** A query with one of these words is after a calculator rather than its rule. */
const CALCULATOR_WORD = /^(calc\w*|odds|chances?|probability|roller|tracker|builder)$/;
const ASKED_CALCULATOR = 1.2;
const TASK_MS = 5;
/** The manual comes after this many results, unless none of them holds enough of the query. */
const BEFORE_THE_MANUAL = 3;
/** Whoever types a rule's name is hardly looking for the manual. */
const BEFORE_THE_MANUAL_IF_NAMED = 10;

export interface Scope {
  /** The book being read, which ranks first unless the query names another. */
  reading?: string;
  /** The only book to search, with what it keeps of its base game. */
  only?: string;
  /** The ids of the optional rules that the visitor's table leaves out. */
  off?: ReadonlySet<string>;
}

export interface Answer {
  found: Entry[];
  /** The book that ranked first. */
  book?: string;
}

export class Engine {
  readonly baseGame: BaseGame;
  private readonly bookNames: BookNames;
  private readonly index = new WordIndex();
  private readonly manual = new ManualIndex();
  private readonly entries: Entry[] = [];
  private readonly ids = new Map<Entry, number>();
  private readonly phrases: Phrase[][] = [];
  /** Entries by the spelling of their name or of an alias. */
  private readonly spelled = new Map<string, number[]>();
  private ours: Entry[] = [];

  private constructor(
    all: Entry[],
    { bases, names }: SearchFile,
    private readonly phrasesOf = phraser(all),
  ) {
    this.baseGame = new BaseGame(all, bases);
    this.bookNames = new BookNames(names, (word) => isFiller(word) || this.index.isCommon(word));
  }

  /** Indexes a few entries at a time, so that the page stays responsive. */
  static async of(all: Entry[], file: SearchFile, pause: () => Promise<unknown>): Promise<Engine> {
    const engine = new Engine(all, file);
    let deadline = 0;
    for (const entry of all) {
      if (performance.now() > deadline) {
        await pause();
        deadline = performance.now() + TASK_MS;
      }
      if (isManualSection(entry)) engine.manual.add(entry);
      else engine.add(entry);
    }
    return engine;
  }

  /** Puts the notes and rules of the visitor's table in the place of those given before. */
  setOurs(entries: Entry[]): void {
    for (const entry of this.ours) {
      this.index.remove(this.idOf(entry));
      this.ids.delete(entry);
    }
    for (const entry of entries) this.add(entry);
    this.ours = entries;
  }

  /** A book's rule, by its id. */
  rule(id: string): Entry | undefined {
    return this.entries.find((entry) => entry.id === id && entry.kind === "rule");
  }

  search(text: string, scope: Scope = {}): Answer {
    const typed = wordsOf(text).slice(0, MOST_WORDS);
    const named = this.isAName(typed, scope) ? undefined : this.bookNames.find(typed);
    const book = named?.book ?? scope.only ?? scope.reading;
    const only = scope.only && book;
    if (named && !named.rest.length) return { book, found: this.openingPages(named.book) };

    const sought = named?.rest ?? typed;
    const words = this.meantWords(sought).map((word) => this.index.matches(word));
    const ranked = this.ranked(phrase(sought.join(" "), "name"), words, {
      ...scope,
      reading: book,
      only,
    });
    const found = ranked.map(({ entry }) => entry);

    const leading = ranked.filter(({ exactness }, at) => exactness || at < BEFORE_THE_MANUAL);
    const held = (entry: Entry) =>
      words.filter(({ entries }) => entries.has(this.idOf(entry))).length;
    const known = words.every(({ entries }) => entries.size);
    // Half will do if the rules use every word. A word that they lack may be the manual's.
    const inTheRules = keywords(sought).every((word) => this.index.isCommon(word));
    const enough = (words.length + (inTheRules ? 0 : 1)) / 2;
    const answered = leading.some(
      ({ entry, exactness }) => exactness || (known && held(entry) >= enough),
    );
    const sections = only || named ? [] : this.manual.search(text);
    const namesRule = leading.some(({ entry, exactness }) => exactness && entry.kind === "rule");
    const before = Math.max(leading.length, namesRule ? BEFORE_THE_MANUAL_IF_NAMED : 0);
    found.splice(answered ? before : 0, 0, ...sections);
    // A manual page may have been found both by its title and by its text.
    const isRepeated = (entry: Entry, at: number) =>
      entry.kind === "page" && found.slice(0, at).some(({ address }) => address === entry.address);
    return {
      book,
      found: found.filter((each, at) => !isRepeated(each, at)).slice(0, MOST_RESULTS),
    };
  }

  private ranked(query: Phrase, words: Matches[], { reading, only, off }: Scope): Ranked[] {
    const wantsNumbers = query.words.some((word) => CALCULATOR_WORD.test(word));
    const favour = (id: number) => this.favour(this.entries[id], wantsNumbers, reading);
    const inScope = (id: number) => {
      const entry = this.entries[id];
      const inBook = !only || entry.book === only || this.baseGame.underlies(entry, only);
      return inBook && this.ids.has(entry);
    };
    const about = aboutness(words);
    const shortlist = [...about]
      .filter(([id]) => inScope(id))
      .map(([id, share]) => [id, share * favour(id)])
      .sort((a, b) => b[1] - a[1])
      .slice(0, SHORTLIST)
      .map(([id]) => id);
    const exact = (this.spelled.get(query.spelling) ?? []).filter(inScope);
    const scored = [...new Set([...exact, ...shortlist])].map((id) => ({
      entry: this.entries[id],
      score: score(this.entries[id], this.phrases[id], about.get(id) ?? 0, words) * favour(id),
      exactness: off?.has(this.entries[id].id) ? 0 : this.exactness(id, query, reading),
    }));
    const byRank = (a: Ranked, b: Ranked) =>
      b.exactness - a.exactness || b.score - a.score || this.idOf(a.entry) - this.idOf(b.entry);
    const ranked = this.baseGame.yielding(scored, reading).sort(byRank);
    return ranked.filter(({ exactness, score }) => exactness || score >= CUT_OFF * ranked[0].score);
  }

  /** How much more an entry is worth for where it is from and what it is. */
  private favour(entry: Entry, wantsNumbers: boolean, reading?: string): number {
    const { book, kind, label } = entry;
    const ofKind = kind === "calculator" && wantsNumbers ? ASKED_CALCULATOR : KIND[kind];
    const worth = ofKind * (LABEL[label] ?? 1);
    if (!reading) return worth * (this.baseGame.holds(entry) ? FROM.baseGameWithNoBook : 1);
    if (this.baseGame.underlies(entry, reading)) return worth * FROM.itsBaseGame;
    const isOwn = book === reading || !book || book === "dice" || entry.ours;
    return worth * (isOwn ? FROM.ownBook : FROM.otherBook);
  }

  /** The book's own name or alias comes first, then its base game's, then another book's name. */
  private exactness(id: number, query: Phrase, reading?: string): number {
    const entry = this.entries[id];
    const { book, kind } = entry;
    const [name, ...others] = this.phrases[id];
    const own = !reading || book === reading || entry.ours;
    const named = name.spelling === query.spelling;
    const aliased = others.some(
      (each) => each.kind === "alias" && each.spelling === query.spelling,
    );
    if (kind === "page") return named && (own || !book) ? 0.5 : 0;
    if (kind === "calculator") return named && (own || book === "dice") ? 4 : 0;
    if (own) return named ? 5 : name.stems === query.stems ? 3 : aliased ? 2 : 0;
    if (this.baseGame.underlies(entry, reading)) return named ? 1.5 : aliased ? 0.75 : 0;
    return named ? 1 : 0;
  }

  private idOf(entry: Entry): number {
    return this.ids.get(entry) as number;
  }

  private add(entry: Entry): void {
    const id = this.entries.push(entry) - 1;
    const phrases = this.phrasesOf(entry);
    this.ids.set(entry, id);
    this.phrases.push(phrases);
    this.index.add(id, entry, phrases);
    for (const { kind, spelling } of phrases) {
      if (kind !== "name" && kind !== "alias") continue;
      const holders = this.spelled.get(spelling) ?? [];
      holders.push(id);
      this.spelled.set(spelling, holders);
    }
  }

  /** Whether a rule goes by these very words, as Satora's "House" does. They then name no book. */
  private isAName(typed: string[], { reading }: Scope): boolean {
    const spelling = typed.join("");
    return (this.spelled.get(spelling) ?? []).some((id) => {
      const { kind, book } = this.entries[id];
      const isItsName = this.phrases[id][0].spelling === spelling;
      return kind !== "page" && (book === reading || (isItsName && !reading));
    });
  }

  /** What a book's name alone finds: its first page, and its guides. */
  private openingPages(book: string): Entry[] {
    const pages = ["", "start-here/", "on-your-turn/", "quick-reference/", "rulings/"];
    return pages.flatMap((page) => {
      const isThatPage = ({ address }: Entry) => address.split("#")[0] === `${book}/${page}`;
      return this.entries.find(isThatPage) ?? [];
    });
  }

  private meantWords(sought: string[]): string[] {
    const typed = [...sought];
    // "non lethal" and "long sword" are one word in the books.
    for (let at = typed.length - 2; at >= 0; at--) {
      const pair = typed.slice(at, at + 2);
      if (!pair.some(isFiller) && this.index.isNamed(pair.join("")))
        typed.splice(at, 2, pair.join(""));
    }
    return [...new Set(keywords(typed))];
  }
}
