import type { CalculatorWidget } from "../calc/widget";
import { all } from "../core/dom";
import { onSamePage } from "../core/material";
import { onPage } from "../core/site";
import { receive } from "../share/receive";
import { calculatorPinButton, refreshPinButtons, rulePinButton } from "./buttons";
import { screenStore } from "./store";
import { ScreenView } from "./view";

let view: ScreenView | undefined;

function refresh(): void {
  refreshPinButtons();
  if (view?.element.isConnected) view.draw();
}

onPage(() => {
  for (const heading of all(document, ".ts-page :is(h1, h2, h3, h4, h5, h6)[data-rule]")) {
    if (heading.nextElementSibling?.matches(".ts-pin")) continue;
    heading.after(rulePinButton(heading.dataset.rule ?? "", heading.textContent ?? ""));
  }
  for (const tools of all(document, ".calc-tools:not(:has(.ts-pin))")) {
    const widget = tools.closest<CalculatorWidget>("tableside-calc:not([inputs])");
    if (widget) tools.append(calculatorPinButton(widget));
  }
  const screen = document.querySelector<HTMLElement>(".screen");
  if (screen !== view?.element) view = screen ? new ScreenView(screen) : undefined;
});

receive("screen", {
  page: "screen/",
  open(data) {
    const reading = screenStore.open(data);
    if ("fault" in reading) return reading;
    view?.showShared(reading.data.pins);
    return undefined;
  },
});

screenStore.onChange(refresh);
addEventListener("calc-change", () => refreshPinButtons());
// A page restored by the Back button missed what happened meanwhile.
addEventListener("pageshow", refresh);
onSamePage(refresh);
