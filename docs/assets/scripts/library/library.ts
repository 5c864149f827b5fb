// The library's own screen, and what opens from it.
import { make } from "../core/dom";
import { storeMessages } from "../core/store-messages";
import { share } from "../share/send";
import { saved } from "../tracker/saved";
import { editCreature, showCreature } from "./creature";
import { addToFight } from "./fight";
import { chooseFile, exportLibrary, parcelOf } from "./files";
import { hint, labelled, Panel, textBox } from "./panel";
import { editGroup } from "./prepared";
import { previewFound, previewText } from "./preview";
import { ask, type Found, Refusal } from "./python";
import { Shelf } from "./shelf";
import { arrivalsOf, creatureEntry, discard, type Entry, keep, library, tally } from "./store";

const WHEN_EMPTY =
  "Keep creatures, parties and prepared encounters here, on this device. Paste stat blocks, " +
  "open a file, or make one below.";

/** Redraws the library, while it is open. */
let redraw: (() => void) | undefined;
library.onChange(() => redraw?.());

export function openLibrary(): void {
  const panel = new Panel("Library");
  const addPicked = async () => addToFight((await shelf.found()).map(({ arrival }) => arrival));
  const review = async () => previewFound({ found: await shelf.found() });
  const ways = [
    panel.button("Sides…", review),
    panel.button("Add to the fight", addPicked, "primary"),
  ];
  const shelf = new Shelf(panel, {
    pick: (picked) => panel.buttons.replaceChildren(...(picked ? ways : [])),
    open: (entry) => openEntry(entry),
  });
  const messages = make("div");
  const tools = make("details", {
    className: "library-tools ts-fold",
    open: !library.data.entries.length,
  });
  const drawAround = () => {
    const { entries } = library.data;
    messages.replaceChildren(...storeMessages(library), entries.length ? "" : hint(WHEN_EMPTY));
    tools.replaceChildren(
      make("summary", {}, "New, import and export"),
      make("div", {}, ...makers(panel), ...(entries.length ? keepers(panel) : [])),
      entries.length ? hint(`On this device: ${tally(entries)}.`) : "",
    );
  };
  drawAround();
  panel.body.append(messages, tools, shelf.element);
  redraw = () => {
    if (!panel.dialog.open) return;
    drawAround();
    shelf.refresh();
  };
}

function makers(panel: Panel): HTMLElement[] {
  const keepNew = async (found: Found) =>
    keep([await creatureEntry(found)], `Kept ${found.arrival.name}`);
  const fromFight = async (party: boolean) => {
    const found = saved.text ? (await ask("from-fight", { save: saved.text, party })).found : [];
    if (!found.length) throw new Refusal(`The tracker has ${party ? "no Party" : "no foes"} yet.`);
    editGroup(found);
  };
  return [
    panel.button("Paste stat blocks", paste),
    panel.button("New creature", () => editCreature(undefined, keepNew)),
    panel.button("Open a file", () => chooseFile({ side: "Foes" })),
    panel.button("New party", () => editGroup([], undefined, undefined, "Party")),
    panel.button("New encounter", () => editGroup([])),
    panel.button("Save this fight's Party", () => fromFight(true)),
    panel.button("Save this fight's foes", () => fromFight(false)),
  ];
}

function paste(): void {
  const panel = new Panel("Paste stat blocks");
  const box = Object.assign(textBox("", "One or many, as text or JSON"), { rows: 8 });
  const read = () => previewText(box.value, { side: "Foes", onUsed: () => panel.close() });
  panel.body.append(labelled("Their text", box));
  panel.buttons.append(panel.button("Read them", read, "primary"));
  box.focus();
}

function keepers(panel: Panel): HTMLElement[] {
  const { entries } = library.data;
  return [
    panel.button("Export the library", exportLibrary),
    panel.button("Delete all", () => discard(entries, `Deleted ${tally(entries)}`), "danger"),
  ];
}

async function openEntry(entry: Entry): Promise<void> {
  const latest = () => library.data.entries.find(({ id }) => id === entry.id) ?? entry;
  const panel = await panelFor(entry);
  const remove = () => {
    discard([entry], `Deleted ${latest().name}`);
    panel.close();
  };
  const send = async () => share({ title: latest().name, ...(await parcelOf([latest()])) });
  panel.buttons.prepend(panel.button("Delete", remove, "danger"), panel.button("Share", send));
}

/** One that is damaged opens too, so that it can be deleted. */
async function panelFor(entry: Entry): Promise<Panel> {
  try {
    const { found } = await ask("open", { arrivals: await arrivalsOf(entry) });
    if (entry.kind !== "creature") return editGroup(found, entry);
    return showCreature(found[0], async (edited) => keep([await creatureEntry(edited, entry.id)]));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const panel = new Panel(entry.name);
    panel.body.append(make("p", {}, error.message));
    return panel;
  }
}
