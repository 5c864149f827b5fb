// The one notice that offers to take a change back.
import { all, button, make } from "./dom";
import { onDialogClose } from "./opening";
import { onPage } from "./site";
import { lastTapHeight } from "./taps";

const SHOWN_FOR_MS = 15_000;

/** Oldest first. Only the newest is on show, and undoing it brings up the one before. */
let offers: { text: string; undo(): void }[] = [];
let timer = 0;

const words = make("span", { role: "status" });
const undoButton = button("Undo", () => {
  const offer = offers.pop();
  draw();
  offer?.undo();
});
const dismiss = Object.assign(button("✕", withdrawUndo), { ariaLabel: "Dismiss" });
const notice = make("div", { className: "ts-undo" }, words, undoButton, dismiss);

/**
 * Call it once the change is made, with a few words that say what happened: "Removed Prone".
 * The notice keeps to the half of the screen away from `place`, or else from the latest tap.
 */
export function offerUndo(text: string, undo: () => void, place?: Element): void {
  offers.push({ text, undo });
  const height = place?.getBoundingClientRect().top ?? lastTapHeight() ?? 0;
  notice.dataset.edge = height > innerHeight / 2 ? "top" : "bottom";
  draw();
  // The control that had the focus went with the change, and a keyboard needs somewhere to be.
  if (document.activeElement === document.body) undoButton.focus({ preventScroll: true });
}

/** Ends the offers, for when later changes have made them wrong. */
export function withdrawUndo(): void {
  offers = [];
  draw();
}

function draw(): void {
  clearTimeout(timer);
  const offer = offers.at(-1);
  if (offer) {
    // Nothing outside a modal dialog can be pressed.
    const host = all(document, "dialog:modal").at(-1) ?? document.body;
    if (notice.parentElement !== host) host.append(notice);
    words.textContent = offer.text;
    timer = window.setTimeout(expire, SHOWN_FOR_MS);
  } else notice.remove();
}

function expire(): void {
  if (notice.matches(":has(:focus-visible)")) draw();
  else withdrawUndo();
}

onDialogClose(document.body, draw);
onPage(withdrawUndo);
