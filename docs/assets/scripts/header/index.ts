// Material mounts the header again for each page and never lets go of the earlier mounts. The
// header outlives navigation, so its marker is hidden while the later pages are set up.
import { one } from "../core/dom";

const header = one(document, "[data-md-component=header]");
const showPage = document$.next.bind(document$);
let mounted = false;

document$.next = (page) => {
  if (mounted) header.removeAttribute("data-md-component");
  showPage(page);
  // The light and dark switch finds the header by it.
  header.setAttribute("data-md-component", "header");
  mounted = true;
};
