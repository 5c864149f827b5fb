// Material swaps no page when only the query changes, and takes a link that does so for a repeated
// click, which it undoes. Such links are followed here instead.
const listeners: ((address: URL) => void)[] = [];
let path = location.pathname;

/** Runs when a link or a step in history changes the address but not the page. */
export function onSamePage(listener: (address: URL) => void): void {
  listeners.push(listener);
}

location$.subscribe((address) => {
  const samePage = address.pathname === path;
  path = address.pathname;
  for (const listener of samePage ? listeners : []) {
    // Material is still on its way to a heading. A new query cannot wait: an answer arriving
    // meanwhile would write its own inputs over it.
    if (address.hash) setTimeout(listener, 0, address);
    else listener(address);
  }
});

addEventListener(
  "click",
  (event) => {
    const link = (event.target as Element).closest?.("a");
    if (!link || link.origin !== location.origin || link.pathname !== location.pathname) return;
    if (link.hash || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (link.href !== location.href) history.pushState(null, "", link.href);
    location$.next(new URL(link.href));
    scrollTo(0, 0);
  },
  { capture: true },
);
