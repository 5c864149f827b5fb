// Finds a book's name in a query: "prone satora", "p&d grapple", "cover in 5e".
import SearchableMap from "minisearch/SearchableMap";
import { swaps, wordsOf } from "./words";

/** These lead up to a name, and go with it: "in the", "according to". */
const BEFORE = /^(in|for|from|under|per|with|using|according|to|the|our)$/;
const AFTER = /^(rules?|rulebook|book|rpg|system|version)$/;
/** After these, a word is a thing rather than a book: "a house", "how many blocks". */
const COUNTS = /^(an?|my|his|her|their|many|of|what|that|it|\d+)$/;
const LONGEST_NAME = 8;
const SHORTEST_BEGINNING = 4;
const SHORTEST_WITH_A_SLIP = 6;

export interface Named {
  book: string;
  /** The query's other words. */
  rest: string[];
}

export class BookNames {
  /** Books by their names, spelled without spaces. */
  private readonly books = new SearchableMap<string>();

  constructor(
    names: Record<string, string[]>,
    /** Whether the rules use a word, which then is no slip for a book's name. */
    private readonly isCommon: (word: string) => boolean,
  ) {
    for (const [book, its] of Object.entries(names)) {
      for (const words of its.map(wordsOf)) {
        this.books.set(words.join(""), book);
        if (words[0] === "the" && words.length > 1) this.books.set(words.slice(1).join(""), book);
      }
    }
  }

  /** The longest name among `words`. */
  find(words: string[]): Named | undefined {
    for (let length = Math.min(words.length, LONGEST_NAME); length > 0; length--) {
      for (let start = words.length - length; start >= 0; start--) {
        let [from, to] = [start, start + length];
        const book = this.bookCalled(words.slice(from, to), to === words.length);
        if (!book) continue;
        while (BEFORE.test(words[from - 1] ?? "")) from--;
        while (AFTER.test(words[to] ?? "")) to++;
        const isPlainWord = to - start === 1 && this.isCommon(words[start]);
        const isAtAnEnd = from === 0 || to === words.length;
        if (isPlainWord && (!isAtAnEnd || COUNTS.test(words[start - 1] ?? ""))) continue;
        return { book, rest: [...words.slice(0, from), ...words.slice(to)] };
      }
    }
    return undefined;
  }

  private bookCalled(words: string[], mayBeUnfinished: boolean): string | undefined {
    const typed = words.join("");
    const exact = this.books.get(typed) ?? this.books.get(typed.replace(/s$/, ""));
    if (exact || words.every(this.isCommon)) return exact;
    const guesses: (string | undefined)[] = [];
    if (mayBeUnfinished && typed.length >= SHORTEST_BEGINNING) {
      guesses.push(...this.books.atPrefix(typed).values());
    }
    // A one-letter word beside a name is a word, and not a slip in the name.
    if (typed.length >= SHORTEST_WITH_A_SLIP && words.every((word) => word.length > 1)) {
      guesses.push(...swaps(typed).map((swapped) => this.books.get(swapped)));
      guesses.push(...[...this.books.fuzzyGet(typed, 1).values()].map(([book]) => book));
    }
    return guesses.find(Boolean);
  }
}
