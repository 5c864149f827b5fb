// Buttons that start a card, or put something from a rules page on one.
import type { CalculatorWidget } from "../calc/widget";
import { newId } from "../core/ids";
import { notify } from "../core/notice";
import { offerUndo } from "../core/undo";
import { change, isSame, undo } from "./changes";
import { ask, whyNoAnswer } from "./protocol";
import {
  activate,
  activeCharacter,
  type Character,
  characters,
  characterWith,
  nameOf,
} from "./store";

/** The first tap may wait for Python, and a second meanwhile means the same thing. */
async function once(pressed: HTMLElement, task: () => Promise<boolean>): Promise<boolean> {
  if (pressed.ariaBusy) return false;
  pressed.ariaBusy = "true";
  try {
    return await task();
  } catch (error) {
    notify(whyNoAnswer(error));
    return false;
  } finally {
    pressed.removeAttribute("aria-busy");
  }
}

function blank(book: string): Character {
  return { id: newId(), book, sheet: {} };
}

/** For `data-new-character="BOOK"`. Returns whether there is a new character in play. */
export function start(pressed: HTMLElement): Promise<boolean> {
  return once(pressed, async () => {
    const character = blank(pressed.dataset.newCharacter ?? "");
    const { sheet = {} } = await ask("check", character);
    return change(character.id, { ...character, sheet }, "new character");
  });
}

/**
 * For `data-to-card="BOOK"`, with `data-query` or else the inputs of the calculator around it.
 * Returns whether that made a new character.
 */
export function take(pressed: HTMLElement): Promise<boolean> {
  const book = pressed.dataset.toCard ?? "";
  const query = pressed.dataset.query ?? pressed.closest<CalculatorWidget>("tableside-calc")?.query;
  return once(pressed, async () => {
    const playing = activeCharacter();
    const own = [...characters(), playing].filter((each) => each?.book === book).at(-1);
    const { sheet, label, isNew, fault } = await ask("take", own ?? blank(book), { query });
    if (!sheet || (own && !isSame(characterWith(own.id), own))) {
      notify(fault ?? "The card changed meanwhile. Tap again.");
      return false;
    }
    const character = { ...(own && !isNew ? own : blank(book)), sheet };
    const isChange = !isSame(characterWith(character.id), character);
    if (!change(character.id, character, label ?? "")) return false;
    activate(character.id);
    const words = `${nameOf(character)}: ${label}`;
    if (!isChange) notify(words);
    else if (character.id === own?.id) {
      offerUndo(words, () => {
        undo(character.id);
        activate(playing?.id ?? null);
      });
    }
    return character.id !== own?.id;
  });
}
