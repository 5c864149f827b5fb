// Whether a fight is on, in any tab and whichever page is open. Updates wait for it to end.
import { storageKey } from "./site";

const KEY = storageKey("fight-last-played");
/** A fight left untouched for this long was abandoned, or is for another evening. */
const LULL_MS = 4 * 60 * 60 * 1000;

let lastPlayed = 0;

export function setFightRunning(running: boolean): void {
  lastPlayed = running ? Date.now() : 0;
  try {
    localStorage.setItem(KEY, String(lastPlayed));
  } catch {
    // Without storage, this tab still knows about its own fight.
  }
  dispatchEvent(new Event("fightchange"));
}

export function fightIsRunning(): boolean {
  let stored = 0;
  try {
    stored = Number(localStorage.getItem(KEY));
  } catch {
    // As above.
  }
  return Date.now() - Math.max(lastPlayed, stored || 0) < LULL_MS;
}
