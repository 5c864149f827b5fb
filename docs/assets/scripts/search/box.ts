import { all, button, one } from "../core/dom";
import { lookupFile } from "../core/lookup";
import { currentBook } from "../core/site";
import { Engine } from "./engine";
import type { SearchFile } from "./entries";
import { resultLink } from "./results";

const HINT = "Type a name, an abbreviation or a question: “prone”, “AoO”, “how far can I jump”.";

/** The box in the header and its results. The header outlives navigation, and so does this. */
export class SearchBox {
  readonly input: HTMLInputElement;
  private readonly panel: HTMLElement;
  private readonly status: HTMLElement;
  private readonly list: HTMLElement;
  private engine?: Engine;
  private loading?: Promise<void>;
  private books: SearchFile["books"] = {};
  private only?: string;
  private active = 0;

  constructor(private readonly element: HTMLElement) {
    this.input = one(element, "input");
    this.panel = one(element, ".finder-panel");
    this.status = one(element, ".finder-status");
    this.list = one(element, "[data-md-component=search-result]");
    this.input.addEventListener("focus", () => {
      if (this.panel.hidden) this.input.select();
      this.open();
    });
    for (const type of ["input", "click"]) this.input.addEventListener(type, () => this.open());
    element.addEventListener("keydown", (event) => this.onKey(event));
    element.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget && !element.contains(relatedTarget as Node)) this.close();
    });
    document.addEventListener("click", (event) => {
      const inside = event.composedPath().includes(element);
      if (!inside || (event.target as Element).closest("a, .finder-close")) this.close();
    });
    // Scrolling the results puts a phone's keyboard away, which would cover half of them.
    this.list.addEventListener("touchmove", () => this.input.blur(), { passive: true });
  }

  /** Fetches and indexes the entries, once. After a failure the next keystroke tries again. */
  load(): Promise<void> {
    this.loading ??= lookupFile<SearchFile>("search").then(
      async ({ books, entries }) => {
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
    this.panel.hidden = !open;
    one(this.element, ".finder-close").hidden = !open;
    this.input.setAttribute("aria-expanded", String(open));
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
    this.list.replaceChildren(
      ...found.map((entry, place) => resultLink(entry, this.books[entry.book], place)),
    );
    this.list.hidden = !found.length;
    this.list.scrollTop = 0;
    this.activate(0);
    const where = this.only ? ` in ${this.books[this.only]}` : "";
    if (found.length) this.status.textContent = `Best match${where}: ${found[0].name}`;
    else this.status.textContent = query ? `Nothing${where} matches “${query}”.` : HINT;
  }

  private activate(place: number): HTMLElement | undefined {
    const links = all(this.list, "a");
    this.active = links.length && (place + links.length) % links.length;
    for (const [index, link] of links.entries()) {
      link.setAttribute("aria-selected", String(index === this.active));
    }
    const link = links.at(this.active);
    if (link) this.input.setAttribute("aria-activedescendant", link.id);
    else this.input.removeAttribute("aria-activedescendant");
    return link;
  }

  private onKey(event: KeyboardEvent): void {
    const typing = event.target === this.input;
    if (event.isComposing) return;
    if (event.key === "Escape") this.close();
    else if (typing && event.key === "Enter") {
      void this.load().then(() => this.activate(this.active)?.click());
    } else if (typing && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      const step = event.key === "ArrowDown" ? 1 : -1;
      this.activate(this.active + step)?.scrollIntoView({ block: "nearest" });
    } else return;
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
