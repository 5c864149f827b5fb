import { asInputs, type Inputs } from "./protocol";

/** The inputs of the entry picked in a menu of presets, with the typed texts that it keeps. */
export function presetInputs(menu: HTMLElement, current: Inputs): Inputs | undefined {
  if (!(menu instanceof HTMLSelectElement) || !menu.value) return;
  const entries = [...menu.options].map(({ dataset }) => asInputs(JSON.parse(dataset.set ?? "{}")));
  const inputs = new Map(entries[menu.selectedIndex]);
  for (const option of menu.dataset.keeps?.split(" ") ?? []) {
    const text = current.get(option);
    if (text && !entries.some((entry) => entry.get(option) === text)) inputs.set(option, text);
  }
  return inputs;
}
