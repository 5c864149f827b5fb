// Back, Forward and a reload return to the place: how far down the page was, and what was unfolded.
import { all, one } from "./dom";
import { isArriving, onAddress, onPage } from "./material";
import { rewriteEntry } from "./site";

/** A button that folds or unfolds a part of the page says so with `data-fold`. */
const FOLDS = ".ts-page :is(details, [data-fold])";
const AT_REST_MS = 100;

interface Place {
  y: number;
  open: string[];
}

/** The place being returned to. Pins and answers arrive late, so it is held as the page grows. */
let held: { y: number; open: Set<string>; reached?: number; height?: number } | undefined;
let address = location.href;
let timer = 0;

/** By name and not by position, since some folds are drawn later than others. */
function folds(): [string, HTMLElement][] {
  const seen = new Map<string, number>();
  return all(document, FOLDS).map((fold) => {
    const name = fold.id || (fold.querySelector("summary") ?? fold).textContent?.slice(0, 60) || "";
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${name} ${seen.get(name)}`, fold];
  });
}

function isOpen(fold: HTMLElement): boolean {
  return fold.matches("[open], [aria-pressed=true]");
}

function record(): void {
  clearTimeout(timer);
  if (held || isArriving()) return;
  const open = folds().flatMap(([name, fold]) => (isOpen(fold) ? [name] : []));
  const place: Place = { y: scrollY, open };
  const same = history.state?.y === place.y && String(history.state.open) === String(open);
  if (!same) rewriteEntry(place);
  address = location.href;
}

function recordSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(record, AT_REST_MS);
}

function hold(): void {
  const { y, open }: Partial<Place> = history.state ?? {};
  held = y === undefined ? undefined : { y, open: new Set(open) };
  // Features draw their part of the page first.
  queueMicrotask(returnToPlace);
}

function returnToPlace(): void {
  const place = held;
  if (!place) return;
  for (const [name, fold] of folds()) {
    if (!place.open.delete(name) || isOpen(fold)) continue;
    if (fold instanceof HTMLDetailsElement) fold.open = true;
    else fold.click();
  }
  scrollTo({ top: place.y, behavior: "instant" });
  held = { ...place, reached: scrollY, height: document.body.scrollHeight };
}

function onScroll(): void {
  // A page that changes its height may scroll by itself. Any other scroll is the reader's.
  if (held && held.height !== document.body.scrollHeight) returnToPlace();
  else if (held?.reached !== scrollY) held = undefined;
  recordSoon();
}

function onAct(): void {
  held = undefined;
  // At once, because a link is about to leave this entry, and again for what the act unfolds.
  record();
  recordSoon();
}

const growth = new ResizeObserver(returnToPlace);
onPage(() => {
  growth.disconnect();
  growth.observe(one(document, ".ts-page"));
  hold();
});
onAddress(() => {
  clearTimeout(timer);
  held = undefined;
  // A link to the heading that the address already names steps back to the same address.
  if (!isArriving() && address !== location.href) hold();
  address = location.href;
});
addEventListener("scroll", onScroll, { passive: true });
addEventListener("click", onAct, true);
addEventListener("input", () => (held = undefined), true);
addEventListener("toggle", recordSoon, true);
// An iPhone gives no notice before it unloads a page, but it does when it hides one.
document.addEventListener("visibilitychange", record);
addEventListener("beforeunload", record);
