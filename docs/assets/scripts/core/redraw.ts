import morphdom from "morphdom";
import { all, make } from "./dom";

/** As setting `innerHTML`, but what stays as it was is not styled and laid out again. */
export function redraw(element: HTMLElement, html: string): void {
  morphdom(element, make("div", { innerHTML: html }), {
    childrenOnly: true,
    // Equal markup can still hide a value that was typed, so controls are always visited.
    onBeforeElUpdated: (from, to) => !from.isEqualNode(to) || from.matches("[name], :has([name])"),
  });
  showFirstOptions(element);
}

/** Where no option is marked as selected, morphdom shows none instead of the first. */
export function showFirstOptions(element: HTMLElement): void {
  for (const menu of all<HTMLSelectElement>(element, "select")) {
    if (menu.selectedIndex < 0) menu.selectedIndex = 0;
  }
}
