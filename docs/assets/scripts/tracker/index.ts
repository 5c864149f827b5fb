import { all } from "../core/dom";
import "./backup";
import { onInputsChange } from "./inputs";
import { isTyping } from "./keyboard";
import "./keys";
import { saved } from "./saved";
import { Tracker } from "./tracker";

customElements.define("tableside-tracker", Tracker);

function refresh(): void {
  for (const tracker of all<Tracker>(document, "tableside-tracker")) tracker.refresh();
}

onInputsChange(refresh);
// A page that comes back from the browser's cache has missed what other tabs did meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
// Turning the phone moves every row.
matchMedia("(orientation: portrait)").addEventListener("change", () => {
  if (!isTyping()) document.querySelector<Tracker>("tableside-tracker")?.revealTurn();
});
addEventListener("beforeunload", (event) => {
  if (saved.state !== "saved" && saved.text !== null) event.preventDefault();
});
