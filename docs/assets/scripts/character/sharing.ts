// Handing a character to another phone, and taking one in.
import { showDialog } from "../core/dialog";
import { button, make } from "../core/dom";
import { newId } from "../core/ids";
import { DAMAGED, type Fault } from "../core/json";
import { offerUndo } from "../core/undo";
import { receive } from "../share/receive";
import { share } from "../share/send";
import { change, isSame, undo } from "./changes";
import { ask, whyNoAnswer } from "./protocol";
import { activate, type Character, characterStore, characterWith, nameOf } from "./store";

export function shareCharacter(character: Character): void {
  const data = characterStore.versioned({ active: character.id, characters: [character] });
  void share({ kind: "character", title: nameOf(character), data });
}

async function open(data: unknown): Promise<Fault | undefined> {
  const reading = characterStore.open(data);
  if ("fault" in reading) return reading;
  const [sent] = reading.data.characters;
  if (!sent) return DAMAGED;
  const reply = await ask("check", sent).catch((error) => ({ fault: whyNoAnswer(error) }));
  if ("html" in reply && reply.html && reply.sheet) {
    offer({ id: sent.id, book: sent.book, sheet: reply.sheet }, reply.html);
    return undefined;
  }
  const why = reply.fault?.replace(/\.$/, "");
  return { fault: "unreadable", reason: `holds a character that cannot be opened. ${why}` };
}

function offer(sent: Character, html: string): void {
  const mine = characterWith(sent.id);
  const name = nameOf(sent);
  const choice = (label: string, character: Character, plays: boolean) =>
    button(label, () => {
      dialog.close();
      keep(character, plays);
    });
  const differs = mine && !isSame(mine, sent);
  const choices = differs
    ? [choice("Replace my copy", sent, false), choice("Keep both", { ...sent, id: newId() }, false)]
    : [
        choice(`Play as ${name}`, sent, true),
        ...(mine ? [] : [choice("Just keep it", sent, false)]),
      ];
  choices[0].classList.add("ts-button--primary");
  let words = "Nothing is stored until you choose. The tracker can add any card that you keep.";
  if (mine) words = `You have this character already${differs ? ", and your copy differs" : ""}.`;
  const preview = make("div", { className: "pc-preview", innerHTML: html, inert: true });
  const actions = make("div", { className: "ts-actions" }, ...choices);
  const dialog = showDialog("A shared character", make("p", {}, words), actions, preview);
  dialog.dataset.accent = sent.book;
}

function keep(character: Character, plays: boolean): void {
  const { active } = characterStore.data;
  const isChange = !isSame(characterWith(character.id), character);
  if (!change(character.id, character, "the shared copy")) return;
  activate(plays ? character.id : active);
  if (!isChange) return;
  offerUndo(`Kept ${nameOf(character)}`, () => {
    undo(character.id);
    activate(active);
  });
}

receive("character", { page: "character/", open });
