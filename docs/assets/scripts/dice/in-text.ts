// Finds dice in rules text. Python reads them, once one is tapped.
import { all, make } from "../core/dom";

const DIE = String.raw`\d{0,3}d(?:\d{1,3}\b|%)`;
// A number that goes on, as in "+ 2 × level" or "+ 1 per Pace", is not the roll's modifier.
const MODIFIER = String.raw`\d{1,3}\b(?![.,]\d|\s?[×÷/]| per | for (?:each|every) )`;
const DICE = new RegExp(
  String.raw`(?<![\w/-])${DIE}(?:\s?×\s?\d+\b|(?:\s?[+−-]\s?(?:${DIE}|${MODIFIER}))*)`,
  "g",
);
const LEFT_ALONE =
  "a, button, label, summary, code, svg, th, h1, h2, h3, h4, h5, h6, script, style, textarea, " +
  "select, tableside-calc, [data-dice]";

/** Makes the dice in an element's text roll on a tap. */
export function markDice(root: Element): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (text.data.search(DICE) >= 0 && !text.parentElement?.closest(LEFT_ALONE)) texts.push(text);
  }
  for (const text of texts) {
    for (const match of [...text.data.matchAll(DICE)].reverse()) {
      const found = text.splitText(match.index);
      const after = found.splitText(match[0].length);
      const dice = make(
        "button",
        { type: "button", className: "ts-dice", title: "Roll" },
        match[0],
      );
      dice.dataset.dice = match[0];
      const opening = /\($/.exec(text.data)?.[0] ?? "";
      const closing = /^[),.;:]+/.exec(after.data)?.[0] ?? "";
      text.deleteData(text.length - opening.length, opening.length);
      after.deleteData(0, closing.length);
      const kept = make("span", { className: "ts-bracketed" }, opening, dice, closing);
      found.replaceWith(opening || closing ? kept : dice);
    }
  }
}

/** What tapped dice are for: as their markup says, or their table row, or the heading above. */
export function purposeOf(dice: HTMLElement): string {
  const said = dice.closest<HTMLElement>("[data-purpose]")?.dataset.purpose;
  const above = all(dice.closest("dialog") ?? document, "h1, h2, h3, h4").filter(
    (heading) => heading.compareDocumentPosition(dice) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const row = dice.closest("tr")?.cells[0];
  const names = [above.at(-1), row?.contains(dice) ? undefined : row].map((each) =>
    each?.textContent?.replace(/[¶#]/g, "").trim(),
  );
  return said ?? names.filter(Boolean).join(": ");
}
