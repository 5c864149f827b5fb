// Tells the styles about an on-screen keyboard. Phones lay it over the page without resizing the
// page, so whatever sticks to the page's foot would lie beneath it.

/** A browser's own bars come and go too, but take less than this. */
const LOWEST_KEYBOARD = 140;
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

const html = document.documentElement;
const view = window.visualViewport as VisualViewport;
const listeners: ((field: HTMLElement) => void)[] = [];
/** The tallest that the view has been at this width, which is its height without a keyboard. */
let full = { width: 0, height: 0 };

/** Runs when the keyboard comes up, changes its height or moves on to another field. */
export function onKeyboard(listener: (field: HTMLElement) => void): void {
  listeners.push(listener);
}

/** Returns the field that the keyboard is up for. */
function measure(): HTMLElement | undefined {
  // Zooming in shrinks the view as well.
  const height = view.height * view.scale;
  const width = html.clientWidth;
  full = { width, height: Math.max(height, width === full.width ? full.height : innerHeight) };
  const field = document.activeElement as HTMLElement | null;
  const isUp =
    !!field?.matches(TYPED_IN) &&
    full.height - height > LOWEST_KEYBOARD &&
    matchMedia("(pointer: coarse)").matches;
  if (!isUp && !html.hasAttribute("data-keyboard")) return undefined;
  const covered = isUp ? Math.max(0, innerHeight - view.height - view.offsetTop) : 0;
  html.toggleAttribute("data-keyboard", isUp);
  html.style.setProperty("--ts-keyboard-height", `${covered}px`);
  html.style.setProperty("--ts-visible-height", `${view.height}px`);
  return isUp && field ? field : undefined;
}

function announce(): void {
  const field = measure();
  if (field) for (const listener of listeners) listener(field);
}

view.addEventListener("resize", announce);
view.addEventListener("scroll", measure);
// A press on a button takes the focus, and the button must not move before it is released. So
// only the resize that follows ends the keyboard.
addEventListener("focusin", ({ target }) => (target as Element).matches(TYPED_IN) && announce());
requestAnimationFrame(measure);
