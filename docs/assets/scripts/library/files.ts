// Files in and out: a bestiary or a roster to read, and the library's own export.
import { make } from "../core/dom";
import { DAMAGED, type Fault, isRecord, NEWER } from "../core/json";
import { download } from "../core/storage";
import { LARGEST_FILE, type Parcel, readFile, writeFile } from "../share/parcel";
import { pack } from "./packing";
import { hint, Panel } from "./panel";
import { type Bringing, previewText } from "./preview";
import { type Arrival, ask, Refusal } from "./python";
import {
  areArrivals,
  arrivalsOf,
  type Entry,
  isLabel,
  keep,
  type Label,
  library,
  tally,
  unheld,
} from "./store";

export const PARCEL = "library";
const MOST_NAMES_SHOWN = 12;

type OpenEntry = Label & { arrivals: Arrival[] };

/** Unpacked, so that other programs can read it. */
export async function parcelOf(entries: Entry[]): Promise<Parcel> {
  const open = entries.map(async (entry) => ({
    ...labelOf(entry),
    arrivals: await arrivalsOf(entry),
  }));
  return { kind: PARCEL, data: { version: library.version, entries: await Promise.all(open) } };
}

export async function exportLibrary(): Promise<void> {
  download("tableside-library.json", writeFile(await parcelOf(library.data.entries)));
}

export function chooseFile(bringing: Bringing): void {
  const picker = make("input", { type: "file" });
  picker.onchange = () => {
    if (picker.files?.[0]) void openFile(picker.files[0], bringing);
  };
  picker.click();
}

async function openFile(file: File, bringing: Bringing): Promise<void> {
  if (file.size > LARGEST_FILE) return refuse(`is larger than ${LARGEST_FILE / 1_000_000} MB`);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return refuse("is not UTF-8 text. Save it as UTF-8, or in a spreadsheet as CSV UTF-8");
  }
  const parcel = readFile(text);
  if ("fault" in parcel) return previewText(text, bringing);
  if (parcel.data.kind !== PARCEL) return refuse("is one to open under Backup and sharing");
  const fault = offerImport(parcel.data.data);
  if (fault) refuse(fault.reason);
}

function refuse(reason: string): void {
  new Panel("The file was not opened").body.append(make("p", {}, `This file ${reason}.`));
}

function labelOf({ id, kind, name, about }: Label): Label {
  return { id, kind, name, about };
}

/** Shows what an exported library would change, and changes nothing until the GM agrees. */
export function offerImport(data: unknown): Fault | undefined {
  if (!isRecord(data) || typeof data.version !== "number") return DAMAGED;
  if (data.version > library.version) return NEWER;
  const listed = data.entries;
  const isWhole = (entry: unknown): entry is OpenEntry =>
    isLabel(entry) && areArrivals(entry.arrivals);
  if (!Array.isArray(listed) || !listed.every(isWhole)) return DAMAGED;
  if (new Set(listed.map(({ id }) => id)).size < listed.length) return DAMAGED;
  const panel = new Panel("Import into your library");
  panel.body.append(hint("Reading…"));
  void panel.run(() => showImport(panel, listed));
  return undefined;
}

async function showImport(panel: Panel, listed: OpenEntry[]): Promise<void> {
  await ask("check", { arrivals: listed.flatMap(({ arrivals }) => arrivals) }).catch((error) => {
    panel.body.replaceChildren(hint("Nothing was imported."));
    throw error;
  });
  const packed = listed.map(async (entry) => ({
    ...labelOf(entry),
    packed: await pack(entry.arrivals),
  }));
  const entries = unheld(await Promise.all(packed));
  const ids = new Set(library.data.entries.map(({ id }) => id));
  const changes = [false, true].flatMap((replaces) => {
    const some = entries.filter(({ id }) => ids.has(id) === replaces);
    const names = some.slice(0, MOST_NAMES_SHOWN).map(({ name }) => name);
    const heading = make("h3", {}, `${replaces ? "Replaces your copy of" : "Adds"} ${tally(some)}`);
    return some.length
      ? [heading, hint(names.join(", "), some.length > names.length ? ", …" : "")]
      : [];
  });
  panel.body.replaceChildren(...changes);
  if (!entries.length) throw new Refusal("Your library holds all of this already.");
  const importThem = () => {
    keep(entries, `Imported ${tally(entries)}`);
    panel.close();
  };
  panel.buttons.append(panel.button("Import", importThem, "primary"));
}
