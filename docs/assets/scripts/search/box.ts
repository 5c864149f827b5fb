import { all, button, one } from "../core/dom";
import { openLayer } from "../core/layers";
import { lookupList } from "../core/lookup";
import { SEARCH_RESULTS } from "../core/material";
import { currentBook } from "../core/site";
import { Engine } from "./engine";
import type { Entry, SearchFile } from "./entries";
import { resultLink } from "./results";

const HINT = "Type a name, an abbreviation or a question: “prone”, “AoO”, “how far can I jump”.";

/** The box in the header and its results. The header outlives navigation, and so does this. */
export class SearchBox {
  readonly input: HTMLInputElement;
  private readonly panel: HTMLElement;
  private readonly status: HTMLElement;
  private readonly list: HTMLElement;
  private engine?: Engine;
  private forgetLayer?: () => void;
  private loading?: Promise<void>;
  private books: SearchFile["books"] = {};
  private only?: string;

  constructor(private readonly element: HTMLElement) {
    this.input = one(element, "input");
    this.panel = one(element, ".finder-panel");
    this.status = one(element, ".finder-status");
    this.list = one(element, SEARCH_RESULTS);
    this.input.addEventListener("focus", () => {
      if (!this.panel.hidden) return;
      this.input.select();
      this.open();
    });
    for (const type of ["input", "click"]) this.input.addEventListener(type, () => this.open());
    element.addEventListener("keydown", (event) => this.onKey(event));
    element.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget && !element.contains(relatedTarget as Node)) this.close();
    });
    addEventListener(
      "click",
      (event) => {
        const inside = event.composedPath().includes(element);
        if (!inside || (event.target as Element).closest("a, .finder-close")) this.close();
      },
      { capture: true },
    );
    // Scrolling the results puts a phone's keyboard away, which would cover half of them.
    this.list.addEventListener("touchmove", () => this.input.blur(), { passive: true });
  }

  /** Fetches and indexes the entries, once. After a failure the next keystroke tries again. */
  load(): Promise<void> {
    this.loading ??= lookupList<SearchFile, Entry>("search").then(
      async ([{ books }, entries]) => {
        this.books = books;
        this.drawBooks();
        this.engine = await Engine.of(entries, nextTask);
        if (!this.panel.hidden) this.show(this.engine);
      },
      () => {
        this.loading = undefined;
        this.status.textContent = "Search could not be downloaded. It needs a connection once.";
      },
    );
    return this.loading;
  }

  close(): void {
    if (this.panel.hidden) return;
    this.setOpen(false);
    this.input.blur();
  }

  private open(): void {
    this.setOpen(true);
    if (this.engine) this.show(this.engine);
    else {
      this.status.textContent = "Loading the index…";
      void this.load();
    }
  }

  private setOpen(open: boolean): void {
    if (!open) this.forgetLayer?.();
    else if (this.panel.hidden) this.forgetLayer = openLayer(() => this.close());
    this.panel.hidden = !open;
    one(this.element, ".finder-close").hidden = !open;
  }

  private drawBooks(): void {
    const choices = [["", "All books"], ...Object.entries(this.books)];
    const chips = choices.map(([id, title]) => {
      const chip = button(title, () => {
        this.only = id || undefined;
        for (const each of chips) each.setAttribute("aria-pressed", String(each === chip));
        this.input.focus();
        this.open();
      });
      chip.dataset.accent = id || "dice";
      chip.setAttribute("aria-pressed", String(!id));
      return chip;
    });
    one(this.element, ".finder-books").replaceChildren(...chips);
  }

  private show(engine: Engine): void {
    const query = this.input.value.trim();
    const found = engine.search(query, { reading: this.only ?? currentBook(), only: this.only });
    this.list.replaceChildren(...found.map((entry) => resultLink(entry, this.books[entry.book])));
    this.list.scrollTop = 0;
    const where = this.only ? ` in ${this.books[this.only]}` : "";
    if (found.length) this.status.textContent = `Best match${where}: ${found[0].name}`;
    else this.status.textContent = query ? `Nothing${where} matches “${query}”.` : HINT;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const stops = [this.input, ...all(this.list, "a")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Escape") this.close();
    else if (event.key === "Enter" && at === 0) {
      void this.load().then(() => this.list.querySelector("a")?.click());
    } else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[Math.max(at - 1, 0)].focus();
    else {
      // Typing on a result goes on with the query. The theme would take "n" for the next page.
      const letter = /^(\S|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
      if (letter) this.input.focus();
      return;
    }
    event.preventDefault();
  }
}

/** Unlike a timer, a message is not held back by a few milliseconds each time. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
