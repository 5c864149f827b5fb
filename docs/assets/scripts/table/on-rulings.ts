// A ruling shows the table's reading, and lets another be chosen where it stands.
import { all, make, one } from "../core/dom";
import { offerUndo } from "../core/undo";
import { type Answer, choicesIn } from "./choices";
import { radios } from "./controls";
import type { GameTable } from "./game-table";
import { isLive, live, refresh } from "./live";
import { readingOf, withReading } from "./readings";
import { activeTable, changeTable, TABLE_PAGE } from "./store";
import { freshTable, keep } from "./tables";

export function followReadings(within: ParentNode): void {
  for (const element of all(within, "[data-ruling]").filter((each) => !isLive(each))) {
    const { ruling = "", readings, shown } = element.dataset;
    if (readings) followRuling(element, ruling, JSON.parse(readings));
    else if (shown) followShown(element, ruling, shown);
  }
}

function bookOf(ruling: string): string {
  return ruling.split(".")[0];
}

function followRuling(element: HTMLElement, id: string, answers: Answer[]): void {
  const [plain] = answers;
  const tag = one(element, ".ts-tag");
  const kind = tag.textContent;
  const caption = make("p");
  const group = radios(
    answers.map((each) => ({ ...each, says: "" })),
    plain.value,
    (value) => pick(id, value === plain.value ? undefined : String(value), element),
  );
  group.element.ariaLabel = "Reading";
  element.append(make("div", { className: "table-controls" }, caption, group.element));
  live(element, (table) => {
    const isOurs = table?.book === bookOf(id);
    const chosen = answers.find(({ value }) => value === readingOf(table, id)) ?? plain;
    element.classList.toggle("ruling--ours", chosen !== plain);
    tag.textContent = chosen === plain ? kind : "Our reading";
    one(element, "strong").textContent = `${chosen.title}.`;
    one(element, ".ruling-words").textContent = chosen.says;
    caption.replaceChildren(...invitation(table, isOurs));
    group.show(chosen.value);
    for (const input of group.inputs) input.disabled = !!table && !isOurs;
  });
}

function invitation(table: GameTable | undefined, isOurs: boolean): (Node | string)[] {
  const link = (text: string) => make("a", { href: TABLE_PAGE }, text);
  if (!table) return ["Read it another way? Choosing starts ", link("your table"), "."];
  if (isOurs) return ["How ", link(table.name), " reads it:"];
  return [`${table.name} plays another book. `, link("Switch tables"), " to choose a reading."];
}

function pick(ruling: string, reading: string | undefined, place: Element): void {
  const table = activeTable();
  const change = ({ rules }: GameTable) => ({ rules: withReading(rules, ruling, reading) });
  if (table) changeTable(table.id, change);
  else {
    const fresh = freshTable(bookOf(ruling));
    const undo = keep({ ...fresh, ...change(fresh) });
    if (undo) offerUndo(`Started ${fresh.name}`, undo, place);
  }
  refresh();
}

/** Under a printed table or an example, says so when the reader's table reads it otherwise. */
function followShown(element: HTMLElement, id: string, shown: string): void {
  const ours = make("b", { className: "table-otherwise" });
  element.append(ours);
  live(element, async (table) => {
    if (table?.book !== bookOf(id)) return ours.replaceChildren();
    const book = await choicesIn(table.book).catch(() => undefined);
    const answers = book?.choices.find((each) => each.id === `ruling:${id}`)?.answers ?? [];
    const chosen = answers.find(({ value }) => value === readingOf(table, id)) ?? answers[0];
    if (table !== activeTable()) return;
    const differs = chosen && chosen.value !== shown;
    ours.textContent = differs ? `${table.name} reads it otherwise: ${chosen.title}.` : "";
  });
}
