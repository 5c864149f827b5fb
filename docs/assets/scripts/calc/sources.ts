// Where a widget's starting values come from, such as the active table or character.
import type { Inputs } from "./protocol";

/** What one source has for one calculator. */
export interface Supply {
  /** The name that the widget gives as the origin, such as "Ada". */
  from: string;
  /** The page where the values are kept. */
  href?: string;
  /** Texts by option, as in a link. Options that the calculator lacks are ignored. */
  values: Record<string, string>;
  /** The values are a group's rules, so an answer says when they changed it. */
  isTable?: boolean;
}

export interface Source {
  /** Where two sources supply one option, the higher rank wins. */
  rank: number;
  supply(calculator: string): Supply | undefined | Promise<Supply | undefined>;
}

const sources: Source[] = [];
const changes = new EventTarget();

/** Adds a source. Call the function that comes back whenever its values change. */
export function registerSource(source: Source): () => void {
  const changed = () => void changes.dispatchEvent(new Event("change"));
  sources.push(source);
  sources.sort((a, b) => a.rank - b.rank);
  changed();
  return changed;
}

export function onSourcesChange(listener: () => void): void {
  changes.addEventListener("change", listener);
}

/** Lowest rank first. A source that fails supplies nothing, and the calculator still works. */
export async function suppliesFor(calculator: string): Promise<Supply[]> {
  const asked = sources.map(async (source) => source.supply(calculator));
  const supplies = await Promise.all(asked.map((each) => each.catch(console.error)));
  return supplies.filter((supply): supply is Supply => !!supply);
}

/** The text that each option starts from, with the supply that gave it. */
export type Supplied = Map<string, { text: string; supply: Supply }>;

export function textsOf(supplied: Supplied): Inputs {
  return new Map([...supplied].map(([option, { text }]) => [option, text]));
}
