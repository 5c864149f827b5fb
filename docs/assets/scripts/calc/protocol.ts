// The other end is `tableside.browser.widget`.
import type { Roll } from "../dice/rolls";

/** The text of each option that is not at its default. Rows are lines of one text. */
export type Inputs = Map<string, string>;

export type Texts = Record<string, string[]>;

export interface Hint {
  note: string;
  disabled: boolean;
  hidden: boolean;
}

export interface Answer {
  headline: string;
  body: string;
  errors: Record<string, string>;
  hidden: string[];
  hints: Record<string, Record<string, Hint>>;
  rollable: string[] | null;
  rolled: Texts;
  /** Dice boxes whose dice were for another roll. */
  cleared: Texts;
  /** The box in which Roll found only real dice. */
  kept: string | null;
  made: string[];
  /** What was just rolled, for the tray. */
  record: Roll | null;
  /** The number in effect for each box that has one. */
  numbers: Record<string, number | undefined>;
  refitted: Texts;
  picked: Record<string, string>;
  rows: Record<string, string | null>;
}

export function asInputs(texts: Texts): Inputs {
  return new Map(Object.entries(texts).map(([option, lines]) => [option, lines.join("\n")]));
}

export function asTexts(inputs: Inputs): Texts {
  return Object.fromEntries([...inputs].map(([option, text]) => [option, [text]]));
}
