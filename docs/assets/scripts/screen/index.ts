import type { CalculatorWidget } from "../calc/widget";
import { all } from "../core/dom";
import { onPage } from "../core/site";
import { calculatorPinButton, refreshPinButtons, rulePinButton } from "./buttons";
import { onScreenChange } from "./store";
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

onScreenChange(refresh);
addEventListener("calc-change", () => refreshPinButtons());
// A page restored by the Back button missed what happened meanwhile.
addEventListener("pageshow", refresh);

// Material takes a link that changes only the query for a repeated click, and steps back.
addEventListener(
  "click",
  (event) => {
    const link = (event.target as Element).closest?.("a");
    if (!view?.element.isConnected || link?.pathname !== location.pathname || link.hash) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    view.go(link.href);
  },
  { capture: true },
);
addEventListener("popstate", () => location.pathname === view?.path && refresh());
