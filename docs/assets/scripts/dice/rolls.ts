// The recent rolls on this device, whatever made them.
import { isRecord } from "../core/json";
import { Store } from "../core/store";

export interface Die {
  sides: number;
  face: number | string;
  dropped?: boolean;
}

export interface Roll {
  /** What it was for: "Wolf: Bite". */
  purpose: string;
  /** How it was read, or what came of it: "2d6 + 3". */
  detail: string;
  /** Shown large. */
  total?: string;
  dice: Die[];
  /** Notation that makes the same roll again. */
  again?: string;
}

const MOST_ROLLS = 30;
const MOST_DICE_DRAWN = 60;

export const rollStore = new Store<{ rolls: Roll[] }>({
  name: "rolls",
  title: "Recent rolls",
  noun: "recent rolls",
  steps: [],
  empty: { rolls: [] },
  isSound: ({ rolls }) => Array.isArray(rolls) && rolls.every(isRoll),
  // Another evening's rolls are of no use, so a backup restores none.
  summary: () => "",
  merge: (mine) => ({ merged: mine, changes: [] }),
});

/** Puts a roll at the top of the tray. */
export function recordRoll(roll: Roll): void {
  const kept = roll.dice.length > MOST_DICE_DRAWN ? { ...roll, dice: [] } : roll;
  rollStore.change(({ rolls }) => ({ rolls: [kept, ...rolls].slice(0, MOST_ROLLS) }));
}

function isRoll(roll: unknown): boolean {
  if (!isRecord(roll) || typeof roll.purpose !== "string") return false;
  return typeof roll.detail === "string" && Array.isArray(roll.dice) && roll.dice.every(isRecord);
}
