// The stored fight. It lives outside the element, so that an unsaved one survives navigation.
// Only Python reads and migrates its text.
import { notify } from "../core/notice";
import { Save } from "../core/save";

export const saved = new Save("encounter", {
  keptAs: "encounter-kept ",
  onLost: () => notify("Another tab had changed the fight, so your last tap was not applied."),
});
