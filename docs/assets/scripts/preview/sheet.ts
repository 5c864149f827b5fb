import { button, emblem, make } from "../core/dom";
import { noticeDialogs, openLayer } from "../core/layers";
import { PROSE } from "../core/material";
import { onDialogClose } from "../core/opening";
import { root } from "../core/site";
import { rulePinButton } from "../screen/buttons";
import { noteButton } from "../table/notes";
import { type Book, bookIdOf, type RuleText, ruleBody, ruleOrigin } from "./rule-text";

const GAP = 8;

export interface Shown {
  id: string;
  book: Book;
  rule: RuleText;
}

/** A rule that was opened. Its text is kept as it was left, with whatever was unfolded. */
interface Visit extends Shown {
  body: HTMLElement;
  scrolled: number;
  forgetLayer?: () => void;
}

/** The one preview: a sheet at the foot of a phone, a card beside its link on a wide screen. */
export class Sheet {
  readonly dialog = make("dialog", { className: `preview ${PROSE}` });
  /** The rules followed from inside the preview, the one on show last. */
  private trail: Visit[] = [];

  constructor() {
    this.dialog.setAttribute("aria-labelledby", "preview-name");
    this.dialog.addEventListener("click", ({ target }) => {
      // The contents fill the dialog, so only the backdrop hits the dialog itself.
      if (target === this.dialog || (target as Element).closest("a")) this.dialog.close();
    });
    this.dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      this.dialog.close();
    });
    // Android's Back gesture asks the dialog to close, and does not step in history.
    this.dialog.addEventListener("cancel", (event) => {
      if (this.trail.length < 2 || !event.cancelable) return;
      event.preventDefault();
      this.stepBack();
    });
    onDialogClose(this.dialog, () => this.endTrail());
    document.body.append(this.dialog);
  }

  /** Whether it was asked for, and so stays when the pointer leaves. */
  get held(): boolean {
    return this.dialog.matches(":modal");
  }

  open(shown: Shown, link: HTMLElement, hold: boolean): void {
    const inside = this.dialog.contains(link);
    const left = this.trail.at(-1);
    if (inside && left) left.scrolled = left.body.scrollTop;
    else {
      this.endTrail();
      this.placeBeside(link);
    }
    if (hold && !this.held) {
      this.dialog.close();
      this.dialog.showModal();
      // The dialog's own layer has to lie under that of a link followed inside it.
      noticeDialogs();
    }
    // Unlike `show()`, this leaves the focus where it is.
    if (!hold) this.dialog.open = true;
    const body = Object.assign(ruleBody(shown.rule), { tabIndex: 0 });
    const forgetLayer = inside ? openLayer(() => this.stepBack()) : undefined;
    this.trail.push({ ...shown, body, scrolled: 0, forgetLayer });
    this.draw();
  }

  private stepBack(): void {
    this.trail.pop()?.forgetLayer?.();
    this.draw();
  }

  private endTrail(): void {
    for (const visit of this.trail.splice(0)) visit.forgetLayer?.();
  }

  private draw(): void {
    const { id, book, rule, body, scrolled } = this.trail[this.trail.length - 1];
    const close = button("Close", () => this.dialog.close());
    const back = button("Back", () => this.stepBack());
    const open = make(
      "a",
      { className: "ts-button ts-button--primary", href: new URL(rule.address, root).href },
      "Open page",
    );
    const name = make("h2", { id: "preview-name" }, ruleOrigin(book, rule), " ", rule.name);
    this.dialog.dataset.accent = bookIdOf(id);
    this.dialog.replaceChildren(
      make(
        "div",
        { className: "preview-head" },
        emblem(id),
        name,
        noteButton(id, rule.name),
        rulePinButton(id, rule.name),
      ),
      body,
      make("div", { className: "preview-foot" }, this.trail.length > 1 ? back : "", open, close),
    );
    body.scrollTop = scrolled;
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
