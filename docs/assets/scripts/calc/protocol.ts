// The other end is `tableside.browser.widget`.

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
  refitted: Texts;
  picked: Record<string, string>;
  rows: Record<string, string | null>;
}
