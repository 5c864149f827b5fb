// At a fight's end the party's state goes back to the cards on this device, and Undo recalls it.
import { giveBack, hasStep, lastStep, undo } from "../character/changes";
import { characterWith, nameOf } from "../character/store";
import type { Handover } from "./protocol";

const list = new Intl.ListFormat("en-GB");

/** Returns what to tell the GM, if any card changed. */
export async function handOver({ book, sheets, mark, undone }: Handover): Promise<string> {
  const [changed, left]: string[][] = [[], []];
  for (const [id, sheet] of Object.entries(sheets)) {
    const card = characterWith(id);
    if (card?.book !== book) continue;
    if (undone) {
      if (lastStep(id)?.run === mark && undo(id)) changed.push(nameOf(card));
      else if (hasStep(id, mark)) left.push(nameOf(card));
    } else {
      await giveBack(id, sheet, mark);
      if (lastStep(id)?.run === mark) changed.push(nameOf(card));
    }
  }
  const done = undone ? "Restored" : "Updated";
  return [
    changed.length ? `${done} ${cardsOf(changed)}.` : "",
    left.length ? `Left ${cardsOf(left)}, changed since the fight.` : "",
  ]
    .join(" ")
    .trim();
}

function cardsOf(names: string[]): string {
  return `the ${names.length > 1 ? "cards" : "card"} of ${list.format(names)}`;
}
