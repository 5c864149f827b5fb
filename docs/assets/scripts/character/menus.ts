// Choosing, sharing, printing and deleting characters.
import { button, icon, make } from "../core/dom";
import { navigate } from "../core/site";
import { offerUndo } from "../core/undo";
import { change, deletions, undo } from "./changes";
import { shareCharacter } from "./sharing";
import {
  activate,
  activeCharacter,
  CHARACTER_PAGE,
  type Character,
  characters,
  nameOf,
} from "./store";

const NEW_CHARACTER = `${CHARACTER_PAGE}#new`;
const MOST_DELETIONS_SHOWN = 3;

/** Fills the menu from which another character is picked. */
export function characterMenu(menu: HTMLSelectElement): void {
  const active = activeCharacter();
  const options = [
    ...characters().map(
      (each) => new Option(nameOf(each), `id:${each.id}`, false, each === active),
    ),
    new Option("No character", "none", false, !active),
    new Option("New character…", "new"),
  ];
  menu.replaceChildren(...options);
  menu.ariaLabel = "Character in play";
  menu.onchange = () => {
    if (menu.value !== "new") return activate(menu.value === "none" ? null : menu.value.slice(3));
    characterMenu(menu);
    navigate(NEW_CHARACTER);
  };
}

export function cardActions(): HTMLElement[] {
  const withActive = (act: (character: Character) => void) => () => {
    const character = activeCharacter();
    if (character) act(character);
  };
  const remove = button("Delete", withActive(deleteCharacter));
  remove.classList.add("ts-button--danger");
  return [button("Share", withActive(shareCharacter)), button("Print", () => print()), remove];
}

function deleteCharacter(character: Character): void {
  const label = `Deleted ${nameOf(character)}`;
  if (change(character.id, null, label)) offerUndo(label, () => undo(character.id));
}

/** Stands in for the card while no character is in play. */
export function chooser(): HTMLElement {
  const kept = characters().map((character) => {
    const play = button(nameOf(character), () => activate(character.id));
    play.dataset.accent = character.book;
    play.prepend(icon(character.book));
    return play;
  });
  const words = "No character is in play, so the calculators start from their own examples.";
  const fresh = make("a", { href: NEW_CHARACTER, className: "ts-button pc-new" }, "New character");
  return make(
    "div",
    { className: "pc-chooser" },
    kept.length ? make("p", {}, words) : "",
    ...kept,
    fresh,
    ...restorers(),
  );
}

/** A button for each character that was deleted lately. */
export function restorers(): HTMLElement[] {
  return deletions()
    .slice(0, MOST_DELETIONS_SHOWN)
    .flatMap(({ id, before }) =>
      before ? button(`Bring back ${nameOf(before)}`, () => undo(id)) : [],
    );
}
