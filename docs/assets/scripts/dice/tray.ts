// The tray: dice to tap, a box for any roll, and the recent rolls.
import { button, make } from "../core/dom";
import { PROSE } from "../core/material";
import { onPage } from "../core/site";
import { DiceButtons } from "./buttons";
import { drawRoll } from "./drawing";
import { rollDice } from "./roll";
import { type Roll, rollStore } from "./rolls";

const buttons = new DiceButtons(roll);
const status = make("p", { className: "tray-status", role: "status" });
const list = make("ol", { className: "tray-rolls", tabIndex: 0, ariaLabel: "Recent rolls" });
const box = make("input", {
  type: "text",
  ariaLabel: "Dice to roll",
  placeholder: "2d6 + 3 # what for",
  autocapitalize: "off",
  spellcheck: false,
});
const close = Object.assign(button("✕", closeTray), { ariaLabel: "Close", autofocus: true });
const form = make(
  "form",
  {},
  box,
  make("button", { className: "ts-button ts-button--primary" }, "Roll"),
);
const tray = make(
  "dialog",
  { className: `tray ${PROSE}`, ariaLabel: "Dice tray" },
  make(
    "div",
    {},
    make("header", {}, make("strong", {}, "Dice tray"), close),
    list,
    status,
    ...buttons.rows,
    form,
  ),
);

export function openTray(): void {
  document.body.append(tray);
  status.textContent = "";
  buttons.setModifier(0);
  drawRolls();
  tray.showModal();
}

function closeTray(): void {
  tray.close();
}

async function roll(dice: string, purpose = ""): Promise<void> {
  status.textContent = "Rolling…";
  const rolled = await rollDice(dice, purpose);
  status.textContent = typeof rolled === "string" ? rolled : `Rolled ${rolled.total}.`;
  drawRolls();
  list.scrollTop = 0;
}

function drawRolls(): void {
  const { rolls } = rollStore.data;
  const none = make("li", {}, "No rolls yet. Tap a die below, or dice in any rule.");
  list.replaceChildren(...(rolls.length ? rolls.map(listed) : [none]));
}

function listed(each: Roll): HTMLElement {
  const { again, purpose } = each;
  if (!again) return make("li", {}, drawRoll(each));
  const repeat = button("↻", () => roll(again, purpose));
  repeat.ariaLabel = `Roll ${again} again`;
  return make("li", {}, drawRoll(each), repeat);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void roll(box.value);
});
// The backdrop belongs to the dialog itself, and everything inside it to a child.
tray.addEventListener("click", ({ target }) => target === tray && closeTray());
rollStore.onChange(() => tray.open && drawRolls());
onPage(closeTray);
