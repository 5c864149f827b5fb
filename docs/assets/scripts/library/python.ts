// The other end is calc/tableside/browser/library.py.
import { callPython, StartError } from "../core/python";

/** Python's `Arrival`, with its defaults left out. Scripts change only its count and side. */
export interface Arrival {
  name: string;
  count?: number;
  side?: string;
  block?: object;
  card?: string;
}

/** An arrival with the words that describe it. */
export interface Found {
  arrival: Arrival;
  about: string;
  attacks: string[];
  unread: string[];
}

export interface Reply {
  found: Found[];
  leftOut?: string[];
}

export type Initiative = "totals" | "modifiers";

/** Its message is fit to show. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** The text can be read once the GM says which `Initiative` it gives. */
    readonly unclear = false,
  ) {
    super(message);
  }
}

export async function ask<T = Reply>(task: string, request: object): Promise<T> {
  type Refused = { refusal?: string; unclear?: boolean };
  const reply = await callPython<T & Refused>("library", { do: task, ...request }).catch(
    (error) => {
      if (!(error instanceof StartError)) throw error;
      throw new Refusal("The tracker could not start. Try again with a connection.");
    },
  );
  if (reply.refusal) throw new Refusal(reply.refusal, reply.unclear);
  return reply;
}

export function countOf({ count }: Arrival): number {
  return count ?? 1;
}
