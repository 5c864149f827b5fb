import { all, button, one } from "../core/dom";
import { copy, shareLink } from "../core/notice";
import { callPython, rollSeed, StartError, stopPython } from "../core/python";
import { settled } from "../core/settled";
import { asQuery, readQuery, writeAddress } from "./address";
import { Field } from "./field";
import { printOnly } from "./print";
import type { Answer, Inputs, Texts } from "./protocol";
import { drawRows, pressRowButton, rowsAsText, suspendRows } from "./rows";

const ADDRESS_RETRY_MS = 10_000;
const SLOW_START_MS = 15_000;
let widgetsDrawn = 0;

/**
 * `<tableside-calc calculator="satora.fall">`. The inputs live in the page's address, or in the
 * `inputs` attribute if it has one. Left empty, it asks Python for its form. It fires
 * `calc-ready` once it has a form and `calc-change` when its inputs change.
 */
export class CalculatorWidget extends HTMLElement {
  private fields: Field[] = [];
  private inputs: Inputs = new Map();
  private rolls: string[] = [];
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
    if (this.fields.length && asQuery(inputs) !== this.query) this.replaceInputs(inputs);
  }

  keepInAddress(): void {
    // The address moves on before the page is swapped, and an answer may come after the swap.
    const onOpenPage = this.isConnected && location.pathname === this.path;
    if (this.hasAttribute("inputs") || !onOpenPage) return;
    writeAddress(this.inputs, this.namePrefix, this.fields);
  }

  private async setUp(): Promise<void> {
    if (!this.firstElementChild && !(await this.draw())) return;
    this.fields = all(this, ".calc-field").map((element) => new Field(element));
    // Whatever was typed before this script ran counts as an edit.
    const typed = this.fields.filter((field) => field.text !== field.default);
    const inputs = [...this.givenInputs(), ...typed.map((f) => [f.option, f.text] as const)];
    this.addEventListener("input", (event) => this.onInput(event.target as HTMLElement));
    this.addEventListener("click", (event) => {
      const pressed = (event.target as Element).closest<HTMLElement>("button, [data-set]");
      if (pressed && !pressed.matches("option")) this.onPress(pressed);
    });
    this.addEventListener("submit", (event) => event.preventDefault());
    this.dispatchEvent(new Event("calc-ready", { bubbles: true }));
    if (inputs.length) this.replaceInputs(new Map(inputs));
    else if (this.hasAttribute("data-own-page")) this.ask();
    else void settled.then(() => this.ask());
  }

  private async draw(): Promise<boolean> {
    this.dataset.state = "loading";
    this.textContent = "Starting Python…";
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

  private fieldAround(element: Element): Field | undefined {
    return this.fields.find((field) => field.element.contains(element));
  }

  private onInput(target: HTMLElement): void {
    const field = this.fieldAround(target);
    if (!field) {
      const preset = (target as HTMLSelectElement).selectedOptions?.[0]?.dataset.set;
      if (preset) this.replaceInputs(asInputs(JSON.parse(preset)));
      return;
    }
    if (field.kind === "rows" && target.matches("textarea")) this.redrawRows(field);
    else if (field.kind === "rows") field.text = rowsAsText(field);
    this.edited(field);
  }

  private onPress(pressed: HTMLElement): void {
    const { dataset } = pressed;
    const field = this.fieldAround(pressed);
    if (field && dataset.step) {
      field.step(Number(dataset.step));
      this.edited(field);
    } else if (field && "roll" in dataset) {
      this.rolls.push(field.option);
      this.ask();
    } else if (field && pressRowButton(field, pressed)) {
      field.text = rowsAsText(field);
      this.edited(field);
    } else if (dataset.set) {
      this.replaceInputs(new Map([...this.inputs, ...asInputs(JSON.parse(dataset.set))]));
    } else if ("reset" in dataset) {
      one<HTMLFormElement>(this, "form").reset();
      this.replaceInputs(new Map());
    } else if ("share" in dataset) {
      const page = new URL(one<HTMLAnchorElement>(this, ".calc-title").href);
      page.search = this.query;
      void shareLink(page.href, document.title);
    } else if (dataset.copy) void copy(dataset.copy, "Copied");
    else if ("print" in dataset) printOnly(this);
  }

  private edited(field: Field): void {
    this.keep(field, field.text);
    this.justEdited.add(field.option);
    this.inputsChanged();
  }

  private keep(field: Field, text: string): void {
    if (text === field.default) this.inputs.delete(field.option);
    else this.inputs.set(field.option, text);
  }

  private redrawRows(field: Field): void {
    suspendRows(field);
    this.redraw.add(field.option);
  }

  private replaceInputs(inputs: Inputs): void {
    this.justEdited.clear();
    for (const field of this.fields) {
      const text = inputs.get(field.option) ?? field.default;
      const before = this.inputs.get(field.option) ?? field.default;
      if (field.kind === "rows" && text !== before) this.redrawRows(field);
      if (text !== field.default && text !== before) field.reveal();
      field.text = text;
      this.keep(field, text);
    }
    this.inputsChanged();
  }

  private inputsChanged(): void {
    this.edits++;
    if (!this.live) this.withdrawAnswer();
    this.ask();
    this.publishInputs();
  }

  private publishInputs(): void {
    if (this.hasAttribute("inputs")) this.setAttribute("inputs", this.query);
    else {
      // Changing the address costs more than most answers do, so a live answer goes first.
      if (!this.live) this.keepInAddress();
      clearTimeout(this.addressRetry);
      this.addressRetry = window.setTimeout(() => this.keepInAddress(), ADDRESS_RETRY_MS);
    }
    this.dispatchEvent(new Event("calc-change", { bubbles: true }));
  }

  /** The answer on show was for other inputs, and Python is not there to replace it at once. */
  private withdrawAnswer(): void {
    // Its room is kept, so that nothing slides under the player's next tap.
    const output = one(this, ".calc-output");
    output.style.minHeight = `${output.offsetHeight}px`;
    one(this, ".calc-headline").replaceChildren();
    one(this, ".calc-body").replaceChildren();
  }

  /** Keeps one question with Python at a time, and asks again if the inputs moved on. */
  private async ask(): Promise<void> {
    this.dataset.state = this.live ? "busy" : "loading";
    if (this.asking) return;
    this.asking = true;
    const status = one(this, ".calc-status");
    status.textContent = this.live ? "" : "Starting Python…";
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
      if (this.live) this.withdrawAnswer();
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
    const { edits } = this;
    const asked = new Map(this.inputs);
    const option = this.rolls.shift();
    const answer = await callPython<Answer>("widget", {
      calculator: this.calculator,
      texts: Object.fromEntries([...asked].map(([name, text]) => [name, [text]])),
      roll: option && { option, seed: rollSeed() },
      redraw: [...this.redraw],
      edited: [...this.justEdited],
    });
    this.live = true;
    // A refit suits only the inputs it was made for. If they moved on, the next question redoes it.
    const refitted = edits === this.edits ? answer.refitted : {};
    for (const [name, text] of asInputs({ ...refitted, ...answer.rolled })) {
      const field = this.fields.find((each) => each.option === name);
      // What the player typed over a roll in progress wins.
      if (!field || asked.get(name) !== this.inputs.get(name)) continue;
      field.text = text;
      this.keep(field, text);
      if (field.kind === "rows") this.redrawRows(field);
      this.publishInputs();
    }
    if (edits !== this.edits) return false;
    this.show(answer);
    return this.rolls.length === 0;
  }

  private show(answer: Answer): void {
    for (const field of this.fields) {
      const { option, element } = field;
      element.hidden = answer.hidden.includes(option);
      if (option in answer.picked) field.text = answer.picked[option];
      if (option in answer.hints) field.showHints(answer.hints[option]);
      if (option in answer.rows) drawRows(field, answer.rows[option]);
      field.showError(answer.errors[option] ?? "");
      const roll = element.querySelector<HTMLButtonElement>("[data-roll]");
      if (roll) roll.disabled = answer.rollable?.includes(option) === false;
    }
    this.redraw.clear();
    this.justEdited.clear();
    for (const section of all(this, ".calc-section")) {
      section.hidden = !section.querySelector(".calc-field:not([hidden])");
    }
    one(this, ".calc-output").style.minHeight = "";
    one(this, ".calc-headline").innerHTML = answer.headline;
    replaceKeepingPlace(one(this, ".calc-body"), answer.body);
  }
}

function asInputs(texts: Texts): Inputs {
  return new Map(Object.entries(texts).map(([option, lines]) => [option, lines.join("\n")]));
}

/** A button or fold inside the answer is redrawn with it, and should stay focused or open. */
function replaceKeepingPlace(body: HTMLElement, html: string): void {
  const controls = () => all(body, "button, summary, [tabindex]");
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  const open = all<HTMLDetailsElement>(body, "details").map((fold) => fold.open);
  body.innerHTML = html;
  for (const [index, fold] of all<HTMLDetailsElement>(body, "details").entries()) {
    fold.open = open[index] ?? fold.open;
  }
  controls()[focused]?.focus({ preventScroll: true });
}

function explain(error: unknown): string {
  if (error instanceof StartError) {
    return `Python could not start (${error.message}). Its first start needs a connection. `;
  }
  console.error(error);
  return "The calculator failed on these inputs, which is a fault in Tableside. ";
}
