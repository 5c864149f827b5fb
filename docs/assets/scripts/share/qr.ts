// Bundled apart, and fetched when a code is first shown.
import { correction, generate } from "lean-qr";

/** Black on white in either theme, which is what cameras expect. */
export function drawCode(canvas: HTMLCanvasElement, text: string): void {
  const code = generate(text, { minCorrectionLevel: correction.L });
  code.toCanvas(canvas, { on: [0, 0, 0, 255], off: [255, 255, 255, 255] });
}
