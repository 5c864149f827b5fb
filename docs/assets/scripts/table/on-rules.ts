// What the active table adds to a rule: whether it is in play, and the table's notes on it.
import { all, make } from "../core/dom";
import { type BookChoices, type Choice, choicesIn, type Setting, type Value } from "./choices";
import { choiceControl, choiceTree, choose, dependents, following, toggle } from "./controls";
import { drawn, live } from "./live";
import { noteButton, notesOn } from "./notes";
import { followReadings } from "./on-rulings";
import { picksOf, readingOf } from "./readings";
import { activeTable } from "./store";

interface Quoted {
  id: string;
  name: string;
  label: string;
}

/** For a rule that is shown away from its page, as in a preview or on My screen. */
export function showTableIn(body: HTMLElement, { id, name, label }: Quoted): void {
  body.prepend(...additions(id, name, label === "Optional"));
  followReadings(body);
}

export function showTableOn(page: HTMLElement): void {
  for (const heading of all(page, ":is(h1, h2, h3, h4, h5, h6)[data-rule]")) {
    const next = heading.nextElementSibling;
    const last = next?.matches(".ts-pin") ? next : heading;
    if (last.nextElementSibling?.matches(".table-add-note")) continue;
    const [id, name] = [heading.dataset.rule ?? "", heading.textContent ?? ""];
    last.after(noteButton(id, name), ...additions(id, name, heading.matches(".optional")));
  }
}

function additions(id: string, name: string, isOptional: boolean): HTMLElement[] {
  return [...(isOptional ? [inPlay(id, name)] : []), readOtherwise(id), notesOn(id, name)];
}

/** A rule's text gives the default, and its ruling may be a screen further down. */
function readOtherwise(rule: string): HTMLElement {
  const element = make("div", { className: "table-readings" });
  return live(element, async (table) => {
    const hasPicks = table?.book === rule.split(".")[0] && picksOf(table.rules).length > 0;
    const book = hasPicks ? await choicesIn(table.book).catch(() => undefined) : undefined;
    if (table !== activeTable()) return;
    const lines = (book?.choices ?? []).flatMap((choice) => {
      const picked =
        choice.kind === "ruling" && choice.rule === rule && readingOf(table, choice.key);
      const answer = choice.answers?.find(({ value }) => value === picked);
      const words = [make("b", {}, `${table?.name} reads it so:`), ` ${answer?.says}`];
      return answer ? [make("p", { className: "table-effect" }, ...words)] : [];
    });
    element.replaceChildren(...lines);
  });
}

/** Empty unless the active table plays the rule's book. */
function inPlay(rule: string, name: string): HTMLElement {
  const [book] = rule.split(".");
  return drawn(
    make("div", { className: "table-in-play" }),
    (table) => table?.book === book,
    (isOurs) => {
      if (!isOurs) return [];
      // Its room is taken at once, so that the text does not jump when the choices arrive.
      const card = make("div");
      choicesIn(book).then(
        (choices) => card.append(...ruleSwitch(choices, rule, name)),
        () => card.append("Whether this is in play could not be loaded."),
      );
      return [card];
    },
  );
}

function ruleSwitch(book: BookChoices, rule: string, name: string): HTMLElement[] {
  const setting = book.switches[rule];
  const choice = setting && book.choices.find(({ id }) => id === setting[0]);
  if (!setting || !choice) return [];
  const on = valueFor(choice, setting);
  const words = make("b");
  const note = make("p", { className: "table-choice-note" });
  const box = toggle((isOn) => choose(book, [choice, isOn ? on : choice.default]));
  box.ariaLabel = `Play with ${name}`;
  const head = make("label", { className: "table-choice-head" }, words, box);
  const isMenu = choice.answers && setting[1] === true;
  const below = choice.rule === rule ? dependents(book, choice) : [];
  const details = make(
    "div",
    { className: "table-controls" },
    ...(isMenu ? [choiceControl(book, choice)] : []),
    ...below.map((each) => choiceTree(book, each)),
  );
  following(book, head, (settings) => {
    const obstacle = settings.obstacle(choice, on)?.message;
    const needs = choice.shown?.map((way) => settings.choice(way.needs[0][0])?.label).join(" or ");
    const hindrance = settings.applies(choice) ? obstacle : `It needs ${needs} to be on.`;
    box.checked = settings.holds(setting);
    box.disabled = !!hindrance;
    details.hidden = !box.checked;
    words.textContent = `${box.checked ? "On" : "Off"} at ${settings.table.name}`;
    note.textContent = hindrance ?? settings.warnings(choice).join(" ");
  });
  return [head, note, details];
}

function valueFor({ answers, default: plain }: Choice, [, value]: Setting): Value {
  return answers && value === true
    ? (answers.find((a) => a.value !== plain)?.value ?? null)
    : value;
}
