// The library on this device. `docs/manual/creatures.md` describes the stored format.
import { mergeById } from "../core/backed-up";
import { newId } from "../core/ids";
import { isRecord } from "../core/json";
import { Store } from "../core/store";
import { offerUndo } from "../core/undo";
import { pack, unpack } from "./packing";
import { type Arrival, countOf, type Found, Refusal } from "./python";

export const KINDS = ["creature", "party", "encounter"] as const;
export type Kind = (typeof KINDS)[number];

export const LONGEST_NAME = 60;
const LONGEST_ABOUT = 300;
const MOST_ENTRIES = 2000;
/** Under two thirds of what Safari lets a site store, and a third of what Chrome does. */
const MOST_CHARACTERS = 1_600_000;
const MOST_CHANGES_LISTED = 8;

/** What is searched and listed without unpacking anything. */
export interface Label {
  id: string;
  kind: Kind;
  name: string;
  about: string;
}

export interface Entry extends Label {
  /** Its arrivals. */
  packed: string;
}

export const library = new Store<{ entries: Entry[] }>({
  name: "library",
  title: "Library",
  noun: "library",
  steps: [],
  empty: { entries: [] },
  isSound: ({ entries }) =>
    Array.isArray(entries) &&
    entries.every((entry) => isLabel(entry) && typeof entry.packed === "string") &&
    new Set(entries.map(({ id }) => id)).size === entries.length,
  pastLimit: ({ entries }) => pastLimit(entries),
  summary: ({ entries }) => tally(entries),
  merge(mine, theirs) {
    const { merged, changes } = mergeById(mine.entries, theirs.entries, ({ name }) => name);
    const more = changes.splice(MOST_CHANGES_LISTED).length;
    if (more) changes.push(`And ${more.toLocaleString("en")} more`);
    return { merged: { entries: merged }, changes };
  },
});

export function isLabel(label: unknown): label is Label & Record<string, unknown> {
  return (
    isRecord(label) &&
    KINDS.includes(label.kind as Kind) &&
    [label.id, label.name, label.about].every(
      (text) => typeof text === "string" && text.length <= LONGEST_ABOUT,
    )
  );
}

function pastLimit(entries: Entry[]): string | undefined {
  const advice = "Export it, and delete what you no longer use.";
  if (entries.length > MOST_ENTRIES) {
    return `The library holds at most ${MOST_ENTRIES.toLocaleString("en")} entries. ${advice}`;
  }
  const isFull = JSON.stringify(entries).length > MOST_CHARACTERS;
  return isFull ? `The library has no room for that. ${advice}` : undefined;
}

/** "3 creatures, 1 party". */
export function tally(labels: Label[]): string {
  const counted = KINDS.map((kind) => {
    const count = labels.filter((each) => each.kind === kind).length;
    const many = kind === "party" ? "parties" : `${kind}s`;
    return count ? `${count.toLocaleString("en")} ${count === 1 ? kind : many}` : "";
  });
  return counted.filter(Boolean).join(", ");
}

export async function creatureEntry({ arrival, about }: Found, id = newId()): Promise<Entry> {
  const packed = await pack([{ ...arrival, count: undefined, side: undefined }]);
  return { id, kind: "creature", name: arrival.name, about: about.slice(0, LONGEST_ABOUT), packed };
}

/** It is a party if all of them are in the Party, and otherwise an encounter. */
export async function groupEntry(name: string, arrivals: Arrival[], id = newId()): Promise<Entry> {
  const members = arrivals.map((each) =>
    countOf(each) > 1 ? `${each.name} ×${each.count}` : each.name,
  );
  const about = members.join(", ").slice(0, LONGEST_ABOUT);
  return { id, kind: kindOf(arrivals), name, about, packed: await pack(arrivals) };
}

export function kindOf(arrivals: Arrival[]): Kind {
  return arrivals.length && arrivals.every(({ side }) => side === "Party") ? "party" : "encounter";
}

export async function arrivalsOf({ name, packed }: Entry): Promise<Arrival[]> {
  const reading = await unpack(packed);
  if ("data" in reading && areArrivals(reading.data)) return reading.data;
  throw new Refusal(`${name} is damaged, and cannot be opened. Delete it, or restore a backup.`);
}

/** Python checks the rest, whenever it is given one. */
export function areArrivals(data: unknown): data is Arrival[] {
  return Array.isArray(data) && data.length > 0 && data.every(isRecord);
}

/** Those that the library does not hold already, under whichever id. */
export function unheld(entries: Entry[]): Entry[] {
  const contents = ({ kind, name, packed }: Entry) => `${kind} ${name} ${packed}`;
  const held = new Set(library.data.entries.map(contents));
  return entries.filter((entry) => !held.has(contents(entry)) && held.add(contents(entry)));
}

/** Adds entries, or replaces those with their ids. With `said`, it offers to undo that. */
export function keep(entries: Entry[], said?: string): void {
  const before = exchange(entries, entries);
  if (said) offerUndo(said, () => exchange(entries, before));
}

export function discard(entries: Entry[], said: string): void {
  const before = exchange(entries, []);
  offerUndo(said, () =>
    library.change((data) => ({ entries: exchanged(data.entries, before, before) })),
  );
}

/** Returns the entries that were taken out. */
function exchange(outgoing: Entry[], incoming: Entry[]): Entry[] {
  const { entries } = library.data;
  // A notice would lie under the open dialog, so the dialog is given the reason to show.
  const refusal = pastLimit(exchanged(entries, outgoing, incoming));
  if (refusal) throw new Refusal(refusal);
  if (!library.change((data) => ({ entries: exchanged(data.entries, outgoing, incoming) }))) {
    throw new Refusal("Your saved library cannot be read. Open Library to see why.");
  }
  const ids = new Set(outgoing.map(({ id }) => id));
  return entries.filter(({ id }) => ids.has(id));
}

function exchanged(entries: Entry[], outgoing: Entry[], incoming: Entry[]): Entry[] {
  const ids = new Set(outgoing.map(({ id }) => id));
  return [...entries.filter(({ id }) => !ids.has(id)), ...incoming];
}

/** The creatures that a roster may mean. Python decides which it does. */
export async function creaturesNamedIn(roster: string): Promise<Arrival[]> {
  const text = roster.toLowerCase();
  const named = library.data.entries.filter(
    ({ kind, name }) => kind === "creature" && text.includes(name.toLowerCase()),
  );
  return (await Promise.all(named.map((entry) => arrivalsOf(entry).catch(() => [])))).flat();
}
