import { emblem, make } from "../core/dom";
import { root } from "../core/site";
import type { Entry } from "./entries";

/** A result: the name, whose it is, and the line that is often the whole answer. */
export function resultLink(entry: Entry, book: string | undefined): HTMLElement {
  const origin = [entry.label, entry.within && `in ${entry.within}`].filter(Boolean).join(" · ");
  const link = make(
    "a",
    { href: new URL(entry.address, root).href },
    emblem(entry.address),
    make("strong", {}, entry.name),
    " ",
    book ? make("span", { className: "ts-tag" }, book) : "",
    " ",
    make("small", {}, origin),
    " ",
    make("span", { className: "finder-lead" }, entry.lead),
  );
  link.dataset.accent = entry.book || "dice";
  return link;
}
