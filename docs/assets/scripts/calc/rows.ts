// The row editor. Its rows mirror the text form, `name=Ada,modifier=3`, which holds the input.
import { all, one } from "../core/dom";
import type { Field } from "./field";

export function rowsAsText(field: Field): string {
  const lines = all(field.element, ".calc-row").map((row) => {
    const cells = all<HTMLInputElement>(row, "[data-column]");
    // A row left as it came is still a row. Python counts it, or asks for what it lacks.
    return cells.flatMap(cellAsText).join(",") || `${cells[0].dataset.column}=${cells[0].value}`;
  });
  return lines.join("\n");
}

function cellAsText(cell: HTMLInputElement): string[] {
  const text = cell.type === "checkbox" ? String(Number(cell.checked)) : cell.value.trim();
  if (text ? text === cell.dataset.default : !cell.hasAttribute("aria-required")) return [];
  return [`${cell.dataset.column}=${text.replace(/[\\,;]/g, "\\$&")}`];
}

/** Returns whether the button was one that changes the rows' text. */
export function pressRowButton(field: Field, button: HTMLElement): boolean {
  if ("addRow" in button.dataset) {
    const list = one(field.element, ".calc-rows");
    list.append(one<HTMLTemplateElement>(field.element, "template").content.cloneNode(true));
    one(list, ".calc-row:last-child [data-column]").focus();
    return true;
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
  // Stale dice are cleared while the player types in another cell, who should not notice.
  const cells = () => all<HTMLInputElement>(field.element, ".calc-rows [data-column]");
  const place = cells().indexOf(document.activeElement as HTMLInputElement);
  const caret = cells()[place]?.selectionStart;
  const folds = () => all<HTMLDetailsElement>(field.element, ".calc-row details");
  const open = folds().map((fold) => fold.open);
  Object.assign(one(field.element, ".calc-rows"), { innerHTML: html, inert: false });
  if (folds().length === open.length)
    for (const [n, fold] of folds().entries()) fold.open ||= open[n];
  cells()[place]?.focus({ preventScroll: true });
  if (typeof caret === "number") cells()[place]?.setSelectionRange(caret, caret);
  one(field.element, ".calc-buttons").inert = false;
}
