// The buttons that pin a rule or a calculator, and take it off again.
import type { CalculatorWidget } from "../calc/widget";
import { all, button } from "../core/dom";
import { notify } from "../core/notice";
import { offerUndo } from "../core/undo";
import { alike, newPin, type Pin, withPins } from "./pins";
import { changePins, removePin, screenStore } from "./store";

/** What each button would pin now. A calculator's inputs change under its button. */
const subjects = new WeakMap<HTMLElement, () => Pin>();

export function rulePinButton(id: string, name: string): HTMLElement {
  return pinButton(`Pin ${name}`, () => newPin("rule", id));
}

export function calculatorPinButton(widget: CalculatorWidget): HTMLElement {
  const id = widget.getAttribute("calculator") ?? "";
  return pinButton("Pin this calculator", () => newPin("calculator", id, widget.query));
}

export function refreshPinButtons(buttons = all(document, ".ts-pin")): void {
  const { pins } = screenStore.data;
  for (const each of buttons) {
    const subject = subjects.get(each)?.();
    each.setAttribute("aria-pressed", String(pins.some((pin) => subject && alike(pin, subject))));
  }
}

function pinButton(label: string, subject: () => Pin): HTMLElement {
  const pressed = button("", () => toggle(subject()));
  pressed.className = "ts-pin";
  pressed.title = "Pin to My screen";
  pressed.setAttribute("aria-label", label);
  subjects.set(pressed, subject);
  refreshPinButtons([pressed]);
  return pressed;
}

function toggle(subject: Pin): void {
  const pinned = screenStore.data.pins.find((pin) => alike(pin, subject));
  if (pinned) {
    const putBack = removePin(pinned);
    if (putBack) offerUndo("Taken off My screen", putBack);
  } else if (changePins((pins) => withPins(pins, [subject])) && !screenStore.unsaved) {
    notify("Pinned to My screen");
  }
}
