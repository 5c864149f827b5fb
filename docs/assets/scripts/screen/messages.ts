// What the screen says above its cards.
import { button, make } from "../core/dom";
import { download } from "../core/storage";
import { savedText, savesSetAside, setSaveAside } from "./store";

const FILE_NAME = "tableside-screen.json";
const NEWER = "a newer version of Tableside. Connect and reload to update this one.";

export function message(text: string, ...controls: HTMLElement[]): HTMLElement {
  const row = make("div", { className: "screen-actions" }, ...controls);
  return make("div", { className: "screen-message" }, make("p", {}, text), row);
}

export function saveFault(fault: "newer" | "unreadable"): HTMLElement {
  const cause = fault === "newer" ? `was saved by ${NEWER}` : "is damaged and cannot be read.";
  return message(
    `Your screen ${cause} The save is untouched, and starting again keeps a copy of it.`,
    button("Download the save", () => download(FILE_NAME, savedText())),
    button("Start a new screen", setSaveAside),
  );
}

export function linkFault(fault: "newer" | "unreadable", leave: HTMLElement): HTMLElement {
  const cause = fault === "newer" ? `comes from ${NEWER}` : "is damaged or cut short.";
  return message(`This link ${cause} Your own screen has not changed.`, leave);
}

export function setAsideNotes(redraw: () => void): HTMLElement[] {
  return savesSetAside().map((save) =>
    message(
      "A save that could not be read is kept on this device.",
      button("Download it", () => download(FILE_NAME, save.read() ?? "")),
      button("Delete it", () => {
        save.write(null);
        redraw();
      }),
    ),
  );
}
