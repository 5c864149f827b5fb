// The stored fight. It lives outside the element, so that an unsaved one survives navigation.
import { Stored, type Written } from "../core/storage";

const KEPT = "encounter-kept ";
const stored = new Stored("encounter");

/** What storage held when this tab last looked. */
let seen = stored.read();
let text = seen;
/** Anything but `saved` means that this tab's fight is only in memory. */
let state: Written = "saved";
/** Storage holds a save that could be neither read nor moved, so it must be left alone. */
let guarding = false;

export const saved = {
  get text(): string | null {
    return text;
  },

  get state(): Written {
    return state;
  },

  /** Takes up what another tab stored, unless that would lose work. Returns whether it did. */
  follow(): boolean {
    if (stored.read() === seen) return false;
    if (state !== "saved") {
      state = "changed";
      return false;
    }
    saved.revert();
    return true;
  },

  /** Gives up this tab's fight for the stored one. */
  revert(): void {
    seen = text = stored.read();
    state = "saved";
    guarding = false;
  },

  put(next: string | null): void {
    text = next;
    state = guarding ? "refused" : stored.replace(seen, next);
    if (state === "saved") seen = next;
  },

  /** Moves the stored text to a name of its own, and starts with none. */
  setAside(): void {
    guarding = !new Stored(KEPT + new Date().toISOString()).write(text);
    saved.put(null);
  },

  keptNames(): string[] {
    return Stored.startingWith(KEPT).map(({ name }) => name.slice(KEPT.length));
  },

  kept(name: string): string {
    return new Stored(KEPT + name).read() ?? "";
  },

  onChange(listener: () => void): void {
    stored.onChange(listener);
  },
};
