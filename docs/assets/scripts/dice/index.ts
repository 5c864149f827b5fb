// Any element with `data-dice` rolls on a tap. The roll shows for a while, and stays in the tray.
import { all, button, make } from "../core/dom";
import { onPage } from "../core/site";
import { drawRoll } from "./drawing";
import { markDice, purposeOf } from "./in-text";
import { rollDice } from "./roll";
import { openTray } from "./tray";

const SHOWN_FOR_MS = 10_000;

const result = make("div", { role: "status" });
const dismiss = Object.assign(button("✕", hideLatest), { ariaLabel: "Dismiss" });
const latest = make("div", { className: "roll-latest" }, result, dismiss);
let timer = 0;

function hideLatest(): void {
  latest.remove();
}

async function rollTapped(dice: HTMLElement): Promise<void> {
  clearTimeout(timer);
  // It keeps clear of the dice, which may be tapped again.
  latest.dataset.edge = dice.getBoundingClientRect().top > innerHeight / 2 ? "top" : "bottom";
  (dice.closest("dialog:modal") ?? document.body).append(latest);
  result.textContent = `Rolling ${dice.dataset.dice}…`;
  const roll = await rollDice(dice.dataset.dice ?? "", purposeOf(dice));
  result.replaceChildren(typeof roll === "string" ? roll : drawRoll(roll));
  clearTimeout(timer);
  timer = window.setTimeout(hideLatest, SHOWN_FOR_MS);
}

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const dice = target.closest<HTMLElement>("[data-dice]");
  if (dice) void rollTapped(dice);
  else if (target.closest("[data-open-tray]")) {
    hideLatest();
    openTray();
  }
});

onPage(() => {
  hideLatest();
  for (const page of all(document, ".ts-page")) markDice(page);
});
