// Puts Python's HTML on the page without disturbing what the GM is in the middle of.
import morphdom from "morphdom";
import { all, make } from "../core/dom";
import { headerBottom } from "../core/material";
import { showFirstOptions } from "../core/redraw";
import { canStayAwake, staysAwake } from "./awake";
import type { Control } from "./fields";
import { fillRuleTexts } from "./rule-texts";

const SAID_FOR_MS = 3000;
const MS_PER_CHARACTER = 60;
const ROWS_SHOWN_ON_ADDING = 3;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Screen {
  /** Controls that hold something Python has not accepted yet. */
  readonly unsent = new WeakSet<Element>();

  private saying = 0;

  constructor(readonly element: HTMLElement = make("div")) {}

  get sheet(): HTMLDialogElement | null {
    return this.element.querySelector("dialog");
  }

  /** Returns the rows that changed. */
  draw(html: string): HTMLElement[] {
    const { turn, phase } = this.element.dataset;
    const turnWasInView = !this.sheet && this.isInView(this.acting);
    const changed: HTMLElement[] = [];
    const box = this.element.querySelector<HTMLInputElement>(".tracker-rolls input:focus");
    const boxHeld = box?.value;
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
        if (from.isEqualNode(to)) return from.matches("[name], :has([name])");
        if (from.matches(".tracker-row")) changed.push(from);
        return true;
      },
      onNodeAdded: (node) => {
        if (node instanceof HTMLElement && node.matches(".tracker-row")) changed.push(node);
      },
    });
    // A pack's roll can arrive in the box that is about to be typed in.
    if (box?.value !== boxHeld) box?.select();
    showFirstOptions(this.element);
    if (this.sheet && !this.sheet.open) this.sheet.showModal();
    this.showAwake();
    fillRuleTexts(this.element);
    if (phase && this.element.dataset.phase !== phase) scrollTo({ top: 0 });
    // The dock may have grown over the turn.
    if (this.element.dataset.turn !== turn || turnWasInView) this.revealTurn();
    return changed;
  }

  clear(): void {
    this.draw("<div></div>");
  }

  /** Points out the rows that Undo or Redo has changed, if the turn did not pass with it. */
  pointOut(rows: HTMLElement[]): void {
    if (!rows.some((row) => this.isInView(row))) this.reveal(rows[0]);
    const outline = ["2px solid var(--ts-accent)", "2px solid transparent"];
    for (const row of rows) row.animate({ outline }, { duration: 1600, easing: "ease-in" });
  }

  /** Scrolls to newcomers no further than it must, since more may be added from the form above. */
  showAdded(rows: HTMLElement[]): void {
    const last = rows.slice(0, ROWS_SHOWN_ON_ADDING).at(-1);
    if (!last || this.element.dataset.phase === "playing") return;
    const box = last.getBoundingClientRect();
    const hidden = box.bottom + 8 - this.room(box).bottom;
    if (hidden > 0) scrollBy({ top: hidden, behavior: "instant" });
  }

  /** Says what a tap did, in the dock. Returns whether it can be seen there. */
  say(message: string): boolean {
    const line = this.element.querySelector(".tracker-said");
    if (!line || this.sheet) return false;
    line.textContent = message;
    clearTimeout(this.saying);
    const time = SAID_FOR_MS + MS_PER_CHARACTER * message.length;
    this.saying = window.setTimeout(() => line.replaceChildren(), time);
    return true;
  }

  showAwake(): void {
    for (const toggle of all<HTMLButtonElement>(this.element, "[data-local=awake]")) {
      toggle.ariaPressed = String(staysAwake());
      toggle.disabled = !canStayAwake;
      if (!canStayAwake) toggle.textContent = "This browser cannot keep the screen awake";
    }
  }

  /** Shown in the open sheet, or else in the dock. Returns whether it can be seen there. */
  showError(message: string): boolean {
    const line = (this.sheet ?? this.element).querySelector(".tracker-error");
    if (line) line.textContent = message;
    return line !== null && (this.sheet !== null || !this.element.closest("[data-keyboard]"));
  }

  /** Marks the control that a refusal names and goes to it. With no name, marks what was typed. */
  blame(sent: Control[], name?: string): void {
    const named = sent.find((control) => control.name === name);
    for (const control of sent) {
      const atFault = named ? control === named : this.unsent.has(control);
      control.ariaInvalid = atFault && control.matches("[type=text], textarea") ? "true" : null;
    }
    named?.focus();
  }

  revealTurn(): void {
    this.reveal(this.acting);
  }

  private get acting(): Element | null {
    const within = this.element.querySelector(".tracker-body");
    return (
      within && (within.querySelector("[aria-current]") ?? within.querySelector(".tracker-offer"))
    );
  }

  /** Where rows can be seen: below the header, and above the dock unless it stands beside them. */
  private room(row: DOMRect): { top: number; bottom: number } {
    const dock = this.element.querySelector(".tracker-dock")?.getBoundingClientRect();
    const bottom = dock && dock.left < row.right ? dock.top : innerHeight;
    return { top: Math.max(0, headerBottom()), bottom };
  }

  private isInView(row: Element | null): boolean {
    if (!row) return false;
    const box = row.getBoundingClientRect();
    const { top, bottom } = this.room(box);
    return box.top >= top && box.bottom <= bottom;
  }

  /** Scrolls only if the row is out of sight, and then leaves room for those that follow. */
  private reveal(row: Element | null | undefined): void {
    if (!row || this.isInView(row)) return;
    const box = row.getBoundingClientRect();
    const { top, bottom } = this.room(box);
    const above = Math.max(0, (bottom - top - box.height) / 5);
    scrollBy({ top: box.top - top - above, behavior: calm.matches ? "instant" : "smooth" });
  }
}
