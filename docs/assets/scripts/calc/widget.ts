import { all, button, one } from "../core/dom";
import { copy, shareLink } from "../core/notice";
import { printOnly } from "../core/print";
import { callPython, stopPython } from "../core/python";
import { settled } from "../core/settled";
import { offerUndo, withdrawUndo } from "../core/undo";
import {
  asQuery,
  followedHere,
  hasWidgetInputs,
  readQuery,
  spelledOut,
  writeAddress,
} from "./address";
import { explain, showAnswer, withdrawAnswer } from "./answer";
import { DiceBoxes } from "./dice-boxes";
import { Field } from "./field";
import { showOrigins, suppliedTo, tableBehind } from "./origins";
import { presetInputs } from "./presets";
import { type Answer, asInputs, asTexts, type Inputs } from "./protocol";
import { pressRowButton, rowsAsText, suspendRows } from "./rows";
import { registerSource, type Supplied, suppliesFor, textsOf } from "./sources";

const ADDRESS_RETRY_MS = 10_000;
const SLOW_START_MS = 15_000;
const STARTING = "Starting the calculator…";
let widgetsDrawn = 0;

/**
 * `<tableside-calc calculator="satora.fall">`. The inputs live in the page's address, or in the
 * `inputs` attribute if it has one. Left empty, it asks Python for its form. It fires
 * `calc-ready` once it has a form and `calc-change` when its inputs change.
 *
 * Given no inputs, it starts from what the sources supply. Those values become inputs like any
 * others, so every link carries them.
 */
export class CalculatorWidget extends HTMLElement {
  /** For scripts outside the site's bundle. */
  static readonly registerSource = registerSource;

  private fields: Field[] = [];
  private inputs: Inputs = new Map();
  private readonly dice = new DiceBoxes(this.id);
  private supplied: Supplied = new Map();
  private supplying = Promise.resolve();
  private followsSources = false;
  /** Taps on + and − that wait for Python to say what number the box stands for. */
  private readonly steps: [Field, number][] = [];
  private offersUndo = false;
  private replacements = 0;
  private redraw = new Set<string>();
  private justEdited = new Set<string>();
  private edits = 0;
  private started = false;
  private asking = false;
  private live = false;
  private addressRetry = 0;
  private readonly path = location.pathname;

  /** The inputs as the query string of the calculator's own page. */
  get query(): string {
    return asQuery(this.inputs);
  }

  /** The calculator's own page, giving this answer whatever sources the reader has. */
  get link(): string {
    const page = new URL(one<HTMLAnchorElement>(this, ".calc-title").href);
    page.search = asQuery(spelledOut(this.inputs, this.fields));
    return page.href;
  }

  connectedCallback(): void {
    // Moving an element connects it again, perhaps while it still waits for its form.
    if (!this.started) void this.setUp();
    this.started = true;
  }

  disconnectedCallback(): void {
    clearTimeout(this.addressRetry);
  }

  /** Takes the inputs from the address, after a link to the same page changed it. */
  followAddress(): void {
    const inputs = this.givenInputs();
    if (!this.fields.length) return;
    this.followsSources = !this.wasGivenInputs();
    const wanted = this.followsSources ? textsOf(this.supplied) : inputs;
    if (asQuery(wanted) !== this.query) this.openInputs(wanted);
  }

  /** Takes up what the sources supply now, except where the player chose another value. */
  followSources(earlier?: Inputs): void {
    if (!this.fields.length) return;
    this.supplying = this.supplying.then(async () => {
      const before = earlier ?? textsOf(this.supplied);
      this.supplied = suppliedTo(this.fields, await suppliesFor(this.calculator));
      if (!before.size && !this.supplied.size) return;
      const inputs = new Map(this.inputs);
      for (const { option, default: plain } of this.followsSources ? this.fields : []) {
        if ((inputs.get(option) ?? plain) !== (before.get(option) ?? plain)) continue;
        inputs.set(option, this.supplied.get(option)?.text ?? plain);
      }
      this.replaceInputs(inputs);
    });
  }

