// Inputs in the address. A rules page may hold several widgets, so there each name has a prefix.
import { rewriteEntry } from "../core/site";
import type { Field } from "./field";
import type { Inputs } from "./protocol";

export function readQuery(query: string, prefix: string, fields: Field[]): Inputs {
  const parameters = [...new URLSearchParams(query)];
  const inputs: Inputs = new Map();
  for (const field of fields) {
    const values = parameters
      .filter(([name]) => name.toLowerCase().replaceAll("_", "-") === prefix + field.option)
      .map(([, value]) => value);
    if (values.length) inputs.set(field.option, field.joined(values));
  }
  return inputs;
}

/** Whether the address of a rules page holds inputs for any of its widgets. */
export function hasWidgetInputs(query: string): boolean {
  return [...new URLSearchParams(query).keys()].some((name) => name.includes("."));
}

/** An address without inputs starts from its reader's sources, so this names at least one. */
export function spelledOut(inputs: Inputs, fields: Field[]): Inputs {
  const field = fields.find(({ kind }) => kind !== "rows") ?? fields[0];
  return inputs.size ? inputs : new Map([[field.option, field.default]]);
}

export function asQuery(inputs: Inputs, prefix = "", others = ""): string {
  const parameters = new URLSearchParams(others);
  for (const [option, text] of inputs) {
    const lines = text.split("\n").filter(Boolean);
    for (const line of lines.length ? lines : [""]) parameters.append(prefix + option, line);
  }
  // Both are safe inside a value, and a link is easier to read with them.
  return parameters.toString().replaceAll("%2C", ",").replaceAll("%3D", "=");
}

/** By calculator, what its sources supplied when it wrote this entry in history. */
function followed(): Record<string, [string, string][] | null | undefined> {
  return history.state?.followed ?? {};
}

/** What the sources supplied, if the address came from a widget that followed them. */
export function followedHere(calculator: string, given: Inputs): Inputs | undefined {
  const own = followed()[calculator];
  if (own) return new Map(own);
  const others = Object.values(followed());
  return !given.size && others.length && others.every(Boolean) ? new Map() : undefined;
}

/** `supplied` is left out by a widget whose inputs came from a link. */
export function writeAddress(
  inputs: Inputs,
  prefix: string,
  fields: Field[],
  calculator: string,
  supplied?: Inputs,
): void {
  const names = new Set(fields.map((field) => prefix + field.option));
  const others = [...new URLSearchParams(location.search)].filter(
    ([name]) => !names.has(name.toLowerCase().replaceAll("_", "-")),
  );
  const address = new URL(location.href);
  address.search = asQuery(inputs, prefix, new URLSearchParams(others).toString());
  const own = supplied ? [...supplied] : null;
  rewriteEntry({ followed: { ...followed(), [calculator]: own } }, address.href);
}
