// Versioned data on this device, stored as the JSON `{"version": 1, …data}`.
import { type BackedUp, backedUp, type Merged } from "./backed-up";
import { DAMAGED, type Fault, isRecord, NEWER, type Reading, readJson } from "./json";
import { notify } from "./notice";
import { Save } from "./save";

type Plain = Record<string, unknown>;

export interface Declaration<T> {
  /** The end of the storage key. It never changes once released. */
  name: string;
  /** As a heading: "My screen". */
  title: string;
  /** Inside a sentence, after "your": "screen". */
  noun: string;
  /** `steps[0]` turns version 1 into version 2, and so on. The version follows from their number. */
  steps: ((older: Plain) => Plain)[];
  empty: T;
  /** Whether plain data of the current version is whole. */
  isSound(data: Plain): boolean;
  /** A sentence that names the limit, if the data is past one. */
  pastLimit?(data: T): string | undefined;
  /** For a backup: "3 pins", or "" if there is nothing. */
  summary(data: T): string;
  /** For a backup. `mergeById` suits most lists. */
  merge(mine: T, theirs: T): Merged<T>;
}

export class Store<T extends object> implements BackedUp {
  readonly save: Save;
  readonly title: string;
  readonly noun: string;
  readonly version: number;
  private latest?: { text: string | null; reading: Reading<T> };

  constructor(private readonly declared: Declaration<T>) {
    this.title = declared.title;
    this.noun = declared.noun;
    this.version = declared.steps.length + 1;
    this.save = new Save(declared.name, {
      keptAs: `${declared.name}-set-aside-`,
      onLost: () => notify(`Another tab changed your ${this.noun}, so your change was not made.`),
    });
    backedUp.push(this);
  }

  read(): Reading<T> {
    this.save.follow();
    const { text } = this.save;
    if (this.latest?.text !== text) this.latest = { text, reading: this.parse(text) };
    return this.latest.reading;
  }

  /** The data, or the empty data if the save cannot be read. Never change it in place. */
  get data(): T {
    const reading = this.read();
    return "data" in reading ? reading.data : this.declared.empty;
  }

  /** The browser would not store the data, so it lasts only as long as this tab. */
  get unsaved(): boolean {
    return this.save.state !== "saved";
  }

  /**
   * Returns whether the change was made. If not, the reader has been told why. `change` may run
   * again on newer data if another tab wrote at the same instant, so it only computes.
   */
  change(change: (data: T) => T): boolean {
    const outcome = this.changed(this.read(), change);
    if ("refusal" in outcome) {
      notify(outcome.refusal);
      return false;
    }
    const wasSaved = !this.unsaved;
    this.save.put(outcome.text, (text) => {
      const again = this.changed(this.parse(text), change);
      return "text" in again ? again.text : undefined;
    });
    if (wasSaved && this.unsaved) {
      notify(`This browser would not save your ${this.noun}. Changes last for this visit.`);
    }
    this.save.announce();
    return true;
  }

  /** Runs after each change, in this tab or another. */
  onChange(listener: () => void): void {
    this.save.onChange(listener);
  }

  /** The data with its version, as it is stored. `open` reads it back, in any later release. */
  versioned(data: T): Plain {
    return { version: this.version, ...data };
  }

  /** Brings plain data of any released version up to date, and checks it. */
  open(plain: unknown): Reading<T> {
    if (!isRecord(plain)) return DAMAGED;
    const { version, ...rest } = plain;
    if (typeof version !== "number" || !Number.isInteger(version) || version < 1) return DAMAGED;
    if (version > this.version) return NEWER;
    try {
      const data = this.declared.steps.slice(version - 1).reduce((old, step) => step(old), rest);
      return this.declared.isSound(data) ? { data: data as T } : DAMAGED;
    } catch {
      // A step may take the older shape for granted, and a damaged save need not have it.
      return DAMAGED;
    }
  }

  summary(): string {
    const reading = this.read();
    return "data" in reading ? this.declared.summary(reading.data) : "A save that cannot be read";
  }

  plan(theirs: string): Reading<Merged<string>> {
    const incoming = this.parse(theirs);
    if ("fault" in incoming) return incoming;
    let changes: string[] = [];
    const outcome = this.changed(this.read(), (mine) => {
      const result = this.declared.merge(mine, incoming.data);
      changes = result.changes;
      return result.merged;
    });
    return "text" in outcome ? { data: { merged: outcome.text, changes } } : unfit(outcome.refusal);
  }

  private parse(text: string | null): Reading<T> {
    if (text === null) return { data: this.declared.empty };
    const json = readJson(text);
    return "fault" in json ? json : this.open(json.data);
  }

  private changed(
    reading: Reading<T>,
    change: (data: T) => T,
  ): { text: string } | { refusal: string } {
    if ("fault" in reading) {
      return { refusal: `Your saved ${this.noun} cannot be read. Open ${this.title} to see why.` };
    }
    const data = change(reading.data);
    const refusal = this.declared.pastLimit?.(data);
    if (refusal) return { refusal };
    // Whatever is accepted has to open again.
    const text = JSON.stringify(this.versioned(data));
    const back = this.parse(text);
    return "data" in back ? { text } : { refusal: `Not saved: the result ${back.reason}.` };
  }
}

function unfit(refusal: string): Fault {
  return { fault: "unreadable", reason: `cannot be added. ${refusal.replace(/\.$/, "")}` };
}
