// The card opens over whatever page is being read, and follows every change to its character.
import { all, make } from "../core/dom";
import { onAddress, PROSE } from "../core/material";
import { onDialogClose } from "../core/opening";
import { onPage } from "../core/site";
import { onTableChange } from "../table/store";
import { CharacterCard } from "./card";
import { restorers } from "./menus";
import { resupply } from "./source";
import { activeCharacter, characters, onCharacterChange } from "./store";
import { start, take } from "./taking";

customElements.define("tableside-card", CharacterCard);

function cardOnShow(): CharacterCard | null {
  return document.querySelector("tableside-card");
}

function openCard(): CharacterCard {
  const shown = cardOnShow();
  shown?.scrollIntoView({ block: "start" });
  if (shown) return shown;
  const card = new CharacterCard();
  // A notice on the page would lie under a modal dialog.
  const notices = make("div", { className: "ts-notices", role: "status" });
  const marks = { className: `pc-sheet ${PROSE}`, ariaLabel: "My character", tabIndex: -1 };
  const sheet = make("dialog", marks, card, notices);
  sheet.onclick = ({ target }) => {
    if (target === sheet || (target as Element).closest("a[href]")) sheet.close();
  };
  onDialogClose(sheet, () => {
    sheet.remove();
    resupply();
  });
  document.body.append(sheet);
  sheet.showModal();
  sheet.focus();
  return card;
}

function follow(): void {
  const character = activeCharacter();
  document.documentElement.toggleAttribute("data-character", !!character);
  for (const list of all(document, "[data-deleted-characters]")) {
    list.replaceChildren(...(character ? restorers() : []));
  }
}

// Captured, so that the theme's instant navigation does not see the click.
addEventListener(
  "click",
  async (event) => {
    const selector = "[data-open-card], [data-new-character], [data-to-card]";
    const pressed = (event.target as Element).closest?.<HTMLElement>(selector);
    if (!pressed || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if ("newCharacter" in pressed.dataset) {
      if (await start(pressed)) openCard().edit();
    } else if ("toCard" in pressed.dataset) {
      if (await take(pressed)) openCard();
    } else if (characters().length) {
      event.preventDefault();
      event.stopPropagation();
      const { damage, damageType = "", condition } = pressed.dataset;
      const card = openCard();
      if (damage) card.suffer(damage, damageType, condition);
    }
  },
  { capture: true },
);

for (const onChange of [onCharacterChange, onTableChange]) {
  onChange(() => {
    cardOnShow()?.follow();
    follow();
  });
}
// A page that Back revives has missed what other pages stored meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && cardOnShow()?.follow());
onAddress(() => document.querySelector<HTMLDialogElement>(".pc-sheet")?.close());
onPage(follow);
