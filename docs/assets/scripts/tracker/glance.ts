// The running fight in a few words, for pages that must not start Python.
import { isRecord, readJson } from "../core/json";
import { saved } from "./saved";

export interface Glance {
  /** The book's id. */
  book: string;
  /** "Round 3" */
  round: string;
  /** Whose turn it is. Empty between turns. */
  acting: string;
  combatants: number;
}

/** It reads only fields that every version of the save has had. `saved.onChange` says when. */
export function runningFight(): Glance | undefined {
  saved.follow();
  const json = readJson(saved.text ?? "");
  const fight = "data" in json && isRecord(json.data) ? json.data.fight : undefined;
  if (!isRecord(fight) || !Array.isArray(fight.combatants)) return undefined;
  if (fight.phase !== "playing" && fight.phase !== "rolling") return undefined;
  const id = Number.parseInt(String(fight.current), 10);
  const acting = fight.combatants.filter(isRecord).find((each) => each.id === id);
  return {
    book: String(fight.book ?? ""),
    round: fight.round ? `Round ${Number(fight.round)}` : "Ambush round",
    acting: String(acting?.name ?? ""),
    combatants: fight.combatants.length,
  };
}
