// The controls that make a choice, the same on the table's page and beside a rule.
import { make } from "../core/dom";
import { root } from "../core/site";
import type { Answer, BookChoices, Choice, Value } from "./choices";
import { live, refresh } from "./live";
import { fits, Settings } from "./settings";
import { activeTable, changeTable } from "./store";

/** Answers this short, such as dice, stand side by side. */
const SHORT_ANSWER = 4;
let radioGroups = 0;

/** Makes choices for the active table, in order. */
export function choose(book: BookChoices, ...made: [Choice, Value][]): void {
  const id = activeTable()?.id ?? "";
  changeTable(id, (table) =>
    made.reduce((sofar, [choice, value]) => new Settings(book, sofar).with(choice, value), table),
  );
  // A change that was refused has to go back on the screen too.
  refresh();
}

export function following<E extends HTMLElement>(
  book: BookChoices,
  element: E,
  update: (settings: Settings) => void,
): E {
  return live(element, (table) => table && update(new Settings(book, table)));
}

/** A link that opens the rule's preview. */
export function ruleLink(choice: Pick<Choice, "rule" | "address">, text: string): HTMLElement {
  const link = make("a", { href: new URL(choice.address ?? "", root).href }, text);
  link.dataset.rule = choice.rule;
  return link;
}

export function toggle(onchange: (on: boolean) => void): HTMLInputElement {
  const box = make("input", { type: "checkbox", role: "switch", className: "table-switch" });
  box.onchange = () => onchange(box.checked);
  return box;
}

/** One radio button for each answer. `show` marks the one that is chosen. */
export function radios(answers: Answer[], plain: Value, pick: (value: string | null) => void) {
  const name = `table-answers-${++radioGroups}`;
  const inputs = answers.map(({ value }) =>
    make("input", { type: "radio", name, onchange: () => pick(value) }),
  );
  const labels = answers.map(({ value, title, says }, place) => {
    const mark = value === plain ? make("i", {}, "default") : "";
    const words = make("span", {}, title, " ", mark, says && make("small", {}, says));
    return make("label", {}, inputs[place], words);
  });
  const show = (chosen: Value) => {
    for (const [place, input] of inputs.entries()) input.checked = answers[place].value === chosen;
  };
  const element = make("div", { className: "table-answers", role: "radiogroup" }, ...labels);
  const areShort = answers.every(({ title, says }) => !says && title.length <= SHORT_ANSWER);
  element.classList.toggle("table-answers--short", areShort);
  return { element, inputs, show };
}

export function choiceControl(book: BookChoices, choice: Choice): HTMLElement {
  const note = make("p", { className: "table-choice-note", role: "status" });
  const words = make("span", {}, make("b", {}, choice.label), make("small", {}, choice.effect));
  const element = make("div", { className: "table-choice" });
  element.dataset.choice = choice.id;
  const set = (value: Value) => choose(book, [choice, value]);
  const draw = choice.answers ? menu : choice.kind === "number" ? number : flag;
  const show = draw({ element, words, note, choice, set });
  if (choice.rule) words.lastChild?.appendChild(more(choice));
  element.append(note);
  return following(book, element, (settings) => {
    element.hidden = !settings.applies(choice);
    const obstacle = settings.obstacle(choice, true);
    note.textContent = obstacle?.message ?? settings.warnings(choice).join(" ");
    show(settings.value(choice), !!obstacle);
  });
}

function more(choice: Choice): HTMLElement {
  const link = ruleLink(choice, "The rule");
  link.ariaLabel = `The rule: ${choice.label}`;
  return make("span", {}, " ", link);
}

interface Parts {
  element: HTMLElement;
  words: HTMLElement;
  note: HTMLElement;
  choice: Choice;
  set(value: Value): void;
}
type Show = (value: Value, forbidden: boolean) => void;

function flag({ element, words, choice, set }: Parts): Show {
  const box = Object.assign(toggle(set), { ariaLabel: choice.label });
  element.append(make("label", { className: "table-choice-head" }, words, box));
  return (value, forbidden) => Object.assign(box, { checked: value, disabled: forbidden });
}

function menu({ element, words, choice, set }: Parts): Show {
  const group = radios(choice.answers ?? [], choice.default, set);
  group.element.ariaLabel = choice.label;
  element.append(make("div", { className: "table-choice-head" }, words), group.element);
  return group.show;
}

function number({ element, words, note, choice, set }: Parts): Show {
  const box = make("input", { type: "text", inputMode: "numeric", ariaLabel: choice.label });
  box.onchange = () => {
    const text = box.value.normalize("NFKC").trim();
    const value = text ? Number(text) : choice.default;
    if (value === choice.default || fits(choice, value)) set(value);
    else {
      box.ariaInvalid = "true";
      note.textContent = `Enter a whole number from ${choice.least} to ${choice.most}.`;
    }
  };
  element.append(make("label", { className: "table-choice-head" }, words, box));
  return (value) => Object.assign(box, { value: value ?? "", ariaInvalid: null });
}

/** The choices that come to apply once this one is made. */
export function dependents(book: BookChoices, { id }: Choice): Choice[] {
  return book.choices.filter(({ shown = [] }) =>
    shown.some(({ needs }) => needs.at(-1)?.[0] === id),
  );
}

/** A choice's control with those of its dependents beneath it. */
export function choiceTree(book: BookChoices, choice: Choice): HTMLElement {
  const below = dependents(book, choice).map((each) => choiceTree(book, each));
  const tree = make("div", { className: "table-tree" }, choiceControl(book, choice), ...below);
  // A dependent of two choices stands under both, and shows under whichever is made.
  return following(book, tree, (settings) => {
    for (const each of below) each.hidden = !settings.holds([choice.id, true]);
  });
}
