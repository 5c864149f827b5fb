// One creature: its stat block, and the editor of its text.
import { make } from "../core/dom";
import { bookOfFight } from "./fight";
import { hint, labelled, Panel, textBox } from "./panel";
import { type Arrival, ask, type Found, Refusal } from "./python";

const PAUSE_MS = 250;
const BLANK = `# New creature
Medium humanoid
AC 10
HP 9 (2d8)
Speed 30 ft.
Str 10
Dex 10
Con 10
Int 10
Wis 10
Cha 10
CR 0

## Actions

**Strike.** Melee Attack Roll: +2, reach 5 ft. Hit: 3 (1d6) bludgeoning damage.
`;

type Saving = (edited: Found) => unknown;

function drawn(arrival: Arrival): Promise<{ html: string; text: string }> {
  return ask("draw", { arrival, book: bookOfFight() });
}

/** Python escapes every text in the card. */
function card(html: string, { about, unread }: Found): HTMLElement[] {
  return [...warnings(unread), html ? make("div", { innerHTML: html }) : hint(about)];
}

export function warnings(lines: string[]): HTMLElement[] {
  const items = lines.map((line) => make("li", {}, line));
  return lines.length ? [make("ul", { className: "library-unread" }, ...items)] : [];
}

/** Its caller may add buttons after Edit. */
export function showCreature(found: Found, save: Saving): Panel {
  const panel = new Panel(found.arrival.name);
  const draw = async () =>
    panel.body.replaceChildren(...card((await drawn(found.arrival)).html, found));
  const saveAndDraw = async (edited: Found) => {
    await save(edited);
    found = edited;
    panel.retitle(edited.arrival.name);
    await draw();
  };
  panel.buttons.append(panel.button("Edit", () => editCreature(found.arrival, saveAndDraw)));
  void panel.run(draw);
  return panel;
}

/** A draft outlives its dialog, which a stray tap or Back can close. */
const drafts = new Map<string, string>();

export async function editCreature(arrival: Arrival | undefined, save: Saving): Promise<void> {
  const original = arrival ? (await drawn(arrival)).text : BLANK;
  const panel = new Panel(arrival ? `Edit ${arrival.name}` : "New creature");
  const box = textBox(
    drafts.get(original) ?? original,
    "A stat block, or a line: Ada +3 hp 24 ac 16",
  );
  box.rows = Math.min(12, box.value.split("\n").length + 1);
  const result = make("div");
  const read = async () => (await ask("rewrite", { arrival, text: box.value })).found[0];
  const redraw = async () => {
    const found = await read().catch((error) => {
      if (error instanceof Refusal) result.replaceChildren();
      throw error;
    });
    result.replaceChildren(
      hint(`This is read as ${found.arrival.name}:`),
      ...card((await drawn(found.arrival)).html, found),
    );
  };
  let timer = 0;
  box.oninput = () => {
    drafts.set(original, box.value);
    clearTimeout(timer);
    timer = window.setTimeout(() => panel.watch(redraw), PAUSE_MS);
  };
  const finish = () => {
    drafts.delete(original);
    panel.close();
  };
  const saveAndFinish = async () => {
    await save(await read());
    finish();
  };
  panel.body.append(labelled("Its text", box), result);
  panel.buttons.append(
    panel.button("Discard changes", finish),
    panel.button("Save", saveAndFinish, "primary"),
  );
  void panel.watch(redraw);
}
