// A link to a rule shows that rule in place: on a tap, on Enter, or under a resting mouse.
import { onAddress } from "../core/material";
import { navigate } from "../core/site";
import { bookOf } from "./rule-text";
import { Sheet, type Shown } from "./sheet";

const HOVER_MS = 350;
/** Where `preview.css` sets the preview beside its link. */
const wide = matchMedia("(min-width: 45em) and (min-height: 35em)");
const sheet = new Sheet();
let hoverTimer = 0;
/** Counts requests, so that a slow download cannot open a preview that is no longer wanted. */
let wanted = 0;

function ruleLink({ target }: Event): HTMLAnchorElement | null {
  return target instanceof Element ? target.closest("a[data-rule]") : null;
}

async function find(id: string): Promise<Shown | undefined> {
  const book = await bookOf(id).catch(() => undefined);
  const rule = book?.rules[id];
  return book && rule && { id, book, rule };
}

async function preview(link: HTMLAnchorElement, hold: boolean): Promise<void> {
  const request = ++wanted;
  const shown = await find(link.dataset.rule ?? "");
  if (request !== wanted) return;
  if (shown) sheet.open(shown, link, hold);
  else if (hold) navigate(link.href);
}

function dismiss(): void {
  wanted++;
  clearTimeout(hoverTimer);
  sheet.dialog.close();
}

// Captured, so that the theme's instant navigation does not see the click.
addEventListener(
  "click",
  (event) => {
    const link = ruleLink(event);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    clearTimeout(hoverTimer);
    void preview(link, true);
  },
  { capture: true },
);

addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse" || !wide.matches || sheet.held) return;
  clearTimeout(hoverTimer);
  if (sheet.dialog.contains(event.target as Node)) return;
  const link = ruleLink(event);
  hoverTimer = window.setTimeout(() => {
    if (link) void preview(link, false);
    else if (!sheet.held) dismiss();
  }, HOVER_MS);
});

addEventListener("keydown", ({ key }) => key === "Escape" && !sheet.held && dismiss());
addEventListener("scroll", () => sheet.dialog.open && !sheet.held && dismiss(), { passive: true });
onAddress(dismiss);
