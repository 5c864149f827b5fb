// The header's switch between light, dark and whatever the system has. The theme has one too, but
// setting it up makes the browser style the whole page twice more.
import { one } from "./dom";
import { schemeChoice } from "./material";

/** In the order of the numbers that stand for them. Each names the one that a tap leads to. */
const CHOICES = [
  { glyph: "brightness-auto", action: "Switch to light" },
  { glyph: "brightness-7", action: "Switch to dark" },
  { glyph: "brightness-4", action: "Follow the system" },
];

const control = one(document, "[data-scheme-switch]");
const stored = schemeChoice.read();
let choice = stored in CHOICES ? stored : 0;

function draw(): void {
  control.title = control.ariaLabel = CHOICES[choice].action;
  one(control, "svg").dataset.glyph = CHOICES[choice].glyph;
}

control.addEventListener("click", () => {
  choice = (choice + 1) % CHOICES.length;
  schemeChoice.keep(choice);
  schemeChoice.show(choice);
  draw();
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
  schemeChoice.show(choice),
);
draw();
