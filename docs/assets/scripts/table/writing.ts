// The dialogs in which a note, or one of the table's own rules, is written.

import { showDialog } from "../core/dialog";
import { button, make } from "../core/dom";
import { newId } from "../core/ids";
import { offerUndo } from "../core/undo";
import {
  type GameTable,
  LONGEST_NAME,
  LONGEST_TEXT,
  type Note,
  type OwnRule,
  pastLimit,
  withItem,
  without,
} from "./game-table";
import { activeTable, changeTable } from "./store";

/** What was typed and not saved, so that a stray tap outside the dialog loses nothing. */
const drafts = new Map<string, string>();

export function writeNote(rule: string, ruleName: string): void {
  const table = activeTable();
  if (!table) return;
  const old = table.notes.find(({ id }) => id === rule);
  const text = box("textarea", "Note", `${table.id} ${rule}`, old?.text, LONGEST_TEXT);
  const form = new Form(table, "notes", old, `Note on ${ruleName}`, [text], () => ({
    id: rule,
    text: text.text(),
  }));
  if (old) return;
  const instead = button("Make it a rule of our own", () => {
    form.close();
    writeOwnRule({ rule, text: text.text() });
  });
  form.actions.append(instead);
}

/** `start` is a rule to edit or, without an id, what a new one begins with. */
export function writeOwnRule(start: Partial<OwnRule> = {}): void {
  const table = activeTable();
  if (!table) return;
  const old = table.ownRules.find(({ id }) => id === start.id);
  const key = `${table.id} own ${start.id ?? start.rule}`;
  const title = box("input", "Name", `${key} name`, start.title, LONGEST_NAME);
  const text = box("textarea", "The rule", key, start.text, LONGEST_TEXT);
  new Form(table, "ownRules", old, "A rule of our own", [title, text], () => ({
    id: old?.id ?? newId(),
    title: title.text().replace(/\s+/g, " "),
    text: text.text(),
    rule: start.rule,
  }));
}

type Box = ReturnType<typeof box>;

function box(tag: "input" | "textarea", name: string, key: string, start = "", longest = 0) {
  const control = tag === "input" ? make(tag, { type: "text" }) : make(tag, { rows: 5 });
  control.value = drafts.get(key) ?? start;
  control.oninput = () => drafts.set(key, control.value);
  const text = () => control.value.trim();
  const fault = () => {
    if (!text()) return `${name} is empty.`;
    const { length } = text();
    return length > longest ? `${name} holds ${longest} characters, and this has ${length}.` : "";
  };
  return { label: make("label", {}, name, control), control, text, fault, key };
}

class Form<Item extends Note> {
  readonly actions = make("div", { className: "ts-actions" });
  private readonly error = make("p", { className: "table-error", role: "alert" });
  private readonly dialog: HTMLDialogElement;

  constructor(
    private readonly table: GameTable,
    private readonly list: "notes" | "ownRules",
    old: Item | undefined,
    title: string,
    private readonly boxes: Box[],
    private readonly read: () => Item,
  ) {
    this.actions.append(make("button", { className: "ts-button ts-button--primary" }, "Save"));
    if (old) this.actions.append(button("Delete", () => this.delete(old)));
    const labels = boxes.map(({ label }) => label);
    const form = make("form", { className: "table-form" }, ...labels, this.error, this.actions);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.save();
    };
    this.dialog = showDialog(title, form);
    boxes[0].control.focus();
  }

  close(): void {
    for (const { key } of this.boxes) drafts.delete(key);
    this.dialog.close();
  }

  private change(change: (items: Note[]) => Note[]): boolean {
    return changeTable(this.table.id, (table) => ({ [this.list]: change(table[this.list]) }));
  }

  private save(): void {
    const wrong = this.boxes.find(({ fault }) => fault());
    const add = (items: Note[]) => withItem(items, { ...this.read(), local: true });
    const grown = { ...this.table, [this.list]: add(this.table[this.list]) };
    this.error.textContent = wrong?.fault() ?? pastLimit([grown]) ?? "";
    if (this.error.textContent) wrong?.control.focus();
    else if (this.change(add)) this.close();
    else this.error.textContent = "It could not be saved. Open Our table to see why.";
  }

  private delete(old: Item): void {
    if (!this.change((items) => without(items, old.id))) return;
    this.close();
    const what = this.list === "notes" ? "the note" : "the rule";
    offerUndo(`Deleted ${what}`, () => this.change((items) => withItem(items, old)));
  }
}
