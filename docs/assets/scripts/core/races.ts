// A write takes some milliseconds to reach other tabs, so two can each write over the same text
// and one would vanish unseen. Tabs therefore tell each other what they wrote and over what. If
// two started from the same text, the tab with the lower rank gives way.
import { storageKey } from "./site";

/** Writes further apart than this cannot have missed each other. */
const RACE_MS = 5000;
const RANK = Math.random();

interface Write {
  before: string | null;
  after: string | null;
  time: number;
}

/** Watches one stored text. A `Note` is whatever its owner needs to make a write again. */
export class Races<Note> {
  private readonly channel: BroadcastChannel;
  /** This tab's recent writes that no other tab is known to have seen, oldest first. */
  private unseen: (Write & { notes: Note[] })[] = [];

  /** `giveWay` gets the text that stands, and the notes of the writes that it displaced. */
  constructor(
    name: string,
    private readonly giveWay: (standing: string | null, lost: Note[]) => void,
  ) {
    this.channel = new BroadcastChannel(storageKey(name));
    this.channel.onmessage = ({ data }) => this.hear(data);
  }

  wrote(before: string | null, after: string | null, notes: Note[]): void {
    const write = { before, after, time: Date.now() };
    this.unseen = this.unseen.filter(({ time }) => write.time - time < RACE_MS);
    this.unseen.push({ ...write, notes });
    this.channel.postMessage({ ...write, rank: RANK });
  }

  private hear(theirs: Write & { rank: number }): void {
    const at = this.unseen.findLastIndex(
      ({ before, after, time }) =>
        Math.abs(theirs.time - time) < RACE_MS && [before, after].includes(theirs.before),
    );
    if (at < 0) return;
    if (this.unseen[at].before !== theirs.before) this.unseen.splice(0, at + 1);
    else if (RANK < theirs.rank) {
      const lost = this.unseen.splice(at).flatMap(({ notes }) => notes);
      this.giveWay(theirs.after, lost);
    }
  }
}
