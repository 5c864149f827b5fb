// The card as Python drew it, and what is typed into it.
import { Field } from "../calc/field";
import { all, make } from "../core/dom";
import { redraw } from "../core/redraw";

/** What the player said about the target. It outlasts a redraw and the closing of the card. */
const target = new Map<string, string>();

export class Face {
  readonly element = make("div", { className: "pc-face" });
  private html = "";
  private targetFields: Field[] = [];

  constructor() {
    this.element.addEventListener("input", () => this.noteTarget());
  }

  /** Keeps the focus, a half-typed amount and the target's fold as they are. */
  draw(html: string): void {
    if (html === this.html) return;
    const { element } = this;
    const focused = element.contains(document.activeElement) && identity(document.activeElement);
    const amount = this.box("amount")?.value ?? "";
    const isUnfolded = !!element.querySelector(".pc-target details[open]");
    this.html = html;
    redraw(element, html);
    this.targetFields = all(element, ".pc-target .calc-field").map((each) => new Field(each));
    for (const field of this.targetFields) field.text = target.get(field.option) ?? field.default;
    this.sumUpTarget();
    for (const fold of all<HTMLDetailsElement>(element, ".pc-target details"))
      fold.open = isUnfolded;
    for (const box of all<HTMLInputElement>(element, "[name=amount]")) box.value = amount;
    if (!focused) return;
    const same = all(element, "button, input, select, a").find(
      (each) => identity(each) === focused,
    );
    (same ?? element.querySelector<HTMLElement>(".pc-picker summary"))?.focus({
      preventScroll: true,
    });
  }

  /** Shows something else in the card's place. */
  say(...content: (Node | string)[]): void {
    this.html = "";
    this.targetFields = [];
    this.element.replaceChildren(...content);
  }

  /** Another character has another target. */
  forgetTarget(): void {
    target.clear();
  }

  box(name: string): HTMLInputElement | null {
    return this.element.querySelector(`[name="${name}"]`);
  }

  /** What its boxes hold, by name. */
  texts(): Record<string, string> {
    const own = all<HTMLInputElement>(this.element, ".pc-state [name]").map((box) => [
      box.name,
      box.type === "checkbox" ? String(Number(box.checked)) : box.value,
    ]);
    return Object.fromEntries([...own, ...this.targetFields.map((f) => [f.option, f.text])]);
  }

  /** A hit's amount, type and circumstances are used once. */
  clearHit(): void {
    for (const box of all<HTMLInputElement>(this.element, ".pc-changes [name]")) {
      if (box.type === "checkbox") box.checked = box.defaultChecked;
      else box.value = "";
    }
  }

  private noteTarget(): void {
    for (const { option, text } of this.targetFields) target.set(option, text);
    this.sumUpTarget();
  }

  /** The fold names what is set inside it, so that nothing alters a roll unseen. */
  private sumUpTarget(): void {
    const summary = this.element.querySelector<HTMLElement>(".pc-target summary");
    const set = this.targetFields.filter(
      (field) => field.text !== field.default && field.element.closest("details"),
    );
    const words = set.map((field) =>
      field.kind === "flag" ? field.label : `${field.label}: ${field.inWords(field.text)}`,
    );
    summary?.querySelector(".pc-target-set")?.remove();
    summary?.append(make("span", { className: "pc-target-set" }, words.join(" · ")));
  }
}

/** The same for a control before and after a redraw. */
function identity(control: Element | null): string {
  if (control?.matches(".pc-pip")) return control.ariaLabel ?? "";
  const marks = ["data-do", "name", "href"].map((name) => control?.getAttribute(name) ?? "");
  return (
    marks.join("") + (control?.matches("[type=checkbox]") ? control.getAttribute("value") : "")
  );
}
