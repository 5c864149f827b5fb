// The list of everything that a backup holds. Each `Store` joins it by itself.
import type { Reading } from "./json";
import type { Save } from "./save";

export interface Merged<T> {
  merged: T;
  /** One line for each thing that restoring would change: "Adds Ada". */
  changes: string[];
}

export interface BackedUp {
  save: Save;
  /** As a heading: "My screen". */
  title: string;
  /** What this device holds, in a few words: "3 pins". Empty if it holds nothing. */
  summary(): string;
  /** What the save would become if a backup's text were restored. It changes nothing. */
  plan(theirs: string): Reading<Merged<string>> | Promise<Reading<Merged<string>>>;
}

export const backedUp: BackedUp[] = [];

/** Merges lists of things with ids. Nothing is removed, and the backup's copy of a thing wins. */
export function mergeById<T extends { id: string }>(
  mine: T[],
  theirs: T[],
  nameOf: (item: T) => string,
): Merged<T[]> {
  const merged = new Map(mine.map((item) => [item.id, item]));
  const changes = [];
  for (const item of theirs) {
    const own = merged.get(item.id);
    if (!own) changes.push(`Adds ${nameOf(item)}`);
    else if (JSON.stringify(own) !== JSON.stringify(item)) {
      changes.push(`Replaces ${nameOf(own)} with the backup's copy`);
    }
    merged.set(item.id, item);
  }
  return { merged: [...merged.values()], changes };
}
