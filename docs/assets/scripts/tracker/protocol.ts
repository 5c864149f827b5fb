// The other end is calc/tableside/browser/tracker.py.
import type { Offer } from "../table/in-tracker";

/** What a control says it does. Only Python reads it. */
export type Action = Record<string, unknown>;
export type Fields = Record<string, string[]>;

/** All that the screen is drawn from, apart from what the GM has opened in this visit. */
export interface Inputs {
  save: string | null;
  kept: string[];
  /** There is room for a creature beside the order. */
  wide?: boolean;
  table?: { book: string; rules: object };
}

export interface Selection {
  who: number;
  /** The screen's `data-turn` when it was made. */
  turn?: string;
}

export interface Request extends Inputs {
  /** The name of the panel to draw, if any. */
  sheet: string;
  selected?: Selection;
  seed: number;
  action?: Action;
  fields?: Fields;
}

/** The party's sheets at a fight's end, by the ids of their cards. */
export interface Handover {
  book: string;
  sheets: Record<string, Record<string, unknown>>;
  /** Tells this fight's changes to a card from any others. */
  mark: string;
  undone: boolean;
}

export interface Reply {
  /** The action was refused, and nothing else is sent. */
  error?: string;
  /** With `error`: the name of the control at fault, if that is known. */
  field?: string;
  /** With `error`: the text that was to be added has to be looked over first. */
  preview?: boolean;
  html: string;
  /** Sent when there is something new to store. */
  save?: string;
  file?: string;
  said?: string;
  running?: boolean;
  /** Sent when the fight does not play by the active table's rules. */
  offer?: Offer | null;
  /** Why the active table cannot be followed, to be read after its name. */
  unplayable?: string;
  cards?: Handover | null;
}
