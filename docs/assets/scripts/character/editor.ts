// The form in which a character is typed in. Each key is saved as it comes.
import { Field } from "../calc/field";
import { drawRows, pressRowButton, rowsAsText } from "../calc/rows";
import { all, make } from "../core/dom";
import { change, EDIT_RUN, isSame } from "./changes";
import { ask, type FormReply, whyNoAnswer } from "./protocol";
import { type Character, characterWith } from "./store";

/** Folds that a new character is likely to need. */
const OPEN_AT_FIRST = ["Ability scores", "Stats", "Modifiers", "Weapons", "Attacks"];

export class Editor {
  readonly element = make("form", { className: "pc-editor ts-card", autocomplete: "off" });
  private fields: Field[] = [];
  /** Fields whose text the sheet does not hold yet, because it is new or cannot be read. */
  private readonly unsaved = new Set<Field>();
  private typedSince = new Set<Field>();
  private saving = false;
  /** Names the run of edits that one Undo takes back. */
  private run = { field: undefined as Field | undefined, name: "" };
  /** The character that the form shows. */
  private shown?: Character;

  constructor(readonly id: string) {
    this.element.addEventListener("input", ({ target }) => this.edited(target as HTMLElement));
    this.element.addEventListener("click", ({ target }) => {
      const pressed = (target as Element).closest("button");
      if (pressed) this.pressed(pressed);
    });
    this.element.addEventListener("submit", (event) => event.preventDefault());
  }

  /** Draws the form, unless it shows the stored character already. `section` is one to go to. */
  async follow(section?: string): Promise<void> {
    const character = characterWith(this.id);
    if (!character || isSame(this.shown, character)) return;
    this.shown = character;
    this.element.dataset.accent = character.book;
    if (!this.fields.length) this.element.textContent = "Opening the form…";
    try {
      const reply = await ask<FormReply>("form", character);
      if (this.shown === character) this.draw(reply, section);
    } catch (error) {
      this.shown = undefined;
      this.element.textContent = whyNoAnswer(error);
    }
  }

  /** The fields whose text could not be read, and so is not on the card. */
  get unread(): Field[] {
    return this.saving ? [] : [...this.unsaved];
  }

  private draw(reply: FormReply, section?: string): void {
    if (reply.fault) {
      this.element.textContent = reply.fault;
      return;
    }
    const folds = () => all<HTMLDetailsElement>(this.element, ".calc-section");
    const title = (fold: HTMLElement) => fold.firstElementChild?.textContent ?? "";
    const isFirst = !this.fields.length;
    const open = isFirst
      ? OPEN_AT_FIRST
      : folds().flatMap((fold) => (fold.open ? title(fold) : []));
    const hint = make(
      "p",
      { className: "pc-hint" },
      "Fill in what you like. It is saved as you type.",
    );
    this.element.innerHTML = hint.outerHTML + reply.html;
    this.fields = all(this.element, ".calc-field").map((element) => new Field(element));
    this.unsaved.clear();
    for (const field of this.fields) {
      field.text = reply.texts[field.option];
      if (field.kind === "rows") drawRows(field, reply.rows?.[field.option] ?? "");
    }
    for (const fold of folds()) fold.open = open.includes(title(fold));
    this.showState(reply);
    const wanted = section && this.fields.find(({ label }) => label === section);
    if (wanted) this.goTo(wanted);
    else if (isFirst && !reply.texts.name) this.element.querySelector("input")?.focus();
  }

  private goTo(field: Field): void {
    field.reveal();
    field.element.scrollIntoView({ block: "center" });
    if (field.kind !== "rows") field.element.querySelector("input")?.focus();
    field.element.querySelector<HTMLElement>("[data-add-row]")?.click();
  }

  private showState({ hidden, hints, errors }: FormReply): void {
    for (const field of this.fields) {
      field.element.hidden = hidden.includes(field.option);
      if (field.option in hints) field.showHints(hints[field.option]);

      field.showError(errors[field.option] ?? "");
    }
  }

  private fieldAround(element: Element): Field | undefined {
    return this.fields.find((field) => field.element.contains(element));
  }

  private pressed(pressed: HTMLElement): void {
    const field = this.fieldAround(pressed);
    const { step } = pressed.dataset;
    if (!field || !(step ? field.step(Number(step), null) : pressRowButton(field, pressed))) return;
    if (!step) this.run.field = undefined;
    this.edited(field.element);
  }

  private edited(target: HTMLElement): void {
    const field = this.fieldAround(target);
    if (!field) return;
    if (field.kind === "rows") field.text = rowsAsText(field);
    if (field !== this.run.field) this.run = { field, name: EDIT_RUN + Math.random() };
    this.unsaved.add(field);
    this.typedSince.add(field);
    if (!this.saving) void this.save();
  }

  private async save(): Promise<void> {
    this.saving = true;
    this.element.ariaBusy = "true";
    try {
      while (this.typedSince.size) await this.saveOnce();
    } catch (error) {
      for (const field of this.unsaved) field.showError(whyNoAnswer(error));
    }
    this.saving = false;
    this.element.removeAttribute("aria-busy");
  }

  private async saveOnce(): Promise<void> {
    const [character, sent, { field, name }] = [this.shown, [...this.unsaved], this.run];
    this.typedSince = new Set();
    if (!character) return;
    const texts = Object.fromEntries(sent.map((each) => [each.option, [savable(each)]]));
    const reply = await ask<FormReply>("edit", character, { texts });
    if (this.shown !== character || !reply.sheet) return;
    this.shown = { ...character, sheet: reply.sheet };
    if (!change(this.id, this.shown, field?.label ?? "the edit", name)) this.shown = character;
    for (const each of this.fields.filter((other) => !this.typedSince.has(other))) {
      const isUnread = reply.unread?.includes(each.option) || this.shown === character;
      // One field can change another, as a level does the Proficiency Bonus.
      if (!sent.includes(each) && each.kind !== "rows") each.text = reply.texts[each.option];
      else if (!isUnread) this.unsaved.delete(each);
    }
    this.showState(reply);
  }
}

/** Without any row that is still empty, which would keep the others from being saved. */
function savable({ kind, text }: Field): string {
  return kind === "rows" ? text.replace(/^[\w-]+=$/gm, "") : text;
}
