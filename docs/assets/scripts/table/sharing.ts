// Handing a table to another phone, and taking one in.
import { showDialog } from "../core/dialog";
import { button, make } from "../core/dom";
import { DAMAGED, type Fault } from "../core/json";
import { offerUndo } from "../core/undo";
import { receive } from "../share/receive";
import { share } from "../share/send";
import { bookTitle, type Departure, departures } from "./departures";
import { type GameTable, type Note, pastLimit, withItem } from "./game-table";
import { activeTable, tableStore } from "./store";
import { keep } from "./tables";

export function shareTable(table: GameTable): void {
  const sent = { ...table, notes: unmarked(table.notes), ownRules: unmarked(table.ownRules) };
  const data = tableStore.versioned({ active: table.id, tables: [sent] });
  void share({ kind: "table", title: table.name, data });
}

function unmarked<T extends Note>(items: T[]): T[] {
  return items.map((each) => ({ ...each, local: undefined }));
}

/** The sender's, with what was written on this device and the sender does not have. */
function joined<T extends Note>(mine: T[], theirs: T[]): T[] {
  const local = mine.filter((each) => each.local);
  const isLocal = ({ id, text }: T) => local.some((own) => own.id === id && own.text === text);
  return [
    ...theirs.map((each) => ({ ...each, local: isLocal(each) || undefined })),
    ...local.filter(({ id }) => !theirs.some((each) => each.id === id)),
  ];
}

async function open(data: unknown): Promise<Fault | undefined> {
  const reading = tableStore.open(data);
  if ("fault" in reading) return reading;
  const [theirs] = reading.data.tables;
  if (!theirs) return DAMAGED;
  const { tables } = tableStore.data;
  const mine = tables.find(({ id }) => id === theirs.id);
  const table = {
    ...theirs,
    notes: joined(mine?.notes ?? [], theirs.notes),
    ownRules: joined(mine?.ownRules ?? [], theirs.ownRules),
  };
  const limit = pastLimit(withItem(tables, table));
  if (limit) return refusal(`holds a table that does not fit. ${limit.slice(0, -1)}`);
  const loaded = Promise.all([bookTitle(table), mine ? departures(mine) : [], departures(table)]);
  const [book, before, after] = await loaded.catch(() => []);
  if (!before || !after) return refusal("needs a connection to be opened. Try it again with one");
  if (!book) return refusal("holds a table for a book that this site does not publish");
  offer(table, mine, book, changes(before, after));
  return undefined;
}

function refusal(reason: string): Fault {
  return { fault: "unreadable", reason };
}

function changes(before: Departure[], after: Departure[]): HTMLElement[] {
  const line = (verb: string, { kind, title, text }: Departure, was = "") =>
    make(
      "li",
      {},
      make("span", { className: "ts-tag" }, verb),
      " ",
      make("b", {}, kind === "note" ? `Note on ${title}` : title),
      verb === "Gone" ? "" : make("p", {}, text),
      was && make("p", {}, `Was: ${was}`),
    );
  const changed = after.flatMap((now) => {
    const old = before.find(({ id }) => id === now.id);
    if (!old) return [line("New", now)];
    if (old.title === now.title && old.text === now.text) return [];
    return [line("Changed", now, old.title === now.title ? old.text : old.title)];
  });
  const gone = before.filter((old) => !after.some(({ id }) => id === old.id));
  return [...changed, ...gone.map((old) => line("Gone", old))];
}

function offer(table: GameTable, mine: GameTable | undefined, book: string, lines: HTMLElement[]) {
  const playing = activeTable();
  const isRenamed = mine && mine.name !== table.name;
  const isSame = mine && !lines.length && !isRenamed;
  const words = [
    !mine && `A table for ${book}.`,
    !mine && (lines.length ? "It differs from the book in this:" : "It plays by the book."),
    isSame && "You already have this table, just as it was shared.",
    isRenamed && `Its name was ${mine.name}.`,
    mine && !isSame && mine.edited > table.edited && "Your copy was changed more recently.",
    mine && lines.length > 0 && "Updating your copy changes this:",
  ];
  const verb = !mine ? "Play at this table" : isSame ? "Play at it" : "Update my copy";
  const accept = button(verb, () => {
    const undo = keep(table);
    dialog.close();
    if (undo) offerUndo(`${mine && !isSame ? "Updated" : "Playing at"} ${table.name}`, undo);
  });
  accept.classList.add("ts-button--primary");
  const leaves = playing && playing.id !== table.id ? `${playing.name} stays on this device.` : "";
  const actions = make("div", { className: "ts-actions table-accept" }, accept);
  actions.append(button("Not now", () => dialog.close()));
  const dialog = showDialog(
    table.name,
    make("p", {}, words.filter(Boolean).join(" ")),
    make("ul", { className: "table-changes" }, ...lines),
    leaves && make("p", { className: "share-hint" }, leaves),
    isSame && playing?.id === table.id ? "" : actions,
  );
  dialog.dataset.accent = table.added ?? table.book;
}

receive("table", { page: "table/", open });
