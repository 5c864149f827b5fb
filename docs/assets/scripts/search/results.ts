import { emblem, make } from "../core/dom";
import { root } from "../core/site";
import type { BaseGame } from "./base-game";
import type { Entry } from "./entries";

const DICE = /^\d*d\d+(\s*[-+−]\s*(\d*d)?\d+)*$/i;

/** A result: the name, whose it is, and the line that is often the whole answer. */
export function resultLink(entry: Entry, owner: string | undefined, standing: string): HTMLElement {
  const within = entry.within && `in ${entry.within}`;
  const parts =
    entry.label === "Not defined" ? ["Not defined by the book"] : [entry.label, standing || within];
  const origin = parts.filter(Boolean).join(" · ");
  const link = make(
    "a",
    { href: new URL(entry.address, root).href },
    emblem(entry.address),
    make("strong", {}, entry.name),
    " ",
    owner ? make("span", { className: "ts-tag" }, owner) : "",
    " ",
    make("small", {}, origin),
    " ",
    make("span", { className: "finder-lead" }, entry.lead),
  );
  link.dataset.accent = entry.book || "dice";
  return link;
}

/** For a query that is dice, such as "2d6+3". */
export function rollButtons(query: string): HTMLElement[] {
  if (!DICE.test(query)) return [];
  const roll = make(
    "button",
    { type: "button", className: "ts-button ts-button--primary" },
    `Roll ${query}`,
  );
  roll.dataset.dice = query;
  return [roll];
}

/** For a rule of the game that `book` builds on, whether it holds there as it stands. */
export function standingIn(book: string, title: string, entry: Entry, baseGame: BaseGame): string {
  if (entry.kind !== "rule" || !baseGame.underlies(entry, book)) return "";
  const changers = baseGame.changersOf(entry, book).map(({ name }) => name);
  return changers.length
    ? `${title} changes it: see ${changers.join(", ")}`
    : `applies in ${title}`;
}
