// The home page's tiles for the visitor's own things. It reads their saves, and needs no Python.
import { activeCharacter, nameOf, onCharacterChange } from "../character/store";
import { all, one } from "../core/dom";
import { onPage } from "../core/site";
import { activeTable, onTableChange } from "../table/store";
import { runningFight } from "../tracker/glance";
import { saved } from "../tracker/saved";

interface Thing {
  book: string;
  name: string;
  line: string;
}

/** By the tile's `data-yours`. */
const things: Record<string, () => Thing | undefined> = {
  table() {
    const table = activeTable();
    const line = table?.name === "Our table" ? "Our rules" : "Our table";
    return table && { book: table.book, name: table.name, line };
  },
  character() {
    const own = activeCharacter();
    return own && { book: own.book, name: nameOf(own), line: "My character" };
  },
  fight() {
    const fight = runningFight();
    const line = fight?.acting ? `Now: ${fight.acting}` : "Back to the fight";
    return fight && { book: fight.book, name: fight.round, line };
  },
};

/** What each tile says to a visitor who has no such thing. */
const invitations = new WeakMap<HTMLElement, Omit<Thing, "book">>();

function draw(): void {
  for (const tile of all(document, "[data-yours]")) {
    const [name, line] = [one(tile, "strong"), one(tile, "span")];
    const invitation = invitations.get(tile) ?? { name: name.textContent, line: line.textContent };
    invitations.set(tile, invitation);
    const thing = things[tile.dataset.yours ?? ""]();
    name.textContent = (thing ?? invitation).name;
    line.textContent = (thing ?? invitation).line;
    if (thing) tile.dataset.accent = thing.book;
    else delete tile.dataset.accent;
  }
}

onPage(draw);
onTableChange(draw);
onCharacterChange(draw);
saved.onChange(draw);
