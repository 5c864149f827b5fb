// The dialog that each screen of the library is, and the controls that they share.
import { showDialog } from "../core/dialog";
import { button, make, one } from "../core/dom";
import { bookOfFight } from "./fight";
import { Refusal } from "./python";

export class Panel {
  readonly body = make("div", { className: "library-body" });
  readonly buttons = make("div", { className: "ts-actions" });
  readonly dialog: HTMLDialogElement;
  private readonly status = make("p", { className: "library-status", role: "alert" });
  private working = 0;

  constructor(title: string) {
    this.dialog = showDialog(title, this.body, make("footer", {}, this.status, this.buttons));
    this.dialog.classList.add("library");
    this.dialog.dataset.accent = bookOfFight();
  }

  /** Does some work, and shows why if it is refused. */
  async watch(work: () => unknown): Promise<void> {
    this.status.textContent = "";
    try {
      await work();
    } catch (error) {
      const isRefusal = error instanceof Refusal;
      this.status.textContent = isRefusal ? error.message : "That met a fault, and was not done.";
      if (!isRefusal) console.error(error);
    }
  }

  /** Like `watch`, and the panel's buttons wait meanwhile. */
  async run(work: () => unknown): Promise<void> {
    this.dialog.ariaBusy = String(++this.working > 0);
    await this.watch(work);
    this.dialog.ariaBusy = String(--this.working > 0);
  }

  retitle(title: string): void {
    this.dialog.ariaLabel = one(this.dialog, "h2").textContent = title;
  }

  /** It does nothing while earlier work goes on, so that a slow add is not made twice. */
  button(label: string, work: () => unknown, look?: "primary" | "danger"): HTMLButtonElement {
    const made = button(label, () => this.working || void this.run(work));
    if (look) made.classList.add(`ts-button--${look}`);
    return made;
  }

  close(): void {
    this.dialog.close();
  }
}

export function hint(...content: (Node | string)[]): HTMLElement {
  return make("p", { className: "library-hint" }, ...content);
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return make("label", { className: "library-field" }, label, control);
}

export function textBox(value: string, placeholder: string): HTMLTextAreaElement {
  const box = make("textarea", { value, placeholder, spellcheck: false });
  box.setAttribute("autocorrect", "off");
  return box;
}

/** A name over its description, which opens it. */
export function opener(name: string, about: string, open: HTMLButtonElement): HTMLElement {
  open.className = "library-open";
  open.replaceChildren(make("strong", {}, name), make("small", {}, about));
  return open;
}

/** How many of something. At 0 it shrinks to its plus. */
export function counter(
  name: string,
  { count, most }: { count: number; most: number },
  onChange: (count: number) => void,
): HTMLElement {
  const shown = make("output", { ariaLabel: `How many of ${name}` });
  const [fewer, more] = [-1, 1].map((step) => {
    const key = button(step < 0 ? "−" : "+", () => {
      count = Math.min(most, Math.max(0, count + step));
      draw();
      if (!count) more.focus();
      onChange(count);
    });
    key.ariaLabel = `${step < 0 ? "One fewer" : "One more"}: ${name}`;
    key.dataset.repeats = "";
    return key;
  });
  const holder = make("div", { className: "library-counter" }, fewer, shown, more);
  function draw(): void {
    shown.value = holder.dataset.count = String(count);
    more.ariaDisabled = String(count >= most);
  }
  draw();
  return holder;
}
