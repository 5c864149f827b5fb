// One file with the text of every save, and what restoring it would do.
import { type BackedUp, backedUp } from "../core/backed-up";
import { DAMAGED, isRecord, NEWER, type Reading } from "../core/json";
import { storageKey } from "../core/site";

const VERSION = 1;
const BEFORE_RESTORE = storageKey("before-restore");

/** Saves' texts by name. Each holds its own version, so its store can bring it up to date. */
export type Texts = Record<string, string | null>;

/** What restoring would do to one save. Without `after`, `lines` say why it does nothing. */
export interface Plan {
  name: string;
  title: string;
  lines: string[];
  before?: string | null;
  after?: string;
}

function textOf({ save }: BackedUp): string | null {
  save.follow();
  return save.text;
}

export function writeBackup(): object {
  const held = backedUp.filter((each) => textOf(each) !== null);
  const saves = Object.fromEntries(held.map(({ save }) => [save.name, save.text]));
  return { version: VERSION, made: new Date().toISOString(), saves };
}

export function readBackup(plain: unknown): Reading<{ made: Date; saves: Record<string, string> }> {
  if (!isRecord(plain)) return DAMAGED;
  const { version, saves } = plain;
  if (typeof version === "number" && version > VERSION) return NEWER;
  const made = new Date(String(plain.made));
  const sound =
    version === VERSION &&
    !Number.isNaN(made.getTime()) &&
    isRecord(saves) &&
    Object.values(saves).every((text) => typeof text === "string");
  return sound ? { data: { made, saves: saves as Record<string, string> } } : DAMAGED;
}

export async function planFor(name: string, theirs: string): Promise<Plan> {
  const store = backedUp.find(({ save }) => save.name === name);
  const leftOut = (reason: string) => [`Left out: this part ${reason}.`];
  if (!store) return { name, title: name, lines: leftOut(NEWER.reason) };
  const { title } = store;
  const before = textOf(store);
  const same = { name, title, lines: ["Already on this device."] };
  if (before === theirs) return same;
  const plan = await store.plan(theirs);
  if ("fault" in plan) return { name, title, lines: leftOut(plan.reason) };
  const { changes, merged } = plan.data;
  return changes.length ? { name, title, lines: changes, before, after: merged } : same;
}

/** Whether a save has changed since its plan was made. */
export function isStale({ name, before }: Plan): boolean {
  return backedUp.some((store) => store.save.name === name && textOf(store) !== before);
}

/** Stores all of the texts and returns those that they replaced, or stores none. */
export function replaceTexts(texts: Texts): Texts | undefined {
  const stores = backedUp.filter(({ save }) => save.name in texts);
  const before = Object.fromEntries(stores.map((store) => [store.save.name, textOf(store)]));
  for (const { save } of stores) save.put(texts[save.name]);
  const stored = stores.every(({ save }) => save.state === "saved");
  for (const { save } of stores.filter(() => !stored)) {
    if (save.state !== "saved" && save.isStored(before[save.name])) save.revert();
    else save.put(before[save.name]);
  }
  for (const { save } of stores) save.announce();
  return stored ? before : undefined;
}

let beforeRestore: Texts | undefined;

/** What the latest restore replaced. It lasts as long as the tab, and takes no room from saves. */
export function replacedTexts(): Texts | undefined {
  try {
    beforeRestore ??= JSON.parse(sessionStorage.getItem(BEFORE_RESTORE) ?? "");
  } catch {
    // There has been no restore, or storage is blocked.
  }
  return beforeRestore;
}

export function keepReplacedTexts(texts: Texts | undefined): void {
  beforeRestore = texts;
  try {
    sessionStorage.removeItem(BEFORE_RESTORE);
    if (texts) sessionStorage.setItem(BEFORE_RESTORE, JSON.stringify(texts));
  } catch {
    // Undo then lasts until a reload.
  }
}
