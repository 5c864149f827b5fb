// Says which of a widget's values came from a source, and which were changed here.
import { make } from "../core/dom";
import type { Field } from "./field";
import type { Inputs } from "./protocol";
import type { Supplied, Supply } from "./sources";

const MOST_NAMED = 4;

/** What the sources have for these fields. */
export function suppliedTo(fields: Field[], supplies: Supply[]): Supplied {
  const supplied: Supplied = new Map();
  for (const supply of supplies) {
    for (const field of fields.filter(({ option }) => option in supply.values)) {
      const text = field.usable(supply.values[field.option]);
      if (text || field.kind !== "readingchoices") supplied.set(field.option, { text, supply });
    }
  }
  return supplied;
}

/** The table that supplied some of these inputs, and which. */
export function tableBehind(inputs: Inputs, supplied: Supplied) {
  const given = [...supplied].filter(
    ([option, { text, supply }]) => supply.isTable && inputs.get(option) === text,
  );
  return given[0] && { name: given[0][1].supply.from, options: given.map(([option]) => option) };
}

export function showOrigins(line: HTMLElement, fields: Field[], supplied: Supplied): void {
  const labels = new Map<Supply, string[]>();
  const changed: string[] = [];
  for (const field of fields) {
    const given = supplied.get(field.option);
    const same = given?.text === field.text;
    field.element.toggleAttribute("data-supplied", same);
    if (!given || field.element.hidden) continue;
    const name =
      field.kind.endsWith("choices") && given.supply.isTable
        ? field.inWords(given.text)
        : field.label;
    if (same) labels.set(given.supply, [...(labels.get(given.supply) ?? []), name]);
    else changed.push(`${field.label} (${given.supply.from}: ${field.inWords(given.text)})`);
  }
  const parts = [...labels].map(([{ from, href }, names]) =>
    make(
      "span",
      {},
      "From ",
      make(href ? "a" : "b", href ? { href } : {}, from),
      `: ${firstFew(names)}. `,
    ),
  );
  if (changed.length)
    parts.push(make("span", {}, `Only here, until Reset: ${changed.join(", ")}.`));
  line.hidden = !parts.length;
  if (line.textContent !== parts.map((part) => part.textContent).join("")) {
    line.replaceChildren(...parts);
  }
}

/** A card can fill a dozen fields, and each of them is marked as well. */
function firstFew(names: string[]): string {
  if (names.length <= MOST_NAMED + 1) return names.join(", ");
  return `${names.slice(0, MOST_NAMED).join(", ")} and ${names.length - MOST_NAMED} more`;
}
