// Parts of a page that follow the active table. Each is made once and updated in place, so that a
// change never takes the focus or moves the page.
import { all } from "../core/dom";
import type { GameTable } from "./game-table";
import { activeTable, onTableChange } from "./store";

type Update = (table: GameTable | undefined) => void;

const updates = new WeakMap<Element, Update>();

/** Runs `update` now, and after each change for as long as the element is on the page. */
export function live<E extends HTMLElement>(element: E, update: Update): E {
  element.dataset.live = "";
  updates.set(element, update);
  update(activeTable());
  return element;
}

export function isLive(element: Element): boolean {
  return updates.has(element);
}

/** Draws an element's children again only when what they are made from has changed. */
export function drawn<E extends HTMLElement, T>(
  element: E,
  from: (table: GameTable | undefined) => T,
  draw: (source: T) => (Node | string)[],
): E {
  let latest: string | undefined;
  return live(element, (table) => {
    const source = from(table);
    const key = JSON.stringify([source]);
    if (key !== latest) element.replaceChildren(...draw(source));
    latest = key;
  });
}

export function refresh(): void {
  const table = activeTable();
  for (const element of all(document, "[data-live]")) {
    if (element.isConnected) updates.get(element)?.(table);
  }
}

onTableChange(refresh);
// A page restored by the Back button missed what happened meanwhile.
addEventListener("pageshow", refresh);