  keepInAddress(): void {
    // The address moves on before the page is swapped, and an answer may come after the swap.
    const onOpenPage = this.isConnected && location.pathname === this.path;
    if (this.hasAttribute("inputs") || !onOpenPage) return;
    const followed = this.followsSources ? textsOf(this.supplied) : undefined;
    writeAddress(this.carriedInputs, this.namePrefix, this.fields, this.calculator, followed);
  }

  private async setUp(): Promise<void> {
    if (!this.firstElementChild && !(await this.draw())) return;
    this.fields = all(this, ".calc-field").map((element) => new Field(element));
    // Whatever was typed before this script ran counts as an edit.
    const typed = this.fields.filter((field) => field.text !== field.default);
    const given = this.givenInputs();
    const inputs = [...given, ...typed.map((f) => [f.option, f.text] as const)];
    this.addEventListener("input", (event) => this.onInput(event.target as HTMLElement));
    this.addEventListener("click", (event) => {
      const pressed = (event.target as Element).closest<HTMLElement>("button, [data-set]");
      if (pressed && !pressed.matches("option")) this.onPress(pressed);
    });
    this.addEventListener("submit", (event) => event.preventDefault());
    this.dispatchEvent(new Event("calc-ready", { bubbles: true }));
    // An address that this phone wrote itself is no link: after Back or a reload it still follows.
    const earlier = this.hasAttribute("inputs") ? undefined : followedHere(this.calculator, given);
    this.followsSources = !!earlier || !this.wasGivenInputs();
    this.followSources(earlier);
    if (inputs.length) this.openInputs(new Map(inputs));
    else if (this.hasAttribute("data-own-page")) this.ask();
    else void settled.then(() => this.ask());
  }

  private async draw(): Promise<boolean> {
    this.dataset.state = "loading";
    this.textContent = STARTING;
    try {
      const request = { calculator: this.calculator, scope: `drawn-${++widgetsDrawn}` };
      this.innerHTML = (await callPython<{ html: string }>("widget", request)).html;
      return true;
    } catch (error) {
      this.dataset.state = "error";
      this.replaceChildren(
        explain(error),
        button("Try again", () => {
          this.replaceChildren();
          void this.setUp();
        }),
      );
      return false;
    }
  }

  private get calculator(): string {
    return this.getAttribute("calculator") ?? "";
  }

  private get namePrefix(): string {
    return this.hasAttribute("data-own-page") ? "" : `${this.calculator.split(".")[1]}.`;
  }

  private givenInputs(): Inputs {
    const own = this.getAttribute("inputs");
    if (own !== null) return readQuery(own, "", this.fields);
    return readQuery(location.search, this.namePrefix, this.fields);
  }

  /** A link or a pin means the same on every phone, so sources add nothing to it. */
  private wasGivenInputs(): boolean {
    if (this.hasAttribute("inputs")) return true;
    return this.namePrefix ? hasWidgetInputs(location.search) : this.givenInputs().size > 0;
  }

  /** The inputs for an address on this phone, which without any would start from the sources. */
  private get carriedInputs(): Inputs {
    return this.supplied.size ? spelledOut(this.inputs, this.fields) : this.inputs;
  }

  private showOrigins(): void {
    showOrigins(one(this, ".calc-sources"), this.fields, this.supplied);
  }

  private fieldAround(element: Element): Field | undefined {
    return this.fields.find((field) => field.element.contains(element));
  }

  private onInput(target: HTMLElement): void {
    const field = this.fieldAround(target);
    if (!field) {
      const preset = presetInputs(target, this.inputs);
      if (preset) this.replaceInputs(new Map([...this.startingInputs(), ...preset]));
      return;
    }
    if (field.kind !== "rows") this.dice.typedIn(field.option);
    if (field.kind === "rows" && target.matches("textarea")) this.redrawRows(field);
    else if (field.kind === "rows") field.text = rowsAsText(field);
    this.edited(field);
  }

