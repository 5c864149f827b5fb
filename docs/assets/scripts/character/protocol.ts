// The other end is `tableside.browser.character`.
import type { Hint } from "../calc/protocol";
import { callPython, StartError } from "../core/python";
import type { Roll } from "../dice/rolls";
import { activeTable } from "../table/store";
import type { Character, Sheet } from "./store";

/** Each task fills in the parts that it has. */
export interface Reply {
  /** Why the character cannot be opened, or the offer cannot be taken. */
  fault?: string;
  html?: string;
  /** The sheet to store, with a few words for the change. */
  sheet?: Sheet;
  label?: string;
  isNew?: boolean;
  panel?: string | null;
  roll?: Roll | null;
  /** The roll stopped to ask for real dice. */
  waits?: boolean;
  /** All that is still to be answered, which goes back to Python with the next tap. */
  owed?: object[];
  /** The name of the box that could not be read. */
  refused?: string;
  /** For a calculator, its starting texts by option. */
  values?: Record<string, string>;
}

export interface FormReply extends Reply {
  texts: Record<string, string>;
  rows?: Record<string, string>;
  hidden: string[];
  /** The options whose text stands for no value, so that the sheet keeps what it had. */
  unread?: string[];
  hints: Record<string, Record<string, Hint>>;
  errors: Record<string, string | undefined>;
}

/** The table's rules count only for a character of its book. */
export function rulesFor({ book }: Character): object {
  const table = activeTable();
  return table?.book === book ? table.rules : {};
}

export function ask<T = Reply>(task: string, character: Character, more: object = {}): Promise<T> {
  return callPython<T>("character", { do: task, character, rules: rulesFor(character), ...more });
}

export function whyNoAnswer(error: unknown): string {
  if (error instanceof StartError) {
    return `Python could not start (${error.message}). Its first start needs a connection.`;
  }
  console.error(error);
  return "That could not be worked out. Nothing has changed.";
}
