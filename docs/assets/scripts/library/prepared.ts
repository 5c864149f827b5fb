// Making or changing a party or a prepared encounter.
import { make } from "../core/dom";
import { Group } from "./group";
import { hint, labelled, Panel, textBox } from "./panel";
import { pickCreatures } from "./picker";
import { ask, type Found, Refusal } from "./python";
import { type Entry, groupEntry, keep, kindOf, LONGEST_NAME } from "./store";

/** Its caller may add buttons before Save. `side` is for those that are added and name none. */
export function editGroup(
  found: Found[],
  entry?: Entry,
  onSaved?: () => void,
  side?: string,
): Panel {
  const panel = new Panel("");
  const name = make("input", { type: "text", value: entry?.name ?? "", maxLength: LONGEST_NAME });
  const usual = {
    side: side ?? (kindOf(found.map(({ arrival }) => arrival)) === "party" ? "Party" : "Foes"),
  };
  const group = new Group(panel, () => {
    const isParty = group.size ? kindOf(group.arrivals) === "party" : usual.side === "Party";
    panel.retitle(entry?.name ?? (isParty ? "New party" : "New encounter"));
    name.placeholder = isParty ? "Tuesday's heroes" : "Ambush at the ford";
  });
  group.add(found, usual);
  const box = Object.assign(textBox("", "Goblin x4 +2 hp 7, or a stat block"), { rows: 2 });
  const addTyped = async () => {
    const { found, leftOut = [] } = await ask("read", { text: box.value, initiative: "modifiers" });
    group.add(found, usual);
    box.value = "";
    if (leftOut.length) throw new Refusal(`Added, but this was left out: ${leftOut.join(" ")}`);
  };
  const save = async () => {
    if (box.value.trim()) await addTyped();
    if (!group.size) throw new Refusal("Add a creature first.");
    const title =
      name.value.trim() ||
      group.arrivals
        .map((each) => each.name)
        .join(", ")
        .slice(0, LONGEST_NAME);
    keep([await groupEntry(title, group.arrivals, entry?.id)], `Saved ${title}`);
    panel.close();
    onSaved?.();
  };
  panel.body.append(
    labelled("Name", name),
    group.element,
    labelled("More creatures", box),
    make(
      "div",
      { className: "ts-actions" },
      panel.button("Add these", addTyped),
      panel.button("Pick from the library", () => pickCreatures((more) => group.add(more, usual))),
    ),
    hint("One whose count is 0 is dropped when you save."),
  );
  panel.buttons.append(panel.button("Save", save, "primary"));
  if (!entry) name.focus();
  return panel;
}
