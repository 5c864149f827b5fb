import { button, make } from "../core/dom";
import { root } from "../core/site";
import { rulePinButton } from "../screen/buttons";
import { type Book, bookIdOf, type RuleText, ruleBody, ruleOrigin } from "./rule-text";

const GAP = 8;

export interface Shown {
  id: string;
  book: Book;
  rule: RuleText;
}

/** The one preview: a sheet at the foot of a phone, a card beside its link on a wide screen. */
export class Sheet {
  readonly dialog = make("dialog", { className: "preview md-typeset" });
  /** The rules followed from inside the preview, the one on show last. */
  private trail: Shown[] = [];

  constructor() {
    this.dialog.setAttribute("aria-labelledby", "preview-name");
    this.dialog.addEventListener("click", ({ target }) => {
      // The contents fill the dialog, so only the backdrop hits the dialog itself.
      if (target === this.dialog || (target as Element).closest("a")) this.dialog.close();
    });
    // The theme would take "n" or "p" for a step to another page.
    this.dialog.addEventListener("keydown", (event) => this.held && event.stopPropagation());
    document.body.append(this.dialog);
  }

  /** Whether it was asked for, and so stays when the pointer leaves. */
  get held(): boolean {
    return this.dialog.matches(":modal");
  }

  open(shown: Shown, link: HTMLElement, hold: boolean): void {
    const inside = this.dialog.contains(link);
    this.trail = inside ? [...this.trail, shown] : [shown];
    if (!inside) this.placeBeside(link);
    if (hold && !this.held) {
      this.dialog.close();
      this.dialog.showModal();
    }
    // Unlike `show()`, this leaves the focus where it is.
    if (!hold) this.dialog.open = true;
    this.draw();
  }

  private draw(): void {
    const { id, book, rule } = this.trail[this.trail.length - 1];
    const close = button("Close", () => this.dialog.close());
    const back = button("Back", () => {
      this.trail.pop();
      this.draw();
    });
    const open = make(
      "a",
      { className: "ts-button ts-button--primary", href: new URL(rule.address, root).href },
      "Open page",
    );
    const name = make("h2", { id: "preview-name" }, ruleOrigin(book, rule), " ", rule.name);
    const body = Object.assign(ruleBody(rule), { tabIndex: 0 });
    this.dialog.dataset.accent = bookIdOf(id);
    this.dialog.replaceChildren(
      make("div", { className: "preview-head" }, name, rulePinButton(id, rule.name)),
      body,
      make("div", { className: "preview-foot" }, this.trail.length > 1 ? back : "", open, close),
    );
    if (this.held) body.focus({ preventScroll: true });
  }

  private placeBeside(link: HTMLElement): void {
    const { left, top, bottom } = link.getBoundingClientRect();
    const below = innerHeight - bottom > top;
    const place = {
      left: `${left}px`,
      top: below ? `${bottom + GAP}px` : "auto",
      bottom: below ? "auto" : `${innerHeight - top + GAP}px`,
      room: `${(below ? innerHeight - bottom : top) - 2 * GAP}px`,
    };
    for (const [name, value] of Object.entries(place)) {
      this.dialog.style.setProperty(`--preview-${name}`, value);
    }
  }
}
