// All that the scripts know of Material for MkDocs: its streams, its markup and its habits with
// history. Another theme needs another version of this file, and of no other.
import { one } from "./dom";

interface Stream<T> {
  subscribe(listener: (value: T) => void): unknown;
  next(value: T): void;
}
declare const document$: Stream<Document>;
declare const location$: Stream<URL>;
declare function __md_get(key: string): { index?: number } | null;
declare function __md_set(key: string, value: object): void;
/** From `build/theme/partials/scheme.html`. */
declare function showScheme(choice: number): void;

export const SEARCH_RESULTS = "[data-md-component=search-result]";
/** The class that gives an element outside the page the styles of the page's text. */
export const PROSE = "md-typeset";

const header = one(document, "[data-md-component=header]");
const samePageListeners: ((address: URL) => void)[] = [];
const writeListeners: (() => void)[] = [];
let isOwnStep = () => false;
let path = location.pathname;
/** Material fetches the page at its first change of address, even if it is the same page. */
let moved = false;
let arriving = false;
let mounted = false;

/** Runs now and after each navigation, which swaps the page without reloading scripts. */
export function onPage(setUp: () => void): void {
  document$.subscribe(setUp);
}

/** Runs when a link or a step in history changes the address, before any new page arrives. */
export function onAddress(listener: () => void): void {
  location$.subscribe(listener);
}

/** Runs when a link or a step in history changes the address but not the page. */
export function onSamePage(listener: (address: URL) => void): void {
  samePageListeners.push(listener);
}

/** Runs after a script rewrites the current entry in history. */
export function onHistoryWrite(listener: () => void): void {
  writeListeners.push(listener);
}

/** `claim` is asked at each change of address. If it says yes, nothing else hears of the change. */
export function claimSteps(claim: () => boolean): void {
  isOwnStep = claim;
}

/** The address has moved on, and the page on show is about to be replaced. */
export function isArriving(): boolean {
  return arriving;
}

/** The reader's choice of light or dark, as a number, stored where the theme's own switch has it. */
export const schemeChoice = {
  read: () => __md_get("__palette")?.index ?? 0,
  keep: (index: number) => __md_set("__palette", { index }),
  show: (index: number) => showScheme(index),
};

export function headerBottom(): number {
  return header.getBoundingClientRect().bottom;
}

/** Goes to one of the site's own pages and keeps the scripts running, even without the sitemap. */
export function swapPage(address: URL): void {
  if (address.href !== location.href) history.pushState(null, "", address);
  location$.next(address);
}

const changeAddress = location$.next.bind(location$);
location$.next = (address) => {
  if (isOwnStep()) return;
  const samePage = address.pathname === path;
  arriving ||= !samePage || !moved;
  moved = true;
  path = address.pathname;
  changeAddress(address);
  for (const listener of samePage ? samePageListeners : []) {
    // Material is still on its way to a heading. A new query cannot wait: an answer arriving
    // meanwhile would write its own inputs over it.
    if (address.hash) setTimeout(listener, 0, address);
    else listener(address);
  }
};

// Material mounts the header again for each page and never lets go of the earlier mounts. The
// header outlives navigation, so its marker is hidden while the later pages are set up.
const showPage = document$.next.bind(document$);
document$.next = (page) => {
  if (arriving) goToHeading();
  arriving = false;
  if (mounted) header.removeAttribute("data-md-component");
  showPage(page);
  header.setAttribute("data-md-component", "header");
  mounted = true;
};

// Material takes any state for a place to return to, and then ignores the heading in the address.
// A widget on the arriving page may have stored something there already.
function goToHeading(): void {
  const { state } = history;
  if (!location.hash || !state || "y" in state) return;
  history.scrollRestoration = "auto";
  location.replace(location.href);
  history.scrollRestoration = "manual";
  replaceState(state, "");
}

// Material writes the scroll offset `{x, y}` over an entry's state, even while the old page is
// still on show. Those writes are dropped. `place.ts` stores the `y` that Material reads back.
const replaceState = history.replaceState.bind(history);
history.replaceState = (state, unused, address) => {
  if (state && "x" in state && address === undefined) return;
  replaceState(state, unused, address);
  for (const listener of writeListeners) listener();
};

// Material swaps no page when only the query changes, and takes a link that does so for a repeated
// click, which it undoes. Such links are followed here instead. On the document, this runs after
// the features' listeners on the window and before Material's on the body.
document.addEventListener(
  "click",
  (event) => {
    const link = (event.target as Element).closest?.("a");
    if (!link || link.origin !== location.origin || link.pathname !== location.pathname) return;
    if (link.hash || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    swapPage(new URL(link.href));
    scrollTo(0, 0);
  },
  { capture: true },
);

// When its sitemap arrives, Material handles the latest click again. The browser is already
// following that link, so the page would enter history twice. A click that is over names no link.
addEventListener("click", (event) => {
  if (!(event.target as Element).closest?.("a")) return;
  const { target } = event;
  Object.defineProperty(event, "target", { get: () => (event.eventPhase ? target : null) });
});

// Material would take "n" or "p" in a dialog for a step to another page.
document.addEventListener("keydown", (event) => {
  const inDialog = (event.target as Element).closest?.("dialog:modal");
  if (inDialog && /^[np,.]$/.test(event.key)) event.stopPropagation();
});
