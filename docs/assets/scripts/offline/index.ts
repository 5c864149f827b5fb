import { notify } from "../core/notice";
import { startPython } from "../core/python";
import { settled } from "../core/settled";
import { root } from "../core/site";
import type { Order, Progress } from "../workers/messages";
import "./install";
import { askToKeepStorage } from "./keeping";
import { showStatus } from "./status";
import { isServedOffline, offerUpdate, reloadWhenReplaced, serviceWorkerAddress } from "./update";

const RETRY_MS = 15_000;
const WARM_UP_AFTER_MS = 1500;

let retry = 0;
let downloaded = false;
let share = 0;

function retryLater(): void {
  clearTimeout(retry);
  retry = window.setTimeout(keepOffline, RETRY_MS);
}

function onProgress(progress: Progress): void {
  if (progress.root !== root.href) return;
  if (progress.state === "interrupted") retryLater();
  // The version in use stays ready, however its successor is getting on.
  if (progress.update) return;
  share = progress.share;
  downloaded ||= progress.state === "downloading";
  if (progress.state !== "complete") showStatus(progress.state, share);
  // A first download is of use only once its worker serves this page, and is then verified.
  else if (servingWorker()) onReady();
}

function onReady(): void {
  showStatus("complete");
  if (!downloaded) return;
  downloaded = false;
  notify("Ready offline");
  void askToKeepStorage();
  // Its first start is the slow one, and now is a better time for it than the middle of a fight.
  startPython();
}

/** This site's own active worker, not that of a site above it. */
let registration: ServiceWorkerRegistration | undefined;
function servingWorker(): ServiceWorker | undefined {
  return registration?.active?.state === "activated" ? registration.active : undefined;
}

function watch(worker: ServiceWorker | null): void {
  if (!worker) return;
  const react = () => {
    if (worker.state === "activated") worker.postMessage("verify" satisfies Order);
    if (worker.state === "installed" && servingWorker()) offerUpdate(worker);
    // A browser also ends an install that takes minutes, without the worker saying so.
    if (worker.state === "redundant") retryLater();
  };
  worker.onstatechange = react;
  react();
}

/** Safe to repeat: it resumes a download, mends a damaged copy and looks for a new version. */
async function keepOffline(): Promise<void> {
  try {
    const found = await navigator.serviceWorker.register(serviceWorkerAddress);
    registration = found;
    found.onupdatefound = () => watch(found.installing);
    for (const worker of [found.active, found.waiting, found.installing]) watch(worker);
    if (found.active) await found.update();
  } catch (error) {
    if (registration?.active) return;
    const refused = (error as Error).name === "SecurityError";
    showStatus(refused ? "unavailable" : "interrupted", share);
    if (!refused) retryLater();
  }
}

if (navigator.serviceWorker) {
  reloadWhenReplaced();
  navigator.serviceWorker.onmessage = (event) => onProgress(event.data);
  addEventListener("online", keepOffline);
  document.addEventListener("visibilitychange", () => document.hidden || keepOffline());
  void settled.then(() => {
    void keepOffline();
    // With the runtime on the device, starting Python early costs no data.
    if (isServedOffline()) setTimeout(startPython, WARM_UP_AFTER_MS);
  });
} else showStatus("unavailable");
