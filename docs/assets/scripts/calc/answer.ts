// Showing Python's answer in a widget, or taking it away.
import { all, one } from "../core/dom";
import { StartError } from "../core/python";
import { redraw } from "../core/redraw";
import type { Field } from "./field";
import type { Answer } from "./protocol";
import { drawRows } from "./rows";

export function showAnswer(widget: HTMLElement, fields: Field[], answer: Answer): void {
  for (const field of fields) {
    const { option, element } = field;
    element.hidden = answer.hidden.includes(option);
    if (option in answer.picked) field.text = answer.picked[option];
    else if (field.kind === "readingchoices") field.text = field.default;
    if (option in answer.hints) field.showHints(answer.hints[option]);
    if (option in answer.rows) drawRows(field, answer.rows[option]);
    field.showError(answer.errors[option] ?? "");
    field.showInEffect(answer.numbers[option]);
    const roll = element.querySelector<HTMLButtonElement>("[data-roll]");
    if (roll) roll.disabled = answer.rollable?.includes(option) === false;
  }
  for (const section of all(widget, ".calc-section")) {
    section.hidden = !section.querySelector(".calc-field:not([hidden])");
  }
  one(widget, ".calc-output").style.minHeight = "";
  one(widget, ".calc-headline").innerHTML = answer.headline;
  replaceKeepingPlace(one(widget, ".calc-body"), answer.body);
}

/** The answer on show was for other inputs, and Python is not there to replace it at once. */
export function withdrawAnswer(widget: HTMLElement): void {
  // Its room is kept, so that nothing slides under the player's next tap.
  const output = one(widget, ".calc-output");
  output.style.minHeight = `${output.offsetHeight}px`;
  one(widget, ".calc-headline").replaceChildren();
  one(widget, ".calc-body").replaceChildren();
}

/** A button or fold inside the answer may be redrawn with it, and should stay focused or open. */
function replaceKeepingPlace(body: HTMLElement, html: string): void {
  const controls = () => all(body, "button, summary, [tabindex]");
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  const open = all<HTMLDetailsElement>(body, "details").map((fold) => fold.open);
  redraw(body, html);
  for (const [index, fold] of all<HTMLDetailsElement>(body, "details").entries()) {
    fold.open = open[index] ?? fold.open;
  }
  controls()[focused]?.focus({ preventScroll: true });
}

export function explain(error: unknown): string {
  if (error instanceof StartError) {
    return `Python could not start (${error.message}). Its first start needs a connection. `;
  }
  console.error(error);
  return "The calculator failed on these inputs, which is a fault in Tableside. ";
}
