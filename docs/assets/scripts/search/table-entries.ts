// The active table's own rules and notes, as things that search can find.
import { choicesIn } from "../table/choices";
import type { GameTable } from "../table/game-table";
import { Settings } from "../table/settings";
import { OUR_RULES_PAGE, ownRuleAddress } from "../table/store";
import type { Entry } from "./entries";

const LONGEST_LEAD = 240;

/** The ids of its book's optional rules that the table does not play. None, without a connection. */
export async function rulesLeftOut(table: GameTable): Promise<Set<string>> {
  const book = await choicesIn(table.book).catch(() => undefined);
  if (!book) return new Set();
  const settings = new Settings(book, table);
  const off = Object.entries(book.switches).filter(([, on]) => on && !settings.holds(on));
  return new Set(off.map(([rule]) => rule));
}

/** `ruleOf` gives a book's rule by its id, if this site has it. */
export function tableEntries(table: GameTable, ruleOf: (id: string) => Entry | undefined): Entry[] {
  const entry = (text: string, rule?: Entry) => ({
    kind: "rule" as const,
    book: table.book,
    ours: true,
    // Whoever looks that rule up should see what the table says of it.
    aliases: rule ? [rule.name] : [],
    lead:
      text.length > LONGEST_LEAD ? `${text.slice(0, LONGEST_LEAD).replace(/\s+\S*$/, "")}…` : text,
    text,
  });
  const ownRules = table.ownRules.map((rule) => ({
    ...entry(rule.text, ruleOf(rule.rule ?? "")),
    id: `own:${rule.id}`,
    name: rule.title,
    label: "Our rule",
    address: ownRuleAddress(rule),
  }));
  const notes = table.notes.map((note) => {
    const rule = ruleOf(note.id);
    return {
      ...entry(note.text, rule),
      id: `note:${note.id}`,
      name: rule ? `Note on ${rule.name}` : "Note",
      label: "Our note",
      address: rule?.address ?? OUR_RULES_PAGE,
    };
  });
  return [...ownRules, ...notes];
}
