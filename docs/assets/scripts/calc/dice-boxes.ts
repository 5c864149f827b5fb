// What a widget remembers about its dice. `tableside.widgets.dice_boxes` decides with it.
import { rollSeed } from "../core/python";
import { recordRoll } from "../dice/rolls";
import { type Answer, asTexts, type Inputs } from "./protocol";

/** By widget id, so that dice rolled here are not taken for real ones after Back. */
const madeBefore = new Map<string, string[]>();

export class DiceBoxes {
  /** The inputs that the dice on show were rolled or typed for. */
  private before: Inputs = new Map();
  /** Python's marks for the dice that Roll made. Any others are real. */
  private made: string[];
  private readonly rolls: { option: string; anyway: boolean }[] = [];

  constructor(private readonly id: string) {
    this.made = madeBefore.get(id) ?? [];
  }

  get waiting(): boolean {
    return this.rolls.length > 0;
  }

  /** The dice in these inputs belong with them, as in a link. */
  trust(inputs: Inputs): void {
    this.before = new Map(inputs);
  }

  /** With `anyway`, real dice are replaced too. */
  roll(option: string, anyway = false): void {
    this.rolls.push({ option, anyway });
  }

  typedIn(option: string): void {
    this.made = this.made.filter((mark) => JSON.parse(mark)[0] !== option);
  }

  /** Its part of the next question, which takes up one waiting roll. */
  question(): object {
    const roll = this.rolls.shift();
    return {
      before: asTexts(this.before),
      made: this.made,
      roll: roll && { ...roll, seed: rollSeed() },
    };
  }

  /** `inputs` are the ones that were asked about, with the answer's changes to them. */
  answered(answer: Answer, inputs: Inputs): void {
    if (answer.record) recordRoll(answer.record);
    this.made = answer.made;
    if (this.id) madeBefore.set(this.id, answer.made);
    // Inputs that are half typed give no result, and say nothing about the dice.
    if (answer.rollable) this.trust(inputs);
  }
}
