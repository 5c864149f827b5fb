// What the tracker's screen is drawn from. A reopened page shows its last drawing only while all
// of this is unchanged, so anything else that Python reads to draw belongs here.
import { tableRules } from "../table/in-tracker";
import { onTableChange } from "../table/store";
import type { Inputs } from "./protocol";
import { saved } from "./saved";

/** Where `tracker-wide.css` sets a creature beside the order. */
const wide = matchMedia("(min-width: 45em) and (min-height: 32em)");

export function inputs(): Inputs {
  return { save: saved.text, kept: saved.keptNames(), wide: wide.matches, table: tableRules() };
}

export function onInputsChange(listener: () => void): void {
  saved.onChange(listener);
  onTableChange(listener);
  wide.addEventListener("change", listener);
}
