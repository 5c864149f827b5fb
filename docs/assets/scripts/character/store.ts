// The characters on this device. `docs/manual/characters.md` describes the stored format.
import { mergeById } from "../core/backed-up";
import { isRecord } from "../core/json";
import { root } from "../core/site";
import { Store } from "../core/store";

export const CHARACTER_PAGE = new URL("character/", root).href;
const MOST_CHARACTERS = 100;
const LONGEST_NAME = 60;
const LONGEST_SHEET = 40_000;

/** A book's `Sheet`, as Python's codec writes it. Scripts read only its name. */
export type Sheet = Record<string, unknown>;

export interface Character {
  /** The same on every phone, which is how a later share finds the copy to update. */
  id: string;
  book: string;
  sheet: Sheet;
}

export interface Characters {
  /** The id of the character in play. With null, every calculator starts from its defaults. */
  active: string | null;
  characters: Character[];
}

export const characterStore = new Store<Characters>({
  name: "characters",
  title: "My character",
  noun: "characters",
  steps: [],
  empty: { active: null, characters: [] },
  isSound: ({ active, characters }) =>
    (active === null || typeof active === "string") &&
    Array.isArray(characters) &&
    characters.every(isCharacter) &&
    new Set(characters.map(({ id }) => id)).size === characters.length,
  pastLimit({ characters }) {
    if (characters.length > MOST_CHARACTERS) {
      return `A device keeps ${MOST_CHARACTERS} characters. Delete one first.`;
    }
    const tooLong = characters.find(({ sheet }) => JSON.stringify(sheet).length > LONGEST_SHEET);
    return tooLong && `${nameOf(tooLong)} is too large to keep. Remove a weapon or an attack.`;
  },
  summary: ({ characters }) => characters.map(nameOf).join(", "),
  merge(mine, theirs) {
    const { merged, changes } = mergeById(mine.characters, theirs.characters, nameOf);
    const active = mine.characters.length ? mine.active : theirs.active;
    return { merged: { active, characters: merged }, changes };
  },
});

export function characters(): Character[] {
  return characterStore.data.characters;
}

export function characterWith(id: string | null): Character | undefined {
  return characters().find((each) => each.id === id);
}

export function activeCharacter(): Character | undefined {
  return characterWith(characterStore.data.active);
}

export function activate(id: string | null): void {
  characterStore.change((data) => ({ ...data, active: id }));
}

/** Runs when any character changes or another becomes active, in this tab or another. */
export function onCharacterChange(listener: () => void): void {
  characterStore.onChange(listener);
}

export function nameOf({ sheet }: Character): string {
  return (sheet.name as string | undefined) || "Unnamed character";
}

export function isCharacter(character: unknown): character is Character {
  if (!isRecord(character) || !isRecord(character.sheet)) return false;
  const texts = [character.id, character.book, character.sheet.name ?? ""];
  // Python counts an emoji as one character, where JavaScript's `length` counts two.
  return texts.every((text) => typeof text === "string" && [...text].length <= LONGEST_NAME);
}
