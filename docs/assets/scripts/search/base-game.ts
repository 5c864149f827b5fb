// How the base game's rules stand in a book that builds on it.
import type { Entry, SearchFile } from "./entries";
import type { Ranked } from "./scoring";
import { stemsOf } from "./words";

/** A rule that amends a base rule leads it, if it earns this much of that one's score by itself. */
const ON_THE_SUBJECT = 0.6;
/** Otherwise it changes some detail that was not asked about, and follows with this much. */
const FOLLOWING = 0.8;
const JUST_AHEAD = 1.001;

export class BaseGame {
  /** A book's rules that replace or amend a base rule, by the book and that rule's id. */
  private readonly changers = new Map<string, Entry[]>();
  /** The terms that a book uses and leaves undefined, by the book and their stems. */
  private readonly terms = new Map<string, Entry>();

  constructor(
    entries: Entry[],
    private readonly bases: SearchFile["bases"],
  ) {
    for (const entry of entries) {
      const { book, kind, label, name, replaces = [], amends = [] } = entry;
      if (kind !== "rule" || !bases[book]) continue;
      if (label === "Not defined") this.terms.set(`${book} ${stemsOf(name)}`, entry);
      for (const id of [...replaces, ...amends]) {
        this.changers.set(`${book} ${id}`, [...(this.changers.get(`${book} ${id}`) ?? []), entry]);
      }
    }
  }

  /** Whether `entry` is of the game that `book` builds on. */
  underlies(entry: Entry, book = ""): boolean {
    return entry.book === this.bases[book];
  }

  /** Whether any book builds on the game that `entry` is of. */
  holds(entry: Entry): boolean {
    return Object.values(this.bases).includes(entry.book);
  }

  /** The rules of `book` that replace or amend a base rule. */
  changersOf({ kind, id }: Entry, book = ""): Entry[] {
    return (kind === "rule" && this.changers.get(`${book} ${id}`)) || [];
  }

  /** The results once each base rule has given way to what `book` has on the same subject. */
  yielding(results: Ranked[], book = ""): Ranked[] {
    const earned = new Map(results.map((each) => [each.entry, each]));
    const kept = new Map(earned);
    const raise = (entry: Entry, score: number, exactness: number) => {
      const held = kept.get(entry) ?? { score, exactness };
      kept.set(entry, {
        entry,
        score: Math.max(held.score, score),
        exactness: Math.max(held.exactness, exactness),
      });
    };
    for (const { entry, score, exactness } of results) {
      if (entry.kind !== "rule" || !this.underlies(entry, book)) continue;
      const namesake = this.terms.get(`${book} ${stemsOf(entry.name)}`);
      for (const own of new Set([...this.changersOf(entry, book), namesake ?? []].flat())) {
        const replaces = own.replaces?.includes(entry.id);
        if (replaces) kept.delete(entry);
        if (replaces || (earned.get(own)?.score ?? 0) >= ON_THE_SUBJECT * score) {
          raise(own, JUST_AHEAD * score, exactness);
        } else raise(own, FOLLOWING * score, 0);
      }
    }
    return [...kept.values()];
  }
}
