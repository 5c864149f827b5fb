// Makes room for a phone's keyboard, which covers the page instead of shortening it.
import { headerBottom } from "../core/material";

/** Less than any keyboard, and more than the browser's own bars as they slide in and out. */
const KEYBOARD_PX = 140;
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio]), [contenteditable]";

let tallest = { width: innerWidth, height: innerHeight };

export function isTyping(): boolean {
  return document.activeElement?.matches(TYPED_IN) === true;
}

function makeRoom(): void {
  const same = tallest.width === innerWidth;
  tallest = { width: innerWidth, height: Math.max(innerHeight, same ? tallest.height : 0) };
  const tracker = document.querySelector<HTMLElement>("tableside-tracker");
  if (!tracker || !visualViewport) return;
  const { height, scale, offsetTop } = visualViewport;
  const field = isTyping() && tracker.contains(document.activeElement);
  // It ends when the keyboard goes and not with the focus, so nothing moves in the middle of a tap.
  const isUp = tallest.height - height * scale > KEYBOARD_PX;
  const covered = isUp && (field || tracker.hasAttribute("data-keyboard"));
  if (!tracker.toggleAttribute("data-keyboard", covered)) return;
  tracker.style.setProperty("--tracker-visible", `${height}px`);
  tracker.style.setProperty("--tracker-visible-top", `${offsetTop}px`);
}

function revealField(): void {
  makeRoom();
  const field = document.querySelector("tableside-tracker[data-keyboard] :focus");
  if (!field || !isTyping() || !visualViewport) return;
  if (field.closest("dialog")) {
    field.scrollIntoView({ block: "nearest" });
    return;
  }
  // Not `scrollIntoView`, which takes what lies behind the keyboard to be in view.
  const box = field.getBoundingClientRect();
  const top = Math.max(visualViewport.offsetTop, headerBottom());
  const bottom = visualViewport.offsetTop + visualViewport.height;
  if (box.top >= top && box.bottom <= bottom) return;
  scrollBy({ top: box.top - top - (bottom - top - box.height) / 3, behavior: "instant" });
}

visualViewport?.addEventListener("resize", revealField);
visualViewport?.addEventListener("scroll", makeRoom);
addEventListener("focusin", revealField);
