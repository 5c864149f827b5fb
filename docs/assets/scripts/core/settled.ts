// On a first visit the rule that was asked for has the phone and its signal to itself for a moment.
// The large downloads and the search index wait for this.
const READING_MS = 2500;

const loaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(undefined);
  else addEventListener("load", resolve);
});

const isRulesPage = !!document.querySelector(".ts-page[data-book]:not(:has([data-own-page]))");

/** Once the page has loaded and, on a rules page, its reader has acted or had time to read. */
export const settled = loaded.then(() => {
  if (!isRulesPage || navigator.serviceWorker?.controller) return;
  return new Promise((resolve) => {
    setTimeout(resolve, READING_MS);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, resolve, { once: true });
  });
});
