import { all } from "../core/dom";
import { onSamePage } from "../core/material";
import "./in-view";
import "./rule-beside";
import { onSourcesChange } from "./sources";
import { CalculatorWidget } from "./widget";

customElements.define("tableside-calc", CalculatorWidget);

onSourcesChange(() => {
  for (const widget of all<CalculatorWidget>(document, "tableside-calc")) widget.followSources();
});

onSamePage((address) => {
  for (const widget of all<CalculatorWidget>(document, "tableside-calc")) {
    // A link to a heading on this page is no reason to forget what was typed.
    if (address.hash) widget.keepInAddress();
    else widget.followAddress();
  }
});

// The address follows an answer, and a tap on a link may come before that.
addEventListener(
  "click",
  () => {
    for (const widget of all<CalculatorWidget>(document, "tableside-calc[data-state=busy]")) {
      widget.keepInAddress();
    }
  },
  { capture: true },
);
