// What the library needs from the tracker.
import { characters } from "../character/store";
import { all, one } from "../core/dom";
import { withdrawUndo } from "../core/undo";
import type { Tracker } from "../tracker/tracker";
import { type Arrival, Refusal } from "./python";

export const MOST_COMBATANTS = 200;

export function bookOfFight(): string | undefined {
  return document.querySelector<HTMLElement>("tableside-tracker [data-accent]")?.dataset.accent;
}

/** Closes the library once they are in. */
export async function addToFight(arrivals: Arrival[]): Promise<void> {
  const cards = characters().filter(({ id }) => arrivals.some(({ card }) => card === id));
  const tracker = one<Tracker>(document, "tableside-tracker");
  const refusal = await tracker.act({ do: "bring", arrivals, cards });
  if (refusal) throw new Refusal(refusal);
  // A second Undo on the screen would be taken for the tracker's.
  withdrawUndo();
  for (const dialog of all<HTMLDialogElement>(document, "dialog.library").reverse()) dialog.close();
}
