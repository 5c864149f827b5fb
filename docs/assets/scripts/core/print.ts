// Paper cannot be unfolded, so every fold is open while the page prints.
import { all } from "./dom";

let opened: HTMLDetailsElement[] = [];

addEventListener("beforeprint", () => {
  opened = all<HTMLDetailsElement>(document, ".ts-page details:not([open], form *)");
  for (const fold of opened) fold.open = true;
});

addEventListener("afterprint", () => {
  for (const fold of opened) fold.open = false;
});
