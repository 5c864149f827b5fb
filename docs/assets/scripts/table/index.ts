import { all } from "../core/dom";
import { onPage } from "../core/site";
import { isLive, live } from "./live";
import { showTableOn } from "./on-rules";
import { followReadings } from "./on-rulings";
import { showOurRules, showSummary } from "./our-rules";
import { showTablePage } from "./page";
import "./source";

/** Pins go on a page first, so a change of table leaves alone one that is not set up yet. */
const setUpPages = new WeakSet<Element>();

live(document.documentElement, (table) => {
  document.documentElement.toggleAttribute("data-table", !!table);
  const page = document.querySelector<HTMLElement>(".ts-page");
  if (table && page && setUpPages.has(page)) showTableOn(page);
});

function showName(element: HTMLElement): void {
  const fallback = element.textContent;
  live(element, (table) => {
    element.textContent = table ? `Playing: ${table.name}` : fallback;
  });
}

onPage(() => {
  const [page] = all(document, ".ts-page");
  if (!page || setUpPages.has(page)) return;
  setUpPages.add(page);
  if (document.documentElement.hasAttribute("data-table")) showTableOn(page);
  followReadings(page);
  all(page, ".table-page").forEach(showTablePage);
  all(page, ".our-rules").forEach(showOurRules);
  all(page, "[data-our-rules]").forEach(showSummary);
  for (const each of all(document, "[data-table-name]")) if (!isLive(each)) showName(each);
});
