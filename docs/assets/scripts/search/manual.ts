// The manual's sections, by their text. They have an index of their own, so that their words
// change nothing in how rules are ranked.
import MiniSearch from "minisearch";
import type { Entry } from "./entries";
import { isFiller, stem, wordsOf } from "./words";

const MOST_SECTIONS = 3;

export function isManualSection({ kind, label }: Entry): boolean {
  return kind === "page" && label === "Manual";
}

export class ManualIndex {
  private readonly sections: Entry[] = [];
  private readonly index = new MiniSearch({
    fields: ["name", "within", "text"],
    tokenize: wordsOf,
    processTerm: (word) => (isFiller(word) ? null : stem(word)),
    searchOptions: { combineWith: "AND", boost: { name: 3, within: 1.5 } },
  });

  add(section: Entry): void {
    this.index.add({ ...section, id: this.sections.push(section) - 1 });
  }

  /** The best sections among those that hold every word. The last word may be unfinished. */
  search(text: string): Entry[] {
    return this.index
      .search(text, { prefix: (word, at, words) => at === words.length - 1 && word.length > 3 })
      .slice(0, MOST_SECTIONS)
      .map(({ id }) => this.sections[id]);
  }
}
