// Every change to a character goes through here, so that each can be undone.
import { isRecord, readJson } from "../core/json";
import { callPython } from "../core/python";
import { Stored } from "../core/storage";
import { type Character, characterStore, characterWith, isCharacter, type Sheet } from "./store";

const MOST_STEPS = 40;
/** So that the history never crowds the characters themselves out of storage. */
const LONGEST_HISTORY = 200_000;
/** Starts the `run` of each step that was typed into the form. */
export const EDIT_RUN = "edit ";

/** `before` is null for a character that was added, and `after` for one that was deleted. */
export interface Step {
  id: string;
  /** What happened, in a few words: "7 damage". */
  label: string;
  before: Character | null;
  after: Character | null;
  /** Steps in a row with the same `run`, such as the keys typed into one box, are undone as one. */
  run?: string;
}

const stored = new Stored("characters-undo");
/** The history, while the browser refuses to store it. */
let unstored: Step[] | undefined;

function steps(): Step[] {
  if (unstored) return unstored;
  const reading = readJson(stored.read() ?? "[]");
  return "data" in reading && Array.isArray(reading.data) ? reading.data.filter(isStep) : [];
}

function isStep(step: unknown): boolean {
  if (!isRecord(step) || typeof step.label !== "string") return false;
  return [step.before, step.after].every((each) => each === null || isCharacter(each));
}

function keep(history: Step[]): void {
  let kept = history.slice(-MOST_STEPS);
  while (JSON.stringify(kept).length > LONGEST_HISTORY) kept = kept.slice(1);
  unstored = stored.write(JSON.stringify(kept)) ? undefined : kept;
}

export function isSame(one: Character | null | undefined, other: Character | null): boolean {
  return JSON.stringify(one ?? null) === JSON.stringify(other);
}

/** A character that is added, or comes back, is the one in play. */
function put(id: string, character: Character | null): boolean {
  return characterStore.change(({ active, characters }) => {
    if (!character) {
      const others = characters.filter((each) => each.id !== id);
      return { active: active === id ? null : active, characters: others };
    }
    if (!characters.some((each) => each.id === id)) {
      return { active: id, characters: [...characters, character] };
    }
    return { active, characters: characters.map((each) => (each.id === id ? character : each)) };
  });
}

/** Adds, replaces or with null deletes a character. If it returns false, the reader knows why. */
export function change(id: string, after: Character | null, label: string, run?: string): boolean {
  const before = characterWith(id) ?? null;
  if (isSame(before, after)) return true;
  const history = steps();
  const last = history.at(-1);
  const goesOn = run && last?.run === run && last.id === id && isSame(before, last.after);
  // The history is written first, because the store's listeners draw the Undo button from it.
  if (goesOn) keep([...history.slice(0, -1), { ...last, after }]);
  else keep([...history, { id, label, before, after, run }]);
  const made = put(id, after);
  if (!made) keep(history);
  return made;
}

/** The latest step of a character, unless something else, such as a restore, changed it since. */
export function lastStep(id: string): Step | undefined {
  const step = steps()
    .reverse()
    .find((each) => each.id === id);
  return step && isSame(characterWith(id), step.after) ? step : undefined;
}

/** Whether the history holds a step of this run, even one that later steps lie on top of. */
export function hasStep(id: string, run: string): boolean {
  return steps().some((each) => each.id === id && each.run === run);
}

/** The deletions that can still be undone, the latest first. */
export function deletions(): Step[] {
  const ids = steps().flatMap(({ id, after }) => (after ? [] : [id]));
  return [...new Set(ids.reverse())].flatMap((id) => lastStep(id) ?? []).filter((s) => !s.after);
}

/** Returns the step that was taken back. */
export function undo(id: string): Step | undefined {
  const step = lastStep(id);
  if (!step) return undefined;
  const history = steps();
  const place = history.map((each) => each.id).lastIndexOf(id);
  keep(history.filter((_, index) => index !== place));
  if (put(id, step.before)) return step;
  keep(history);
  return undefined;
}

/** Copies what lasts, such as damage and conditions, from a combatant's sheet to its card. */
export async function giveBack(id: string, fought: Sheet, run?: string): Promise<void> {
  const character = characterWith(id);
  if (!character) return;
  const request = { do: "take-back", character, fought };
  const { sheet } = await callPython<{ sheet?: Sheet }>("character", request);
  if (!isSame(characterWith(id), character)) await giveBack(id, fought, run);
  else if (sheet) change(id, { ...character, sheet }, "the fight", run);
}
