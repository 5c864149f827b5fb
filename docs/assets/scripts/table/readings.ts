// The readings in a table's stored `Rules`. They can be read and set without the book's choices.
import type { GameTable, Rules } from "./game-table";

interface Pick {
  ruling: string;
  reading: string;
}

export function picksOf({ readings }: Rules): Pick[] {
  return (readings as { picks?: Pick[] } | undefined)?.picks ?? [];
}

export function readingOf(table: GameTable | undefined, ruling: string): string | undefined {
  return table && picksOf(table.rules).find((pick) => pick.ruling === ruling)?.reading;
}

/** Without `reading`, the ruling goes back to its default. */
export function withReading(rules: Rules, ruling: string, reading?: string): Rules {
  const picks = picksOf(rules).filter((pick) => pick.ruling !== ruling);
  if (reading) picks.push({ ruling, reading });
  picks.sort((a, b) => (a.ruling < b.ruling ? -1 : 1));
  return { ...rules, readings: picks.length ? { picks } : undefined };
}

/** As a calculator's `reading` option takes them. */
export function readingsAsText(rules: Rules): string {
  return picksOf(rules)
    .map(({ ruling, reading }) => `${ruling.split(".")[1]}=${reading}`)
    .join(",");
}
