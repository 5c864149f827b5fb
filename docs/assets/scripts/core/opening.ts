// The browser sends `toggle` and `close` late, and a busy phone may handle the next tap or Back
// first. These listeners watch the `open` attribute instead, so they run before either.

/** Runs when a fold or a dialog opens or closes. `within` may be that element itself. */
export function onOpenChange(within: Element, listener: (changed: Node) => void): void {
  new MutationObserver((changes) => {
    for (const changed of new Set(changes.map(({ target }) => target))) listener(changed);
  }).observe(within, { subtree: true, attributeFilter: ["open"] });
}

/** Runs when a dialog has closed, unless it was opened again at once. */
export function onDialogClose(within: Element, listener: (dialog: Element) => void): void {
  onOpenChange(within, (changed) => {
    if (changed instanceof HTMLDialogElement && !changed.open) listener(changed);
  });
}
