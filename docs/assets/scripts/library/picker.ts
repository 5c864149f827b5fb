// Picks from the library for a party or an encounter.
import { hint, Panel } from "./panel";
import type { Found } from "./python";
import { Shelf } from "./shelf";

export function pickCreatures(onPicked: (found: Found[]) => void): void {
  const panel = new Panel("Pick creatures");
  const finish = async () => {
    onPicked(await shelf.found());
    panel.close();
  };
  const done = panel.button("Add them", finish, "primary");
  const shelf = new Shelf(panel, { pick: (picked) => done.toggleAttribute("disabled", !picked) });
  panel.body.append(shelf.element.hidden ? hint("Your library is empty.") : shelf.element);
  panel.buttons.append(done);
}
