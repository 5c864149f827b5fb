// What the tracker's screen is drawn from.
import { tableRules } from "../table/in-tracker";
import { onTableChange, tableStore } from "../table/store";
import type { Inputs } from "./protocol";
import { saved } from "./saved";

/** Where `tracker-wide.css` sets a creature beside the order. */
const wide = matchMedia("(min-width: 45em) and (min-height: 32em)");

export function inputs(): Inputs {
  return { save: saved.text, kept: saved.keptNames(), wide: wide.matches, table: tableRules() };
}

/**
 * The stored texts behind the inputs, in the order in which `docs/tracker.md` names them. A
 * reopened page shows its last drawing only while they are unchanged, so a new source belongs here.
 */
export function sources(): (string | null)[] {
  tableStore.save.follow();
  return [saved.text, tableStore.save.text];
}

export function onInputsChange(listener: () => void): void {
  saved.onChange(listener);
  onTableChange(listener);
  wide.addEventListener("change", listener);
}
