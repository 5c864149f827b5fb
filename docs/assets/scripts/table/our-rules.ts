// The page of all that differs from the book, and its short form for a quick reference.
import { button, make } from "../core/dom";
import { root } from "../core/site";
import { ruleLink } from "./controls";
import { bookTitle, type Departure, departures } from "./departures";
import type { GameTable } from "./game-table";
import { live } from "./live";
import { markDepartures } from "./on-quick-reference";
import { shareTable } from "./sharing";
import { activeTable, OUR_RULES_PAGE, TABLE_PAGE } from "./store";

const HEADINGS = {
  own: "Rules of our own",
  option: "Optional rules in play",
  ruling: "How we read the book",
  note: "Notes",
};
/** Characters × points² that fit one sheet of A4 or Letter. A test prints real PDFs. */
const SHEET = 380_000;
/** An entry's last line and the gap after it, in characters. */
const ENTRY = 55;
const [SMALLEST_POINTS, LARGEST_POINTS] = [7, 11.5];
/** What a quick reference has room for, in characters. */
const LONGEST_SUMMARY = 420;

type Draw = (table: GameTable | undefined) => Promise<(Node | string)[]>;

/** Of two drawings that wait for downloads, only that of the latest table is shown. */
function drawLater(element: HTMLElement, draw: Draw, then?: () => void): void {
  live(element, async (table) => {
    const children = await draw(table).catch(() => ["This needs a connection once."]);
    if (table !== activeTable()) return;
    element.replaceChildren(...children);
    then?.();
  });
}

export function showOurRules(element: HTMLElement): void {
  let arrived = false;
  // The entry that the address names was not there when the browser looked for it.
  drawLater(element, wholePage, () => {
    if (!arrived)
      document.getElementById(location.hash.slice(1))?.scrollIntoView({ block: "center" });
    arrived = true;
  });
}

async function wholePage(table: GameTable | undefined): Promise<Node[]> {
  const setUp = (text: string) => make("a", { href: TABLE_PAGE, className: "ts-button" }, text);
  if (!table) {
    const none = "No table is in play on this device, so every book is played as it stands.";
    return [make("p", {}, none), setUp("Set up a table")];
  }
  const [title, found] = await Promise.all([bookTitle(table), departures(table)]);
  const book = title ?? table.book;
  const date = new Date(table.edited).toLocaleDateString(undefined, { dateStyle: "medium" });
  const print = button("Print", () => window.print());
  print.classList.add("ts-button--primary");
  const tools = [print, button("Share", () => shareTable(table)), setUp("Change")];
  if (title && !table.added) {
    const href = new URL(`${table.book}/quick-reference/`, root).href;
    tools.push(make("a", { href, className: "ts-button" }, "Quick reference"));
  }
  const rest = found.length ? "All else is by the book." : "So far, everything is by the book.";
  const sheet = make(
    "div",
    { className: "our-rules-sheet" },
    ...Object.entries(HEADINGS).flatMap(([kind, heading]) => {
      const entries = found.filter((each) => each.kind === kind).map(entry);
      return entries.length ? [make("h2", {}, heading), ...entries] : [];
    }),
  );
  fitToSheet(sheet, found);
  const lead = make("p", {}, make("b", {}, table.name), ` plays ${book}, as of ${date}. ${rest}`);
  const page = make("div", {}, lead, make("div", { className: "ts-actions" }, ...tools), sheet);
  page.dataset.accent = table.added ?? table.book;
  return [page];
}

function entry({ id, kind, title, text, about }: Departure): HTMLElement {
  const isTitle = about && (kind === "note" || kind === "option");
  const name = make("b", {}, isTitle ? ruleLink(about, title) : title);
  const where = about && !isTitle ? make("small", {}, ruleLink(about, about.name)) : "";
  const element = make("div", { id, className: "our-rule" }, name, " ", where, make("p", {}, text));
  element.dataset.kind = kind;
  return element;
}

/** Shrinks the print, and then drops the site's explanations. The table's own words all stay. */
function fitToSheet(sheet: HTMLElement, found: Departure[]): void {
  const points = (isPrinted: (each: Departure) => boolean) => {
    const sizes = found.map((each) => {
      const text = isPrinted(each) ? each.text.length + ENTRY * each.text.split("\n").length : 0;
      return each.title.length + (each.about?.name.length ?? 0) + ENTRY / 2 + text;
    });
    return Math.sqrt(SHEET / sizes.reduce((sum, size) => sum + size, 8 * ENTRY));
  };
  const isBrief = points(() => true) < SMALLEST_POINTS;
  const fitting = points(({ kind }) => !isBrief || kind === "own" || kind === "note");
  const size = Math.min(LARGEST_POINTS, Math.max(SMALLEST_POINTS, fitting));
  sheet.classList.toggle("our-rules-sheet--brief", isBrief);
  sheet.style.setProperty("--print-size", `${size.toFixed(1)}pt`);
}

/** Fills `<div data-our-rules="satora">` while a table for that book is active. */
export function showSummary(element: HTMLElement): void {
  drawLater(element, async (table) => {
    const isOurs = table && [table.book, table.added].includes(element.dataset.ourRules);
    const found = isOurs ? await departures(table) : [];
    const sheet = element.closest<HTMLElement>(".quick");
    if (sheet && table === activeTable()) await markDepartures(sheet, found);
    if (!isOurs) return [];
    const titles = found.map(({ kind, title }) => (kind === "note" ? `A note on ${title}` : title));
    const shown = titles.filter((_, at) => titles.slice(0, at + 1).join().length < LONGEST_SUMMARY);
    const more = titles.length - shown.length;
    const list = [...shown, ...(more ? [`${more} more`] : [])].join(" · ");
    const link = make("a", { href: OUR_RULES_PAGE }, `${table.name} differs:`);
    return list ? [make("p", { className: "table-summary" }, make("b", {}, link), " ", list)] : [];
  });
}
