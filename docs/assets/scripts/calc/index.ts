import { all } from "../core/dom";
import { CalculatorWidget } from "./widget";

customElements.define("tableside-calc", CalculatorWidget);

// Material swaps no page for a link or a step in history that changes only the query.
let path = location.pathname;
location$.subscribe((address) => {
  const samePage = address.pathname === path;
  path = address.pathname;
  if (!samePage) return;
  setTimeout(() => {
    for (const widget of all<CalculatorWidget>(document, "tableside-calc")) {
      // A link to a heading on this page is no reason to forget what was typed.
      if (address.hash) widget.keepInAddress();
      else widget.followAddress();
    }
  });
});
