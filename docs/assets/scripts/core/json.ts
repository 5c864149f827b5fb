// JSON from storage, a file or a link, none of which can be trusted to be small or shallow.

/** About what a browser lets one site store. */
export const MOST_CHARACTERS = 5_000_000;
export const MOST_DEPTH = 32;

/** Why a text cannot be used. `reason` completes a sentence such as "That file …". */
export interface Fault {
  fault: "newer" | "unreadable";
  reason: string;
}

export type Reading<T> = { data: T } | Fault;

export const DAMAGED: Fault = { fault: "unreadable", reason: "is damaged or cut short" };
export const NEWER: Fault = {
  fault: "newer",
  reason: "comes from a newer version of Tableside. Connect and reload to update this one",
};

export function tooLong(most = MOST_CHARACTERS): Fault {
  return { fault: "unreadable", reason: `is longer than ${most.toLocaleString("en")} characters` };
}

export function readJson(text: string, most = MOST_CHARACTERS): Reading<unknown> {
  if (text.length > most) return tooLong(most);
  if (isTooDeep(text)) {
    return { fault: "unreadable", reason: `is nested more than ${MOST_DEPTH} levels deep` };
  }
  try {
    // Some editors put a byte order mark in front of a file.
    return { data: JSON.parse(text.replace(/^\uFEFF/, "")) };
  } catch {
    return DAMAGED;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length && depth <= MOST_DEPTH; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > MOST_DEPTH;
}
