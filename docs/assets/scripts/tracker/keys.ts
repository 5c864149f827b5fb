// A key presses the tracker's button that names it in `aria-keyshortcuts`.
import { all } from "../core/dom";
import { isTyping } from "./keyboard";

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = { Control: ctrlKey, Meta: metaKey, Alt: altKey, Shift: shiftKey };
  const names = Object.entries(held).flatMap(([name, down]) => (down ? [name] : []));
  return [...names, key?.toUpperCase()].join("+");
}

// Captured, because the theme takes N for a step to the next page.
addEventListener(
  "keydown",
  (event) => {
    const tracker = document.querySelector("tableside-tracker");
    if (!tracker || isTyping() || document.querySelector("dialog:modal")) return;
    const name = nameOf(event);
    const named = all(tracker, "[aria-keyshortcuts]").find((each) =>
      each.getAttribute("aria-keyshortcuts")?.split(" ").includes(name),
    );
    if (!named && name !== "N") return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down would run through a whole round.
    if (!event.repeat) named?.click();
  },
  { capture: true },
);
