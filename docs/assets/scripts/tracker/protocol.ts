// The other end is calc/tableside/browser/tracker.py.

/** What a control says it does. Only Python reads it. */
export type Action = Record<string, unknown>;
export type Fields = Record<string, string[]>;

export interface Request {
  save: string | null;
  /** The name of the panel to draw, if any. */
  sheet: string;
  kept: string[];
  seed: number;
  action?: Action;
  fields?: Fields;
}

export interface Reply {
  /** The action was refused, and nothing else is sent. */
  error?: string;
  html: string;
  /** Sent when there is something new to store. */
  save?: string;
  file?: string;
  said?: string;
  running?: boolean;
}
