import { one } from "../core/dom";
import { settled } from "../core/settled";
import { SearchBox } from "./box";

/** The page that was asked for comes first; the index is ready before a thumb reaches the box. */
const WARM_UP_MS = 1000;

const box = new SearchBox(one(document, ".finder"));

addEventListener("keydown", (event) => {
  const typing = (event.target as Element).closest?.("input, textarea, select");
  const command = event.ctrlKey || event.metaKey;
  if (command ? event.key !== "k" : event.key !== "/" || typing) return;
  event.preventDefault();
  box.input.focus();
});

// The box may have been tapped before this script arrived.
if (document.activeElement === box.input || box.input.value) box.input.click();
void settled.then(() => setTimeout(() => box.load(), WARM_UP_MS));
