// The tables on this device. Other features need only `activeTable` and `onTableChange`.
import { mergeById } from "../core/backed-up";
import { root } from "../core/site";
import { Store } from "../core/store";
import { areTables, type GameTable, type OwnRule, pastLimit } from "./game-table";

export const TABLE_PAGE = new URL("table/", root).href;
export const OUR_RULES_PAGE = new URL("our-rules/", root).href;

export interface Tables {
  /** The id of the table in play. Null plays every book as it stands. */
  active: string | null;
  tables: GameTable[];
}

export const tableStore = new Store<Tables>({
  name: "tables",
  title: "Our table",
  noun: "tables",
  steps: [],
  empty: { active: null, tables: [] },
  isSound: ({ active, tables }) =>
    (active === null || typeof active === "string") && areTables(tables),
  pastLimit: ({ tables }) => pastLimit(tables),
  summary: ({ tables }) => tables.map(({ name }) => name).join(", "),
  merge(mine, theirs) {
    const { merged, changes } = mergeById(mine.tables, theirs.tables, ({ name }) => name);
    const active = mine.tables.length ? mine.active : theirs.active;
    return { merged: { active, tables: merged }, changes };
  },
});

export function activeTable(): GameTable | undefined {
  const { active, tables } = tableStore.data;
  return tables.find(({ id }) => id === active);
}

/** Runs when any table changes or another becomes active, in this tab or another. */
export function onTableChange(listener: () => void): void {
  tableStore.onChange(listener);
}

/** Where one of the active table's own rules can be read. */
export function ownRuleAddress({ id }: OwnRule): string {
  return `${OUR_RULES_PAGE}#own-${encodeURIComponent(id)}`;
}

/** Returns whether the change was made. If not, the reader has been told why. */
export function changeTable(id: string, change: (table: GameTable) => Partial<GameTable>): boolean {
  const edited = Date.now();
  return tableStore.change((data) => ({
    ...data,
    tables: data.tables.map((each) =>
      each.id === id ? { ...each, ...change(each), edited } : each,
    ),
  }));
}
