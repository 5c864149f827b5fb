import { button, make } from "./dom";
import { PROSE } from "./material";
import { onDialogClose } from "./opening";

/** Opens a modal dialog with a Close button. Back, Escape and a tap outside close it too. */
export function showDialog(title: string, ...content: (Node | string)[]): HTMLDialogElement {
  const close = button("Close", () => dialog.close());
  const head = make("div", { className: "ts-dialog-head" }, make("h2", {}, title), close);
  const body = make("div", {}, head, ...content);
  const dialog = make("dialog", { className: `ts-dialog ${PROSE}`, ariaLabel: title }, body);
  // The body fills the dialog, so only the backdrop hits the dialog itself.
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  onDialogClose(dialog, () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
