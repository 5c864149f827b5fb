// Starting, switching and deleting tables.
import { offerUndo } from "../core/undo";
import { type GameTable, newTable, withItem, without } from "./game-table";
import { tableStore } from "./store";

const FIRST_NAME = "Our table";

export function play(active: string | null): void {
  tableStore.change((data) => ({ ...data, active }));
}

/** Stores a table, in place of any with its id, and plays it. Returns the way to take that back. */
export function keep(table: GameTable): (() => void) | undefined {
  const { active, tables } = tableStore.data;
  const old = tables.find(({ id }) => id === table.id);
  const kept = tableStore.change((data) => ({
    active: table.id,
    tables: withItem(data.tables, table),
  }));
  const undo = () => {
    tableStore.change((data) => ({
      active,
      tables: old ? withItem(data.tables, old) : without(data.tables, table.id),
    }));
  };
  return kept ? undo : undefined;
}

export function freshTable(book: string): GameTable {
  const taken = new Set(tableStore.data.tables.map(({ name }) => name));
  let name = FIRST_NAME;
  for (let count = 2; taken.has(name); count++) name = `${FIRST_NAME} ${count}`;
  return newTable(name, book);
}

export function deleteTable(table: GameTable): void {
  const place = tableStore.data.tables.findIndex(({ id }) => id === table.id);
  if (!tableStore.change(({ tables }) => ({ active: null, tables: without(tables, table.id) })))
    return;
  offerUndo(`Deleted ${table.name}`, () => {
    tableStore.change((data) => {
      const tables = without(data.tables, table.id);
      tables.splice(place, 0, table);
      return { active: table.id, tables };
    });
  });
}
