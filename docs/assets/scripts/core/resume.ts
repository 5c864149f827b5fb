// Shows what Python last drew while Python starts. A drawing is kept with a fingerprint of the
// build and of all that it was drawn from, and is handed back only while both are the same.
import { drawingIn, fingerprint, SPARE } from "./drawings";
import { notify } from "./notice";
import { Stored } from "./storage";

/** About 200 combatants. A larger drawing waits for Python. */
const MOST_CHARACTERS = 300_000;
/** Writing waits for a pause, so that it never delays the answer to a tap. */
const PAUSE_MS = 250;

export class Resume {
  private readonly stored: Stored;
  private unwritten?: { inputs: unknown; html: string };
  private timer = 0;
  /** A recalled drawing is on show, and Python has yet to answer. */
  private waiting = false;
  private held?: Element;

  /** One drawing is kept for each name. Make it once, outside any element. */
  constructor(name: string) {
    this.stored = new Stored(SPARE + name);
    addEventListener("pagehide", () => this.write());
    document.addEventListener("visibilitychange", () => this.write());
  }

  /** The drawing made from these inputs, if it is the one kept. They are compared as JSON. */
  recall(inputs: unknown): string | undefined {
    this.write();
    const html = drawingIn(this.stored.read(), import.meta.url, inputs);
    this.release();
    this.waiting = html !== undefined;
    return html;
  }

  /** Call it with each drawing from Python that would be right on a reopened page. */
  keep(inputs: unknown, html: string): void {
    this.release();
    this.unwritten = { inputs, html };
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.write(), PAUSE_MS);
  }

  /**
   * Whether to queue a tap for Python. On a recalled drawing the first is marked as waiting, and
   * the rest are declined: whoever sees nothing happen taps again, and means it once.
   */
  admits(control: Element): boolean {
    if (!this.waiting) return true;
    if (this.held) {
      notify("Still starting. Your first tap will count, but not that one.");
      return false;
    }
    this.held = control;
    control.ariaBusy = "true";
    return true;
  }

  /** Ends the wait, when Python has answered or failed. `keep` does so too. */
  release(): void {
    this.held?.removeAttribute("aria-busy");
    this.held = undefined;
    this.waiting = false;
  }

  private write(): void {
    if (!this.unwritten) return;
    const { inputs, html } = this.unwritten;
    this.unwritten = undefined;
    this.stored.write(
      html.length > MOST_CHARACTERS ? null : fingerprint(import.meta.url, inputs) + html,
    );
  }
}
