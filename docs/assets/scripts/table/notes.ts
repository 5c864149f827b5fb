// A table's notes and own rules, shown with the rule that they are on. They are only ever text.
import { button, make } from "../core/dom";
import type { OwnRule } from "./game-table";
import { drawn } from "./live";
import { writeNote, writeOwnRule } from "./writing";

export function noteCard(heading: Node | string, text: string, edit: () => void, what: string) {
  const change = Object.assign(button("", edit), {
    className: "table-pencil",
    ariaLabel: `Edit ${what}`,
  });
  const words = make("div", {}, make("b", {}, heading), make("p", {}, text));
  return make("div", { className: "table-note" }, words, change);
}

export function ownRuleCard(own: OwnRule, heading = own.title): HTMLElement {
  return noteCard(heading, own.text, () => writeOwnRule(own), own.title);
}

/** Empty while the active table has nothing to say of this rule. */
export function notesOn(rule: string, name: string): HTMLElement {
  return drawn(
    make("div", { className: "table-notes" }),
    (table) => ({
      from: table?.name,
      note: table?.notes.find(({ id }) => id === rule),
      own: table?.ownRules.filter((each) => each.rule === rule) ?? [],
    }),
    ({ from, note, own }) => [
      ...own.map((each) => ownRuleCard(each, `${from}: ${each.title}`)),
      ...(note
        ? [noteCard(`${from}: note`, note.text, () => writeNote(rule, name), `the note on ${name}`)]
        : []),
    ],
  );
}

/** Styles show it only while a table is active. */
export function noteButton(rule: string, name: string): HTMLElement {
  return Object.assign(
    button("", () => writeNote(rule, name)),
    {
      className: "table-pencil table-add-note",
      title: "Write a note",
      ariaLabel: `Note on ${name}`,
    },
  );
}
