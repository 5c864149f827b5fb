// The home page's ways into the installed app for a link, a code or a backup.
import { backedUp } from "../core/backed-up";
import { isIos } from "../core/device";
import { button } from "../core/dom";
import { navigate, onPage, root } from "../core/site";
import { message } from "../core/store-messages";
import { scanCode } from "../share/scan";

const STARTS_EMPTY =
  "This app cannot see what you set up in Safari. Save a backup there, and open it here.";
const USUAL = "Did someone share a character, a table or a screen? Open it here.";

function draw(): void {
  const installSteps = document.querySelector(".ts-install");
  if (!installSteps) return;
  const empty = isIos() && !backedUp.some((store) => store.summary());
  const ways = message(
    empty ? STARTS_EMPTY : USUAL,
    button("Open a link or file", () => navigate(new URL("backup/#receive", root).href)),
    button("Scan a code", scanCode),
  );
  ways.classList.add("ts-ways-in");
  installSteps.before(ways);
}

export function offerWaysIn(): void {
  // Features declare their stores as they load, some of them after this one.
  queueMicrotask(() => onPage(draw));
}
