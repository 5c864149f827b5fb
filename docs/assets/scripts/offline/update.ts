import { backedUp } from "../core/backed-up";
import { button, make } from "../core/dom";
import { fightIsRunning } from "../core/fight";
import { onPage, root } from "../core/site";
import type { Order } from "../workers/messages";

let waiting: ServiceWorker | undefined;
let declined = false;

const offer = make(
  "div",
  { className: "ts-update", role: "status" },
  make("span", {}, "A new version is ready."),
  button("Later", () => {
    declined = true;
    refreshOffer();
  }),
  button("Reload", () => waiting?.postMessage("take-over" satisfies Order)),
);

function refreshOffer(): void {
  // A reload would lose whatever storage has refused, and an iPhone would not ask first.
  const unsaved = backedUp.some(({ save }) => save.state !== "saved");
  if (waiting && !declined && !unsaved && !fightIsRunning()) document.body.append(offer);
  else offer.remove();
}

/** `worker` holds a complete new version, and the old one serves until the reader agrees. */
export function offerUpdate(worker: ServiceWorker): void {
  waiting = worker;
  refreshOffer();
}

export const serviceWorkerAddress = new URL("sw.js", root).href;

/** By this site's worker, not that of a site above it. */
export function isServedOffline(): boolean {
  return navigator.serviceWorker.controller?.scriptURL === serviceWorkerAddress;
}

/** Once the new version serves, this tab's scripts and Python are the old ones, and must go. */
export function reloadWhenReplaced(): void {
  let controlled = isServedOffline();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = isServedOffline();
  });
}

onPage(refreshOffer);
// Features declare their stores as they load, some of them after this one.
queueMicrotask(() => {
  for (const { save } of backedUp) save.onChange(refreshOffer);
});
addEventListener("fightchange", refreshOffer);
addEventListener("storage", refreshOffer);
