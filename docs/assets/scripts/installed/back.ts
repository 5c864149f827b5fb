// The header's Back button. An installed app on an iPhone has no other.
import { one } from "../core/dom";
import { hasLayer, onLayerChange } from "../core/layers";
import { onAddress, onHistoryWrite, onPage } from "../core/material";
import { isAtStart } from "./reopen";

export function setUpBack(): void {
  const back = one<HTMLButtonElement>(document, "[data-back]");
  // Dimmed and not hidden, so that the next button never slides under the thumb.
  const refresh = () => {
    back.disabled = isAtStart() && !hasLayer();
  };
  back.hidden = false;
  back.onclick = () => history.back();
  for (const listen of [onPage, onAddress, onHistoryWrite, onLayerChange]) listen(refresh);
}
