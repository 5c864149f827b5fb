// One stored text that is never lost: not to full storage, another tab or a failure to read it.
// `store.ts` adds versions, for data that the scripts read themselves.
import { Races } from "./races";
import { Stored } from "./storage";

/** `refused`: storage is full or blocked. `changed`: another tab saved something else. */
export type SaveState = "saved" | "refused" | "changed";

/** Makes a change again on another text. `undefined` means that it cannot be made there. */
export type Redo = (text: string | null) => string | null | undefined;

export interface SaveOptions {
  /** The start of the names under which texts that cannot be read are kept. */
  keptAs: string;
  /** Tells the reader that a change gave way to one that another tab made at the same instant. */
  onLost(): void;
}

const CANNOT_REDO: Redo = () => undefined;

export class Save {
  /** This tab's text, which is only in memory unless `state` is `saved`. */
  text: string | null;
  state: SaveState = "saved";
  private readonly stored: Stored;
  private readonly races: Races<Redo>;
  private readonly listeners: (() => void)[] = [];
  /** What storage held when this tab last looked. */
  private seen: string | null;
  /** The changes that lead from `seen` to `text`. */
  private unwritten: Redo[] = [];
  /** Storage holds a text that could be neither read nor moved, so it must be left alone. */
  private guarding = false;

  constructor(
    readonly name: string,
    private readonly options: SaveOptions,
  ) {
    this.stored = new Stored(name);
    this.seen = this.text = this.stored.read();
    this.races = new Races(name, (standing, lost) => this.giveWay(standing, lost));
    this.stored.onChange(() => this.announce());
  }

  /** Takes up what another tab stored, unless that would lose work. Returns whether it did. */
  follow(): boolean {
    const current = this.stored.read();
    if (current === this.seen) return false;
    if (this.state === "saved") {
      this.revert();
      return true;
    }
    const merged = this.unwritten.length ? redone(current, this.unwritten) : undefined;
    if (merged === undefined) {
      this.state = "changed";
      return false;
    }
    this.seen = current;
    this.write(merged);
    return true;
  }

  isStored(text: string | null): boolean {
    return this.stored.read() === text;
  }

  /** Gives up this tab's text for the stored one. */
  revert(): void {
    this.seen = this.text = this.stored.read();
    this.state = "saved";
    this.unwritten = [];
    this.guarding = false;
  }

  /** With `redo`, a change that meets another tab's is made again on top of it. */
  put(text: string | null, redo = CANNOT_REDO): void {
    if (text === this.text && this.state === "saved") return;
    this.unwritten.push(redo);
    if (this.stored.read() === this.seen) this.write(text);
    else {
      this.text = text;
      this.state = "changed";
    }
  }

  /** Moves the text to a name of its own, and starts with none. */
  setAside(): void {
    const copy = new Stored(this.options.keptAs + new Date().toISOString());
    this.guarding = !copy.write(this.text);
    this.put(null);
  }

  keptNames(): string[] {
    const { keptAs } = this.options;
    return Stored.startingWith(keptAs).map(({ name }) => name.slice(keptAs.length));
  }

  kept(name: string): string {
    return new Stored(this.options.keptAs + name).read() ?? "";
  }

  /** Stores a text among those set aside, or with `null` deletes one. */
  keep(name: string, text: string | null): boolean {
    return new Stored(this.options.keptAs + name).write(text);
  }

  /** Runs when another tab changes the text, and on `announce`. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  private write(text: string | null): void {
    this.text = text;
    this.state = !this.guarding && this.stored.write(text) ? "saved" : "refused";
    if (this.state !== "saved") return;
    this.races.wrote(this.seen, text, this.unwritten);
    this.seen = text;
    this.unwritten = [];
  }

  private giveWay(standing: string | null, lost: Redo[]): void {
    const changes = [...lost, ...this.unwritten];
    const merged = redone(standing, changes);
    this.seen = standing;
    this.unwritten = merged === undefined ? [] : changes;
    // Storage may hold either tab's text, so even the other tab's has to be written again.
    this.write(merged === undefined ? standing : merged);
    this.announce();
    if (merged === undefined) this.options.onLost();
  }
}

function redone(start: string | null, changes: Redo[]): string | null | undefined {
  let text = start;
  for (const redo of changes) {
    const next = redo(text);
    if (next === undefined) return undefined;
    text = next;
  }
  return text;
}
