// Fits a quick reference to one sheet. Fonts differ between devices, so each device measures.
import { all } from "../core/dom";

/** Letter is the shorter paper. This leaves room for the margins that a phone insists on. */
const SHEET_HEIGHT_PX = (244 / 25.4) * 96;
const [SMALLEST_POINTS, LARGEST_POINTS, STEP] = [5.5, 11, 0.1];

function fit(sheet: HTMLElement): void {
  const trial = sheet.cloneNode(true) as HTMLElement;
  trial.classList.add("quick--trial");
  sheet.after(trial);
  let [fits, overflows] = [SMALLEST_POINTS, LARGEST_POINTS];
  while (overflows - fits > STEP) {
    const points = (fits + overflows) / 2;
    trial.style.setProperty("--print-size", `${points}pt`);
    if (trial.offsetHeight <= SHEET_HEIGHT_PX) fits = points;
    else overflows = points;
  }
  trial.remove();
  sheet.style.setProperty("--print-size", `${fits}pt`);
}

addEventListener("beforeprint", () => all(document, ".quick").forEach(fit));
addEventListener("click", ({ target }) => {
  if ((target as Element).closest?.("[data-print-quick]")) print();
});
