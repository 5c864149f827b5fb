// What was read from a text, and what was not, before anything is added.
import { make } from "../core/dom";
import { warnings } from "./creature";
import { addToFight } from "./fight";
import { Group } from "./group";
import { hint, Panel } from "./panel";
import { editGroup } from "./prepared";
import { ask, type Initiative, Refusal, type Reply } from "./python";
import { creatureEntry, keep, kindOf, tally, unheld } from "./store";

/** More stat blocks than this are a collection to keep, not one fight. */
const MOST_IN_ONE_FIGHT = 12;

export interface Bringing {
  /** For those that name none. */
  side: string;
  /** Runs once the text has been put to use. */
  onUsed?(): void;
}

export function previewText(text: string, bringing: Bringing): void {
  const panel = new Panel("What was read");
  const read = async (initiative?: Initiative) => {
    panel.body.replaceChildren(hint("Reading…"));
    try {
      show(panel, await ask("read", { text, initiative }), bringing);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const choices = make(
        "div",
        { className: "ts-actions" },
        panel.button("They are rolled totals", () => read("totals")),
        panel.button("They are modifiers", () => read("modifiers")),
      );
      const next = error.unclear ? choices : hint("Nothing was added.");
      panel.body.replaceChildren(make("p", { role: "alert" }, error.message), next);
    }
  };
  void panel.run(read);
}

export function previewFound(reply: Reply): void {
  show(new Panel("Before they join"), reply, { side: "Foes" }, true);
}

function show(
  panel: Panel,
  { found, leftOut = [] }: Reply,
  bringing: Bringing,
  held = false,
): void {
  const blocks = held ? 0 : found.filter(({ arrival }) => arrival.block).length;
  const isCollection = blocks > MOST_IN_ONE_FIGHT;
  const keeping = make("input", { type: "checkbox", checked: true });
  const newEntries = async () => {
    const kept = group.members.filter(({ arrival }) => arrival.block);
    return unheld(await Promise.all(kept.map((each) => creatureEntry(each))));
  };
  // This comes first, since a full library can then be told while the dialog is still open.
  const keepIfTicked = async () => {
    if (blocks && keeping.checked) keep(await newEntries());
  };
  const addThem = async () => {
    await keepIfTicked();
    await addToFight(group.arrivals);
    bringing.onUsed?.();
  };
  const keepThem = async () => {
    const entries = await newEntries();
    if (!entries.length) throw new Refusal("Your library holds all of this already.");
    keep(entries, `Kept ${tally(entries)}`);
    bringing.onUsed?.();
    panel.close();
  };
  const saveThem = async () => {
    await keepIfTicked();
    editGroup(
      group.members.filter(({ arrival }) => arrival.count !== 0),
      undefined,
      () => {
        bringing.onUsed?.();
        panel.close();
      },
    );
  };
  const add = panel.button("", addThem, "primary");
  const save = panel.button("", saveThem);
  const onlyKeep = panel.button(
    isCollection ? `Keep all ${blocks.toLocaleString("en")}` : "Only keep",
    keepThem,
  );
  const group = new Group(panel, () => {
    add.textContent = `Add ${group.size} to the fight`;
    save.textContent =
      kindOf(group.arrivals) === "party" ? "Save as a party" : "Save as an encounter";
    add.hidden = save.hidden = !group.size;
    onlyKeep.classList.toggle("ts-button--primary", !group.size);
  });
  group.add(found, { side: bringing.side, count: isCollection ? 0 : 1 });
  const words = make("span", {}, `Keep the stat ${blocks > 1 ? "blocks" : "block"} in my library`);
  panel.body.replaceChildren(
    ...(leftOut.length ? [make("h3", {}, "Left out"), ...warnings(leftOut)] : []),
    group.element,
    blocks && !isCollection ? make("label", { className: "ts-tick" }, keeping, words) : "",
    hint("Tap a name to see all of it, or to correct it."),
  );
  panel.buttons.replaceChildren(save, blocks ? onlyKeep : "", add);
}
