// The row editor. Its rows mirror the text form, `name=Ada,modifier=3`, which holds the input.
import { all, one } from "../core/dom";
import type { Field } from "./field";

export function rowsAsText(field: Field): string {
  const lines = all(field.element, ".calc-row").map((row) =>
    all<HTMLInputElement>(row, "[data-column]").flatMap(cellAsText).join(","),
  );
  return lines.join("\n");
}

function cellAsText(cell: HTMLInputElement): string[] {
  const text = cell.type === "checkbox" ? String(Number(cell.checked)) : cell.value.trim();
  if (!text || text === cell.dataset.default) return [];
  return [`${cell.dataset.column}=${text.replace(/[\\,;]/g, "\\$&")}`];
}

/** Returns whether the button was one that changes the rows' text. */
export function pressRowButton(field: Field, button: HTMLElement): boolean {
  if ("addRow" in button.dataset) {
    const list = one(field.element, ".calc-rows");
    list.append(one<HTMLTemplateElement>(field.element, "template").content.cloneNode(true));
    one(list, ".calc-row:last-child [data-column]").focus();
    return false;
  }
  if ("removeRow" in button.dataset) {
    button.closest(".calc-row")?.remove();
    return true;
  }
  if (!("negate" in button.dataset)) return false;
  const box = one<HTMLInputElement>(button.parentElement as HTMLElement, "input");
  const [, sign, rest] = box.value.trim().match(/^([-−+]?)(.*)$/) ?? [];
  box.value = sign && sign !== "+" ? rest : `-${rest}`;
  if (!rest) box.focus();
  return true;
}

/** Rows that no longer mirror the text must not be edited, or they would overwrite it. */
export function suspendRows(field: Field): void {
  one(field.element, ".calc-rows").inert = true;
  one(field.element, ".calc-buttons").inert = true;
}

/** `null` means that the text cannot be shown as rows, so it is shown as it is. */
export function drawRows(field: Field, html: string | null): void {
  if (html === null) {
    one<HTMLDetailsElement>(field.element, ".calc-as-text").open = true;
    return;
  }
  Object.assign(one(field.element, ".calc-rows"), { innerHTML: html, inert: false });
  one(field.element, ".calc-buttons").inert = false;
}
