// Inputs in the address. A rules page may hold several widgets, so there each name has a prefix.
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

export function writeAddress(inputs: Inputs, prefix: string, fields: Field[]): void {
  const names = new Set(fields.map((field) => prefix + field.option));
  const others = [...new URLSearchParams(location.search)].filter(
    ([name]) => !names.has(name.toLowerCase().replaceAll("_", "-")),
  );
  const address = new URL(location.href);
  address.search = asQuery(inputs, prefix, new URLSearchParams(others).toString());
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Safari refuses more than 100 changes in a few seconds. The widget tries again when idle.
  }
}
