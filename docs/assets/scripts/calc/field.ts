import { all, one } from "../core/dom";
import type { Hint } from "./protocol";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** One option of a calculator: its controls, read and written as text. */
export class Field {
  readonly option: string;
  readonly default: string;
  readonly kind: "flag" | "choices" | "readingchoices" | "rows" | "single";
  private readonly controls: Control[];

  constructor(readonly element: HTMLElement) {
    this.option = element.dataset.option ?? "";
    this.default = element.dataset.default ?? "";
    this.controls = all<Control>(element, "[name]");
    const kinds = ["flag", "choices", "readingchoices", "rows"] as const;
    this.kind = kinds.find((kind) => element.matches(`.calc-field--${kind}`)) ?? "single";
  }

  get label(): string {
    const caption = one(this.element, "legend, label.ts-tick > span, label[for]");
    return caption.firstChild?.textContent ?? this.option;
  }

  get text(): string {
    if (this.kind === "readingchoices") {
      return this.controls.flatMap((menu) => menu.value || []).join(",");
    }
    if (this.kind === "flag") return this.boxes[0].checked ? "1" : "0";
    if (this.kind !== "choices") return this.controls[0].value;
    return this.boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(",");
  }

  set text(text: string) {
    if (this.kind === "flag") this.boxes[0].checked = text !== "0";
    else if (this.kind === "readingchoices") this.pickReadings(text.split(","));
    else if (this.kind !== "choices") this.controls[0].value = text;
    else for (const box of this.boxes) box.checked = text.split(",").includes(box.value);
  }

  /** The text that a link's values for this option stand for. */
  joined(values: string[]): string {
    if (this.kind === "rows") return values.join("\n");
    const isList = this.element.matches(".calc-field--numbers, .calc-field--faces");
    return isList || this.kind.endsWith("choices") ? values.join(",") : values[values.length - 1];
  }

  /** A source's text for this field. A table has readings for other calculators too. */
  usable(text: string): string {
    if (this.kind !== "readingchoices") return text;
    const given = text.split(",");
    const offered = all<HTMLOptionElement>(this.element, "option").map(({ value }) => value);
    return offered.filter((value) => value && given.includes(value)).join(",");
  }

  /** A text of this field as its controls would show it. */
  inWords(text: string): string {
    if (this.kind === "flag") return text === "0" ? "no" : "yes";
    const options = all<HTMLOptionElement>(this.element, "option");
    const shown = (value: string) => options.find((each) => each.value === value)?.text ?? value;
    return text ? text.split(",").map(shown).join(", ") : "none";
  }

  /** A line under a dice box. */
  showNote(text: string, ...controls: Node[]): void {
    this.element.querySelector(".calc-note")?.replaceChildren(...(text ? [text] : []), ...controls);
  }

  /** A blank box shows, faintly, the number that it counts as. */
  showInEffect(number: number | undefined): void {
    if (!this.element.querySelector(".calc-stepper")) return;
    this.boxes[0].placeholder = String(number ?? "");
  }

  /** Opens the folded section that holds it, so that no input works unseen. */
  reveal(): void {
    const section = this.element.closest<HTMLDetailsElement>(".calc-section");
    if (section) section.open = true;
  }

  get error(): string {
    return one(this.element, ".calc-error").textContent ?? "";
  }

  showError(message: string): void {
    const line = one(this.element, ".calc-error");
    if (line.textContent === message) return;
    line.textContent = message;
    for (const control of this.controls) control.setAttribute("aria-invalid", String(!!message));
    if (message) this.reveal();
  }

  /** What is picked always stays usable, so that it can be unpicked. */
  showHints(hints: Record<string, Hint | undefined>): void {
    for (const box of this.kind === "choices" ? this.boxes : []) {
      const hint = hints[box.value];
      const label = box.parentElement as HTMLElement;
      box.disabled = !!hint?.disabled && !box.checked;
      label.hidden = !!hint?.hidden && !box.checked;
      setText(one(label, "small"), hint?.note ?? "");
    }
    for (const option of all<HTMLOptionElement>(this.element, "option[data-label]")) {
      const hint = hints[option.value];
      option.disabled = !!hint?.disabled && !option.selected;
      option.hidden = !!hint?.hidden && !option.selected;
      setText(option, [option.dataset.label, hint?.note].filter(Boolean).join(" · "));
    }
  }

  /**
   * Moves a number by a stepper's button, and returns whether it could. A box that is blank or
   * holds more than digits needs `inEffect` from Python, which is null if it has no number.
   */
  step(by: number, inEffect?: number | null): boolean {
    const { least, most } = one(this.element, ".calc-stepper").dataset;
    const text = this.text.trim();
    let from = /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : inEffect;
    if (from === null && !text) from = Number(this.default);
    if (from === null || from === undefined) return false;
    const next = Math.round((from + by) * 1e6) / 1e6;
    this.text = String(Math.min(Number(most), Math.max(Number(least), next)));
    return true;
  }

  private pickReadings(picked: string[]): void {
    for (const menu of this.controls as HTMLSelectElement[]) {
      const option = [...menu.options].find(({ value }) => value && picked.includes(value));
      menu.value = option?.value ?? "";
      const words = one(menu.closest("div") as HTMLElement, ".calc-help");
      setText(words, menu.selectedOptions[0].dataset.says ?? "");
    }
  }

  private get boxes(): HTMLInputElement[] {
    return this.controls as HTMLInputElement[];
  }
}

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
