// Calculators start from the active table's choices.
import { registerSource } from "../calc/sources";
import { choicesIn } from "./choices";
import { readingsAsText } from "./readings";
import { Settings } from "./settings";
import { activeTable, onTableChange, TABLE_PAGE } from "./store";

const changed = registerSource({
  rank: 1,
  async supply(calculator) {
    const table = activeTable();
    if (table?.book !== calculator.split(".")[0]) return undefined;
    const settings = new Settings(await choicesIn(table.book), table);
    const values: Record<string, string> = { reading: readingsAsText(table.rules) };
    for (const [option, field] of Object.entries(settings.book.calculators[calculator] ?? {})) {
      const text = settings.text(field);
      if (text !== undefined) values[option] = text;
    }
    return { from: table.name, href: TABLE_PAGE, values, isTable: true };
  },
});

onTableChange(changed);
