// What a page says about a store that is damaged, newer or not being saved.
import { button, make } from "./dom";
import { download } from "./storage";
import type { Store } from "./store";
import { offerUndo } from "./undo";

export function message(text: string, ...controls: HTMLElement[]): HTMLElement {
  const row = make("div", { className: "ts-actions" }, ...controls);
  return make("div", { className: "ts-message" }, make("p", {}, text), row);
}

/** Usually none. Draw them above the store's data, and again on its `onChange`. */
export function storeMessages<T extends object>(store: Store<T>): HTMLElement[] {
  const { save, noun } = store;
  const file = `tableside-${save.name}.json`;
  const downloadSave = button("Download the save", () => download(file, save.text ?? ""));
  const reading = store.read();
  if ("fault" in reading) {
    const startAgain = button("Start again", () => {
      save.setAside();
      save.announce();
    });
    const safe = "It is untouched, and starting again keeps a copy of it.";
    return [
      message(`The save of your ${noun} ${reading.reason}. ${safe}`, downloadSave, startAgain),
    ];
  }
  const kept = save.keptNames().map((name) => {
    const text = save.kept(name);
    const keep = (next: string | null) => {
      save.keep(name, next);
      save.announce();
    };
    return message(
      "A save that could not be read is kept on this device.",
      button("Download it", () => download(file, text)),
      button("Delete it", () => {
        keep(null);
        offerUndo("Deleted the old save", () => keep(text));
      }),
    );
  });
  const unsaved = `This browser would not save your ${noun}. Changes last until this tab closes.`;
  return store.unsaved ? [message(unsaved, downloadSave), ...kept] : kept;
}
