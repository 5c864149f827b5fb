import { make } from "../core/dom";
import type { Die, Roll } from "./rolls";

/** `dice-tray.css` gives it the outline of a die with that many sides. */
export function drawDie({ sides, face, dropped }: Die): HTMLElement {
  const die = make(dropped ? "s" : "b", { className: "die" }, String(face));
  die.dataset.sides = String(sides);
  return die;
}

export function drawRoll({ purpose, detail, total, dice }: Roll): HTMLElement {
  const faces = dice.map(({ face, dropped }) => (dropped ? `${face} (dropped)` : face));
  const drawn = make("div", { className: "roll-dice", role: "img" }, ...dice.map(drawDie));
  drawn.ariaLabel = `Dice: ${faces.join(", ")}`;
  const words = make("div", {}, make("strong", {}, purpose), " ", make("span", {}, detail));
  return make(
    "div",
    { className: "roll" },
    make("div", {}, words, dice.length ? drawn : ""),
    make("b", { className: "roll-total" }, String(total ?? "")),
  );
}
