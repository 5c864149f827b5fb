// Printing one part of a page, and opening every fold, since paper cannot be unfolded.
import { all } from "./dom";

const ONLY = "ts-print-only";

let opened: HTMLDetailsElement[] = [];

/**
 * Prints `part` without the page around it. `print.css` hides the rest while `part` has the class
 * `ts-print-only`, which must therefore change nothing on screen.
 *
 * On Android `print()` returns and `afterprint` fires before the pages are drawn, and they are
 * drawn again for each change of paper. So the class stays until the reader is back on the page.
 */
export function printOnly(part: HTMLElement): void {
  for (const earlier of all(document, `.${ONLY}`)) earlier.classList.remove(ONLY);
  part.classList.add(ONLY);
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const finish = () => {
    part.classList.remove(ONLY);
    listening.abort();
  };
  addEventListener("pointerdown", finish, options);
  addEventListener("keydown", finish, options);
  // A mouse can reach the browser's own Print without a click on the page.
  addEventListener("afterprint", () => addEventListener("pointermove", finish, options), options);
  print();
}

addEventListener("beforeprint", () => {
  const closed = all<HTMLDetailsElement>(document, ".ts-page details:not([open], form *)");
  for (const fold of closed) fold.open = true;
  opened.push(...closed);
});

addEventListener("afterprint", () => {
  for (const fold of opened) fold.open = false;
  opened = [];
});
