import { all, button, one } from "../core/dom";
import { openLayer } from "../core/layers";
import { lookupList } from "../core/lookup";
import { SEARCH_RESULTS } from "../core/material";
import { currentBook } from "../core/site";
import type { GameTable } from "../table/game-table";
import { activeTable } from "../table/store";
import { Engine } from "./engine";
import type { Entry, SearchFile } from "./entries";
import { isManualSection } from "./manual";
import { resultLink, rollButtons, standingIn } from "./results";
import { rulesLeftOut, tableEntries } from "./table-entries";

const HINT =
  "Type a name, an abbreviation or a question: “prone”, “AoO”, “how far can I jump”. Add a book’s name to look there first: “cover 5e”.";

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
  /** The table whose notes and rules the engine holds. */
  private table?: GameTable;
  private off?: ReadonlySet<string>;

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
        if (!inside || (event.target as Element).closest("a, [data-dice], .finder-close"))
          this.close();
      },
      { capture: true },
    );
    // Scrolling the results puts a phone's keyboard away, which would cover half of them.
    this.list.addEventListener("touchmove", () => this.input.blur(), { passive: true });
  }

  /** Fetches and indexes the entries, once. After a failure the next keystroke tries again. */
  load(): Promise<void> {
    this.loading ??= lookupList<SearchFile, Entry>("search").then(
      async ([file, entries]) => {
        this.books = file.books;
        this.drawBooks();
        this.engine = await Engine.of(entries, file, nextTask);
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
    this.limitTo(undefined);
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
        this.limitTo(id === this.only ? undefined : id || undefined);
        this.input.focus();
        this.open();
      });
      chip.dataset.accent = id || "dice";
      chip.value = id;
      return chip;
    });
    one(this.element, ".finder-books").replaceChildren(...chips);
    this.limitTo(this.only);
  }

  private limitTo(book: string | undefined): void {
    this.only = book;
    for (const chip of all<HTMLButtonElement>(this.element, ".finder-books button")) {
      chip.setAttribute("aria-pressed", String(chip.value === (book ?? "")));
    }
  }

  private followTable(engine: Engine): void {
    const table = activeTable();
    if (table === this.table) return;
    this.table = table;
    engine.setOurs(table ? tableEntries(table, (id) => engine.rule(id)) : []);
    this.off = undefined;
    void (table && rulesLeftOut(table))?.then((off) => {
      if (table !== this.table) return;
      this.off = off;
      if (!this.panel.hidden && document.activeElement === this.input) this.show(engine);
    });
  }

  /** The page's book, or the table's on a page that belongs to no one game. */
  private reading(): string | undefined {
    const page = currentBook();
    if (page && page !== "dice") return page;
    const played = [this.table?.added, this.table?.book];
    return played.find((book) => book && Object.hasOwn(this.books, book)) ?? page;
  }

  private show(engine: Engine): void {
    this.followTable(engine);
    const query = this.input.value.trim();
    const scope = { reading: this.reading(), only: this.only, off: this.off };
    const { found, book = "" } = engine.search(query, scope);
    const rolls = rollButtons(query);
    // The manual's examples for programmers are full of dice.
    const wanted = found.filter((entry) => !rolls.length || !isManualSection(entry));
    const links = wanted.map((entry) => {
      const owner = entry.ours ? this.table?.name : this.books[entry.book];
      return resultLink(entry, owner, standingIn(book, this.books[book], entry, engine.baseGame));
    });
    this.list.replaceChildren(...rolls, ...links);
    this.list.scrollTop = 0;
    // A book named in the query takes the place of the one whose button is pressed.
    if (this.only) this.limitTo(book);
    const where = this.only ? ` in ${this.books[this.only]}` : "";
    if (rolls.length) this.status.textContent = "";
    else if (found.length) this.status.textContent = `Best match${where}: ${found[0].name}`;
    else this.status.textContent = query ? `Nothing${where} matches “${query}”.` : HINT;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const stops = [this.input, ...all(this.list, "a, button")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Escape") this.close();
    else if (event.key === "Enter" && at === 0) {
      void this.load().then(() => this.list.querySelector<HTMLElement>("a, button")?.click());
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
