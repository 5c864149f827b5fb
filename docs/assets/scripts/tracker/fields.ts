// Reading the controls that go with an action, and the buttons that type into them.
import { all, one } from "../core/dom";
import type { Fields } from "./protocol";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const MOST_DIGITS = 5;

export function controlsAround(source: Element): Control[] {
  const elsewhere = document.getElementById(source.getAttribute("data-fields-of") ?? "");
  const scope = (elsewhere ?? source).closest("[data-fields]");
  return scope ? all<Control>(scope, "[name]") : [];
}

/** `null` for a box that is not ticked. */
export function textOf(control: Control): string | null {
  const unticked = control instanceof HTMLInputElement && control.type === "checkbox";
  return unticked && !control.checked ? null : control.value;
}

export function fieldsOf(controls: Control[]): Fields {
  const fields: Fields = {};
  for (const control of controls) {
    const text = textOf(control);
    fields[control.name] = [...(fields[control.name] ?? []), ...(text === null ? [] : [text])];
  }
  return fields;
}

/** Returns whether the button was a key of the keypad or one end of a stepper. */
export function typeWith(button: HTMLElement): boolean {
  const { key, step } = button.dataset;
  if (key === undefined && step === undefined) return false;
  const holder = button.closest(".tracker-keypad, .calc-stepper") as HTMLElement;
  const box = one<HTMLInputElement>(holder, "input");
  if (step) {
    const next = (Number(box.value.replace("−", "-")) || 0) + Number(step);
    const { least, most } = holder.dataset;
    box.value = String(Math.min(Number(most), Math.max(Number(least), next)));
  } else if (key === "clear") box.value = "";
  else if (key === "back") box.value = box.value.slice(0, -1);
  else box.value = (box.value + key).slice(0, box.maxLength > 0 ? box.maxLength : MOST_DIGITS);
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Where a group allows one tick, clears the others. Returns the boxes that it changed. */
export function untickOthers(ticked: Element): HTMLInputElement[] {
  const group = ticked.closest("[data-one-of]");
  const others = group ? all<HTMLInputElement>(group, ":checked") : [];
  for (const box of others) box.checked = box === ticked;
  return others;
}

/** Goes on to the next initiative box of the same kind. Returns whether there is one. */
export function focusNextRoll(box: HTMLInputElement): boolean {
  const boxes = all<HTMLInputElement>(document, `.tracker-rolls [name=${box.name}]`);
  const next = boxes[boxes.indexOf(box) + 1];
  next?.scrollIntoView({ block: "nearest" });
  next?.focus();
  next?.select();
  return next !== undefined;
}