  private onPress(pressed: HTMLElement): void {
    const { dataset } = pressed;
    const field = this.fieldAround(pressed);
    if (field && dataset.step) this.step(field, Number(dataset.step));
    else if (field && "roll" in dataset) {
      this.dice.roll(field.option);
      this.ask();
    } else if (field && "removeRow" in dataset) {
      this.undoably("Row removed", () => this.pressInRows(field, pressed));
    } else if (field) this.pressInRows(field, pressed);
    else if (dataset.set) {
      this.replaceInputs(new Map([...this.inputs, ...asInputs(JSON.parse(dataset.set))]));
    } else if ("reset" in dataset) this.reset();
    else if ("share" in dataset) void shareLink(this.link, document.title);
    else if (dataset.copy) void copy(dataset.copy, "Copied");
    else if ("print" in dataset) printOnly(this);
  }

  private step(field: Field, by: number): void {
    if (field.step(by)) this.edited(field);
    else {
      this.steps.push([field, by]);
      void this.ask();
    }
  }

  private pressInRows(field: Field, pressed: HTMLElement): void {
    if (!pressRowButton(field, pressed)) return;
    field.text = rowsAsText(field);
    this.edited(field);
  }

  private startingInputs(): Inputs {
    return this.followsSources ? textsOf(this.supplied) : new Map();
  }

  private reset(): void {
    const start = (field: Field) => this.supplied.get(field.option)?.text ?? field.default;
    // A second Reset must not replace the offer to undo the first.
    if (this.fields.every((field) => field.text === start(field))) return;
    this.undoably("Calculator reset", () => {
      one<HTMLFormElement>(this, "form").reset();
      this.followsSources = true;
      this.openInputs(this.startingInputs());
    });
  }

  private undoably(done: string, change: () => void): void {
    const { followsSources } = this;
    const inputs = new Map(this.inputs);
    this.keepingUndo(change);
    offerUndo(done, () => {
      this.followsSources = followsSources;
      this.keepingUndo(() => this.openInputs(inputs));
    });
  }

  /** Makes a change after which the earlier offers to undo still hold. */
  private keepingUndo(change: () => void): void {
    this.offersUndo = false;
    change();
    this.offersUndo = true;
  }

  private edited(field: Field): void {
    field.showNote("");
    keepIn(this.inputs, field, field.text);
    this.justEdited.add(field.option);
    this.inputsChanged();
  }

  private redrawRows(field: Field): void {
    suspendRows(field);
    this.redraw.add(field.option);
  }

  /** Shows inputs that belong together, such as a link's, with their dice as they are. */
  private openInputs(inputs: Inputs): void {
    this.replacements++;
    this.replaceInputs(inputs);
    this.dice.trust(this.inputs);
  }

  private replaceInputs(inputs: Inputs): void {
    this.justEdited.clear();
    for (const field of this.fields) {
      const text = inputs.get(field.option) ?? field.default;
      const before = this.inputs.get(field.option) ?? field.default;
      if (field.kind === "rows" && text !== before) this.redrawRows(field);
      const start = this.supplied.get(field.option)?.text ?? field.default;
      // The line above the form names what the sources supplied, so its section can stay shut.
      if (text !== start && text !== before) field.reveal();
      field.showNote("");
      field.text = text;
      keepIn(this.inputs, field, text);
    }
    this.inputsChanged();
  }

  private inputsChanged(): void {
    this.edits++;
    // Undoing now would take back this change too.
    if (this.offersUndo) withdrawUndo();
    this.offersUndo = false;
    this.showOrigins();
    if (!this.live) withdrawAnswer(this);
    this.ask();
    this.publishInputs();
  }

  private publishInputs(): void {
    one<HTMLAnchorElement>(this, ".calc-title").search = asQuery(this.carriedInputs);
    if (this.hasAttribute("inputs")) this.setAttribute("inputs", this.query);
    else {
      // Changing the address costs more than most answers do, so a live answer goes first.
      if (!this.live) this.keepInAddress();
      clearTimeout(this.addressRetry);
      this.addressRetry = window.setTimeout(() => this.keepInAddress(), ADDRESS_RETRY_MS);
    }
    this.dispatchEvent(new Event("calc-change", { bubbles: true }));
  }

