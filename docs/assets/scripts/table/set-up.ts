// The active table's own part of the page `table/`: its name, its choices and what it wrote.
import { button, make } from "../core/dom";
import { type BookChoices, type Choice, choicesIn } from "./choices";
import { choiceTree, following, ruleLink } from "./controls";
import { bookTitle, namedRule } from "./departures";
import { type GameTable, LONGEST_NAME, type Note } from "./game-table";
import { drawn, live, refresh } from "./live";
import { noteCard, ownRuleCard } from "./notes";
import { shareTable } from "./sharing";
import { activeTable, changeTable, OUR_RULES_PAGE } from "./store";
import { deleteTable } from "./tables";
import { writeNote, writeOwnRule } from "./writing";

export function setUp(book: string): HTMLElement {
  const element = make("div", { className: "table-set-up" });
  const fill = async () => {
    const table = activeTable();
    if (!table) return;
    const [choices, title] = await Promise.all([choicesIn(book), bookTitle(table)]);
    const remove = Object.assign(tableButton("Delete this table", deleteTable), {
      className: "ts-button ts-button--danger table-delete",
    });
    element.dataset.accent = table.added ?? book;
    element.replaceChildren(head(choices, title), ...questions(choices), ...writings(), remove);
  };
  const load = () =>
    fill().catch(() => {
      const retry = button("Try again", load);
      element.replaceChildren(make("p", {}, "Its book needs a connection once. ", retry));
    });
  void load();
  return element;
}

function tableButton(label: string, press: (table: GameTable) => void): HTMLElement {
  return button(label, () => {
    const table = activeTable();
    if (table) press(table);
  });
}

function head(choices: BookChoices, title = "A book that this site does not publish"): HTMLElement {
  const name = make("input", { type: "text", ariaLabel: "Table's name", maxLength: LONGEST_NAME });
  name.enterKeyHint = "done";
  name.onkeydown = ({ key }) => void (key === "Enter" && name.blur());
  // As it is typed, since a tap on Share does not leave the box on every phone.
  name.oninput = () => {
    const typed = name.value.trim().replace(/\s+/g, " ");
    if (typed) changeTable(activeTable()?.id ?? "", () => ({ name: typed }));
  };
  name.onblur = () => refresh();
  live(name, (table) => {
    if (document.activeElement !== name) name.value = table?.name ?? "";
  });
  const count = make("p");
  following(choices, count, ({ changed, table }) => {
    const total = changed.length + table.notes.length + table.ownRules.length;
    const changes = total === 1 ? "1 change" : `${total} changes`;
    count.textContent = `${title} · ${total ? changes : "by the book so far"}`;
  });
  const send = tableButton("Share with players", shareTable);
  send.classList.add("ts-button--primary");
  const sheet = make("a", { href: OUR_RULES_PAGE, className: "ts-button" }, "Our rules");
  const actions = make("div", { className: "ts-actions" }, send, sheet);
  const named = make("label", { className: "table-name" }, name);
  const banner = make("div", { className: "ts-banner" }, named, count);
  return make("div", { className: "ts-card table-head" }, banner, actions);
}

function questions(book: BookChoices): HTMLElement[] {
  const list = (choices: Choice[]) =>
    make("div", { className: "table-list" }, ...choices.map((each) => choiceTree(book, each)));
  const first = book.first.flatMap((id) => book.choices.filter((each) => each.id === id));
  const rest = book.choices.filter((each) => !first.includes(each) && !each.shown?.length);
  const folds = [...new Set(rest.map(({ group }) => group))].map((group) => {
    const members = rest.filter((each) => each.group === group);
    const state = make("small");
    following(book, state, ({ changed }) => {
      const chosen = changed.filter((each) => members.includes(each)).map(({ label }) => label);
      state.textContent = [...new Set(chosen)].join(", ") || `${members.length} to choose from`;
    });
    const summary = make("summary", {}, make("span", {}, group, state));
    return make("details", { className: "table-fold" }, summary, list(members));
  });
  return [
    ...(first.length ? [make("h2", {}, "What matters most"), list(first)] : []),
    ...(folds.length ? [make("h2", {}, "Other choices"), ...folds] : []),
  ];
}

function writings(): HTMLElement[] {
  const hint = (text: string) => make("p", { className: "table-hint" }, text);
  return [
    make("h2", {}, "Rules of our own"),
    drawn(
      make("div"),
      (table) => table?.ownRules ?? [],
      (own) => own.map((each) => ownRuleCard(each)),
    ),
    button("Add a rule", () => writeOwnRule()),
    make("h2", {}, "Notes"),
    drawn(
      make("div"),
      (table) => table?.notes ?? [],
      (notes) => notes.map(namedNote),
    ),
    hint("Tap the pencil beside any rule to put a note on it."),
  ];
}

function namedNote({ id, text }: Note): HTMLElement {
  const card = (heading: Node | string, name: string) =>
    noteCard(heading, text, () => writeNote(id, name), `the note on ${name}`);
  // The rule's name comes with its book, and this site may no longer have the rule.
  const unnamed = card(id, id);
  void namedRule(id).then((found) => {
    if (found) unnamed.replaceWith(card(ruleLink(found, found.name), found.name));
  });
  return unnamed;
}
