import { all, one } from "../core/dom";
import type { Hint } from "./protocol";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** One option of a calculator: its controls, read and written as text. */
export class Field {
  readonly option: string;
  readonly default: string;
  readonly kind: "flag" | "choices" | "rows" | "single";
  private readonly controls: Control[];

  constructor(readonly element: HTMLElement) {
    this.option = element.dataset.option ?? "";
    this.default = element.dataset.default ?? "";
    this.controls = all<Control>(element, "[name]");
    const kinds = ["flag", "choices", "rows"] as const;
    this.kind = kinds.find((kind) => element.matches(`.calc-field--${kind}`)) ?? "single";
  }

  get text(): string {
    if (this.kind === "flag") return this.boxes[0].checked ? "1" : "0";
    if (this.kind !== "choices") return this.controls[0].value;
    return this.boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(",");
  }

  set text(text: string) {
    if (this.kind === "flag") this.boxes[0].checked = text !== "0";
    else if (this.kind !== "choices") this.controls[0].value = text;
    else for (const box of this.boxes) box.checked = text.split(",").includes(box.value);
  }

  /** The text that a link's values for this option stand for. */
  joined(values: string[]): string {
    if (this.kind === "rows") return values.join("\n");
    const isList = this.element.matches(".calc-field--numbers, .calc-field--faces");
    return isList || this.kind === "choices" ? values.join(",") : values[values.length - 1];
  }

  /** Opens the folded section that holds it, so that no input works unseen. */
  reveal(): void {
    const section = this.element.closest<HTMLDetailsElement>(".calc-section");
    if (section) section.open = true;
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

  /** Moves a number by a stepper's button. Text that is no number is left for its owner. */
  step(by: number): void {
    const { least, most } = one(this.element, ".calc-stepper").dataset;
    const typed = this.text.replace(/[−–]/, "-").replace(/\s/g, "");
    const next = Math.round((Number(typed) + by) * 1e6) / 1e6;
    if (Number.isNaN(next)) return;
    this.text = String(Math.min(Number(most), Math.max(Number(least), next)));
  }

  private get boxes(): HTMLInputElement[] {
    return this.controls as HTMLInputElement[];
  }
}

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
