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

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { type: "button", className: "ts-button", onclick }, label);
}