  /** Keeps one question with Python at a time, and asks again if the inputs moved on. */
  private async ask(): Promise<void> {
    this.dataset.state = this.live ? "busy" : "loading";
    if (this.asking) return;
    this.asking = true;
    const status = one(this, ".calc-status");
    status.textContent = this.live ? "" : STARTING;
    const slow = setTimeout(() => {
      const stop = button("Stop", () => stopPython("the download was stopped"));
      status.replaceChildren("Python is still downloading: about 5 MB, once. ", stop);
    }, SLOW_START_MS);
    try {
      let answered = false;
      while (!answered) answered = await this.askOnce();
      status.textContent = "";
      this.dataset.state = "ready";
    } catch (error) {
      if (this.live) withdrawAnswer(this);
      this.live = false;
      this.dataset.state = "error";
      status.replaceChildren(
        explain(error),
        button("Try again", () => {
          for (const each of all<CalculatorWidget>(document, "tableside-calc[data-state=error]")) {
            if (each.fields.length) void each.ask();
          }
        }),
      );
    }
    if (this.edits || this.inputs.size) this.keepInAddress();
    clearTimeout(slow);
    this.asking = false;
  }

  private async askOnce(): Promise<boolean> {
    await this.supplying;
    const { edits, replacements } = this;
    const asked = new Map(this.inputs);
    const answer = await callPython<Answer>("widget", {
      calculator: this.calculator,
      texts: asTexts(asked),
      redraw: [...this.redraw],
      edited: [...this.justEdited],
      table: tableBehind(asked, this.supplied),
      ...this.dice.question(),
    });
    this.live = true;
    if (replacements === this.replacements) this.takeChanges(answer, asked, edits === this.edits);
    if (edits !== this.edits) return false;
    showAnswer(this, this.fields, answer);
    this.showOrigins();
    this.redraw.clear();
    this.justEdited.clear();
    for (const [field, by] of this.steps.splice(0)) {
      if (field.step(by) || field.step(by, answer.numbers[field.option] ?? null))
        this.edited(field);
    }
    return edits === this.edits && !this.dice.waiting;
  }

  /** Puts into the form what Python rolled, cleared or refitted. */
  private takeChanges(answer: Answer, asked: Inputs, isCurrent: boolean): void {
    // A refit suits only the inputs it was made for. If they moved on, the next question redoes it.
    const refitted = isCurrent ? answer.refitted : {};
    const changes = asInputs({ ...refitted, ...answer.cleared, ...answer.rolled });
    // What the player typed meanwhile wins.
    if ([...changes.keys()].some((name) => asked.get(name) !== this.inputs.get(name))) return;
    for (const field of this.fields) {
      const text = changes.get(field.option);
      if (field.option === answer.kept) this.offerRollAnyway(field);
      if (text === undefined) continue;
      const isCleared = field.option in answer.cleared && !(field.option in answer.rolled);
      const gone = field.kind === "rows" ? "dice" : field.text;
      field.showNote(isCleared ? `Cleared ${gone} from the last roll.` : "");
      field.text = text;
      keepIn(this.inputs, field, text);
      keepIn(asked, field, text);
      if (field.kind === "rows" && !isCurrent) this.redrawRows(field);
    }
    this.dice.answered(answer, asked);
    if (changes.size) this.publishInputs();
  }

  private offerRollAnyway(field: Field): void {
    const anyway = button("Roll anyway", () => {
      this.undoably("Rolled over your dice", () => this.dice.roll(field.option, true));
      this.ask();
    });
    field.showNote("Your own dice are kept.", anyway);
  }
}

/** Inputs hold only what differs from the default. */
function keepIn(inputs: Inputs, field: Field, text: string): void {
  if (text === field.default) inputs.delete(field.option);
  else inputs.set(field.option, text);
}
