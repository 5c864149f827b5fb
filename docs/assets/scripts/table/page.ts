// The page `table/`: which table is in play, and starting another.
import { button, make } from "../core/dom";
import { root } from "../core/site";
import { storeMessages } from "../core/store-messages";
import { scanCode } from "../share/scan";
import { type TableBook, tableBooks } from "./choices";
import { drawn, live, refresh } from "./live";
import { setUp } from "./set-up";
import { tableStore } from "./store";
import { freshTable, keep, play } from "./tables";

export async function showTablePage(page: HTMLElement): Promise<void> {
  const books = await tableBooks().catch(() => undefined);
  if (!books) {
    const retry = button("Try again", () => showTablePage(page));
    return page.replaceChildren(make("p", {}, "This page needs a connection once. ", retry));
  }
  let isStarting = false;
  const startAnother = (starting: boolean) => {
    isStarting = starting;
    refresh();
  };
  const messages = make("div");
  const shown = () => ({
    isStarting: isStarting || !tableStore.data.tables.length,
    tables: tableStore.data.tables.map(({ id, name }) => ({ id, name })),
  });
  page.replaceChildren(
    live(messages, () => messages.replaceChildren(...storeMessages(tableStore))),
    drawn(
      make("div", { className: "table-switcher", role: "group", ariaLabel: "Table in play" }),
      () => shown().tables,
      (tables) => {
        const chip = (label: string, isOn: (id?: string) => boolean, press: () => void) => {
          const made = button(label, press);
          return live(made, (table) => made.setAttribute("aria-pressed", `${isOn(table?.id)}`));
        };
        const playing = (label: string, id?: string) =>
          chip(
            label,
            (active) => !isStarting && active === id,
            () => {
              play(id ?? null);
              startAnother(false);
            },
          );
        const another = chip(
          "+ New",
          () => isStarting,
          () => startAnother(true),
        );
        const chips = tables.map(({ id, name }) => playing(name, id));
        return tables.length ? [...chips, playing("No table"), another] : [];
      },
    ),
    drawn(
      make("div"),
      (table) => (shown().isStarting ? "start" : table && { id: table.id, book: table.book }),
      (state) => {
        if (state === "start") return start(books, () => startAnother(false));
        const none = "Every book is played as it stands. Your tables are kept: tap one to play it.";
        return [state ? setUp(state.book) : make("p", { className: "table-none" }, none)];
      },
    ),
  );
}

function start(books: TableBook[], started: () => void): HTMLElement[] {
  const cards = books.map(({ id, title, plays }) => {
    const card = button(title, () => {
      if (keep({ ...freshTable(plays), added: id === plays ? undefined : id })) started();
      scrollTo(0, 0);
    });
    card.className = "ts-banner ts-title table-book";
    card.dataset.icon = id === plays ? id : "table";
    card.dataset.accent = id;
    return card;
  });
  const steps = [
    ["Choose", "optional rules, and how you read the unclear ones."],
    ["Share", "one link or QR code with your players."],
    ["Play.", "Every calculator, rule and fight follows."],
  ].map(([verb, rest]) => make("li", {}, make("span", {}, make("b", {}, verb), ` ${rest}`)));
  return [
    ...(tableStore.data.tables.length ? [] : [make("ol", { className: "table-steps" }, ...steps)]),
    make("h2", {}, "Which book do you play?"),
    make("div", { className: "table-books" }, ...cards),
    make("h2", {}, "Joining someone's table?"),
    make(
      "div",
      { className: "ts-actions" },
      button("Scan their code", scanCode),
      make(
        "a",
        { href: new URL("backup/", root).href, className: "ts-button" },
        "Open a link or file",
      ),
    ),
  ];
}
