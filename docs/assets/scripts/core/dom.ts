/** An element that the markup is known to hold. */
export function one<T extends Element = HTMLElement>(parent: ParentNode, selector: string): T {
  const found = parent.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function all<T extends Element = HTMLElement>(parent: ParentNode, selector: string): T[] {
  return [...parent.querySelectorAll<T>(selector)];
}

/** A new element. Strings among the children stay text. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A name from `styles/icons.json`. It is decoration, so put the word beside it. */
export function icon(name: string, className = ""): HTMLElement {
  const element = make("i", { className });
  element.dataset.icon = name;
  return element;
}

/** The icon of a rule or calculator on a seal, or its book's emblem if it has none. */
export function emblem(idOrAddress: string): HTMLElement {
  return icon(idOrAddress.match(/([\w-]+)\/?(\?.*)?$/)?.[1] ?? "", "ts-emblem");
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { type: "button", className: "ts-button", onclick }, label);
}
