// Back closes what lies over the page, such as a dialog or the search, before it leaves the page.
//
// Each layer adds an entry to history, at the page's own address. A layer that is closed in another
// way leaves its entry behind, because `history.back()` takes effect late and would race the next
// link. The next layer uses that entry again, and Back steps over it.
import { all } from "./dom";
import { claimSteps, onHistoryWrite } from "./material";
import { onOpenChange } from "./opening";
import { rewriteEntry } from "./site";

interface Entry {
  /** Shared by a page's entry and those that its layers added. */
  run?: number;
  depth?: number;
}

const layers: (() => void)[] = [];
const dialogs = new Map<HTMLDialogElement, () => void>();
const listeners: (() => void)[] = [];
let current = entry();

/** Back will call `close`. Call the returned function if the layer closes in any other way. */
export function openLayer(close: () => void): () => void {
  const { run = Math.random(), depth = 0 } = current.state;
  if (depth <= layers.length) {
    rewriteEntry({ run });
    history.pushState({ ...history.state, depth: depth + 1 }, "");
    current = entry();
  }
  layers.push(close);
  announce();
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
    announce();
  };
}

export function hasLayer(): boolean {
  return layers.length > 0;
}

/** Runs when a layer opens or closes. */
export function onLayerChange(listener: () => void): void {
  listeners.push(listener);
}

function announce(): void {
  for (const listener of listeners) listener();
}

function entry(): { state: Entry; address: string } {
  return { state: history.state ?? {}, address: location.href };
}

onHistoryWrite(() => {
  current = entry();
});

claimSteps(() => {
  const left = current;
  current = entry();
  const { run, depth = 0 } = current.state;
  const depthLeft = left.state.depth ?? 0;
  if (run === undefined || run !== left.state.run || depth === depthLeft) {
    while (layers.length) layers.pop()?.();
    return false;
  }
  // The place and a calculator's inputs may have changed since this entry was last written.
  rewriteEntry({ ...left.state, depth }, left.address);
  if (depth > depthLeft) history.forward();
  else if (!layers.length) history.back();
  else {
    do layers.pop()?.();
    while (layers.length > depth);
    announce();
  }
  return true;
});

/** Makes a layer of each modal dialog. It runs by itself, a moment after one opens or closes. */
export function noticeDialogs(): void {
  const open = all<HTMLDialogElement>(document, "dialog:modal");
  for (const [dialog, forget] of dialogs) {
    if (open.includes(dialog)) continue;
    forget();
    dialogs.delete(dialog);
  }
  for (const dialog of open.filter((each) => !dialogs.has(each))) {
    const forget = openLayer(() => dialog.close());
    dialogs.set(dialog, forget);
  }
}

onOpenChange(document.body, noticeDialogs);
