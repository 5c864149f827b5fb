// The tray's dice to tap, with a modifier for them and the d20's two modes.
import { button, make } from "../core/dom";
import { drawDie } from "./drawing";

const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100];
const LARGEST_MODIFIER = 30;

export class DiceButtons {
  readonly rows: HTMLElement[];
  private modifier = 0;
  private readonly shown = make("output", { ariaLabel: "Modifier" });

  /** `roll` gets dice notation, and the words to list the roll under. */
  constructor(private readonly roll: (dice: string, purpose?: string) => void) {
    const stepper = make("div", {}, this.step("−", -1), this.shown, this.step("+", 1));
    const modes = [this.d20("Adv", "Advantage"), this.d20("Dis", "Disadvantage")];
    this.rows = [
      make("div", { className: "tray-modifiers" }, stepper, ...modes),
      make("div", { className: "tray-dice" }, ...COMMON_DICE.map((sides) => this.die(sides))),
    ];
    this.setModifier(0);
  }

  setModifier(modifier: number): void {
    this.modifier = Math.max(-LARGEST_MODIFIER, Math.min(modifier, LARGEST_MODIFIER));
    this.shown.value = `${this.modifier < 0 ? "−" : "+"}${Math.abs(this.modifier)}`;
  }

  private notation(sides: number): string {
    return `d${sides}${this.modifier ? this.shown.value : ""}`;
  }

  private step(sign: string, by: number): HTMLElement {
    const pressed = button(sign, () => this.setModifier(this.modifier + by));
    pressed.ariaLabel = `${by < 0 ? "Lower" : "Raise"} the modifier`;
    return pressed;
  }

  private d20(short: string, mode: string): HTMLElement {
    const label = `d20 ${short}`;
    const pressed = button(label, () => this.roll(`${this.notation(20)} ${short}`, mode));
    pressed.ariaLabel = `${label}, roll with ${mode}`;
    return pressed;
  }

  private die(sides: number): HTMLElement {
    const pressed = button("", () => this.roll(this.notation(sides)));
    pressed.ariaLabel = `Roll a d${sides}`;
    pressed.append(drawDie({ sides, face: sides }));
    return pressed;
  }
}
