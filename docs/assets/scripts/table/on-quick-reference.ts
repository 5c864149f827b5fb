// A quick reference quotes the book, so each line that a table plays otherwise says so.
import { all, make, one } from "../core/dom";
import { type Book, bookOf } from "../preview/rule-text";
import type { Departure } from "./departures";

/** What one sheet of paper has room for, in marks. */
const MOST_MARKS = 8;

export async function markDepartures(sheet: HTMLElement, found: Departure[]): Promise<void> {
  const lines = all(sheet, ".quick-rule");
  const ids = lines.map((line) => one(line, "[data-rule]").dataset.rule ?? "");
  const rules = found.length && ids.length ? (await bookOf(ids[0])).rules : {};
  const marks = lines.flatMap((line, place) => {
    const ours = found.filter((each) => bearsOn(each, ids[place], rules));
    return ours.map((each) => ({ line, words: inBrief(each) }));
  });
  for (const earlier of all(sheet, ".quick-ours")) earlier.remove();
  for (const { line, words } of marks.slice(0, MOST_MARKS)) {
    line.append(make("mark", { className: "quick-ours" }, `Our table: ${words}`));
  }
}

/** It is about the rule or one under it. An option also counts for a rule that points to those. */
function bearsOn({ kind, about }: Departure, id: string, rules: Book["rules"]): boolean {
  const linked = (from: string, links: string) => {
    const body = make("div", { innerHTML: rules[from]?.html ?? "" });
    return all(body, `${links}[data-rule]`).map((link) => link.dataset.rule ?? "");
  };
  const subjects = kind === "option" ? [id, ...linked(id, "a")] : [id];
  const covered = subjects.flatMap((each) => [each, ...linked(each, ".ts-below a")]);
  return !!about && covered.includes(about.rule);
}

function inBrief({ kind, title }: Departure): string {
  return kind === "note" ? `see our note on ${title}` : title;
}
