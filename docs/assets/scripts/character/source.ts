// Every calculator starts from the character in play.
import { registerSource } from "../calc/sources";
import { settled } from "../core/settled";
import { onTableChange } from "../table/store";
import { ask } from "./protocol";
import { activeCharacter, CHARACTER_PAGE, nameOf, onCharacterChange } from "./store";

/** The key of what was last tapped on the card, so that a calculator takes that weapon or skill. */
let last = "";

const changed = registerSource({
  rank: 2,
  async supply(calculator) {
    if (!activeCharacter()) return undefined;
    // The calculator waits for this too, before it starts Python.
    await settled;
    const character = activeCharacter();
    if (!character) return undefined;
    const { values } = await ask("supply", character, { calculator, last });
    return values && { from: nameOf(character), href: CHARACTER_PAGE, values };
  },
});

export function tapped(key: string): void {
  last = key;
}

/** For a calculator that lay under the card while it was open. */
export const resupply = changed;

/** Behind an open card, calculators wait, so that they never delay its answers. */
function followUnlessCovered(): void {
  if (!document.querySelector(".pc-sheet[open]")) changed();
}

onCharacterChange(followUnlessCovered);
onTableChange(() => activeCharacter() && followUnlessCovered());
