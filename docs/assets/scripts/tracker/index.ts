import { all } from "../core/dom";
import "./backup";
import { saved } from "./saved";
import { Tracker } from "./tracker";

customElements.define("tableside-tracker", Tracker);

function refresh(): void {
  for (const tracker of all<Tracker>(document, "tableside-tracker")) tracker.refresh();
}

saved.onChange(refresh);
// A page that comes back from the browser's cache has missed what other tabs did meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
addEventListener("beforeunload", (event) => {
  if (saved.state !== "saved" && saved.text !== null) event.preventDefault();
});
