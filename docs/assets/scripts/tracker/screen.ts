// Puts Python's HTML on the page without disturbing what the GM is in the middle of.
import morphdom from "morphdom";
import { all, make } from "../core/dom";
import { headerBottom } from "../core/material";
import { canStayAwake, staysAwake } from "./awake";

export class Screen {
  readonly element = make("div");
  /** Controls that hold something Python has not accepted yet. */
  readonly unsent = new WeakSet<Element>();

  get sheet(): HTMLDialogElement | null {
    return this.element.querySelector("dialog");
  }

  draw(html: string): void {
    const { turn, phase } = this.element.dataset;
    morphdom(this.element, html, {
      onBeforeNodeDiscarded: (node) => {
        // Closing hands the focus back to the control that opened the sheet.
        if (node instanceof HTMLDialogElement) node.close();
        return true;
      },
      onBeforeElUpdated: (from, to) => {
        if (this.unsent.has(from) || from.hasAttribute("data-sticky")) return false;
        if (from.matches("details, dialog")) to.toggleAttribute("open", from.hasAttribute("open"));
        // Equal markup can still hide a value that was typed, so controls are always visited.
        return !from.isEqualNode(to) || from.matches("[name], :has([name])");
      },
    });
    // Where no option is marked as selected, morphdom shows none instead of the first.
    for (const menu of all<HTMLSelectElement>(this.element, "select")) {
      if (menu.selectedIndex < 0) menu.selectedIndex = 0;
    }
    if (this.sheet && !this.sheet.open) this.sheet.showModal();
    this.showAwake();
    if (phase && this.element.dataset.phase !== phase) scrollTo({ top: 0 });
    if (this.element.dataset.turn !== turn) this.revealTurn();
  }

  showAwake(): void {
    for (const toggle of all<HTMLButtonElement>(this.element, "[data-local=awake]")) {
      toggle.ariaPressed = String(staysAwake());
      toggle.disabled = !canStayAwake;
      if (!canStayAwake) toggle.textContent = "This browser cannot keep the screen awake";
    }
  }

  /** Shown in the open sheet, or else in the dock. Returns whether there was a place for it. */
  showError(message: string): boolean {
    const line = (this.sheet ?? this.element).querySelector(".tracker-error");
    if (line) line.textContent = message;
    return line !== null;
  }

  /** Scrolls only if the turn is out of sight, and then leaves room for those that follow. */
  private revealTurn(): void {
    const acting =
      this.element.querySelector("[aria-current]") ?? this.element.querySelector(".tracker-offer");
    const dock = this.element.querySelector(".tracker-dock");
    if (!acting || !dock) return;
    const top = headerBottom();
    const box = acting.getBoundingClientRect();
    if (box.top >= top && box.bottom <= dock.getBoundingClientRect().top) return;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    scrollBy({ top: box.top - top - box.height, behavior: calm ? "instant" : "smooth" });
  }
}
