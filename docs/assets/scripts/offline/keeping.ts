// Whether the browser has promised not to clear this site's storage, and what to do if it has not.
import { backedUp } from "../core/backed-up";
import { isInstalled, isIos } from "../core/device";
import { all, make } from "../core/dom";
import { onPage, root } from "../core/site";

const KEPT =
  "This browser has promised to keep it. Clearing the browser's data or deleting the app still " +
  "erases it, so a backup does no harm.";

/** Unknown until the browser has answered. */
let kept: boolean | undefined;

const reminder = make(
  "p",
  { className: "ts-keeping" },
  "This browser may clear what you saved. ",
  make("a", { href: new URL("backup/", root).href }, "Save a backup"),
);

/** Chrome and Safari refuse most sites until they are installed, so one refusal is not final. */
export async function askToKeepStorage(): Promise<void> {
  await learn(navigator.storage?.persist?.());
}

async function learn(answer?: Promise<boolean>): Promise<void> {
  kept = (await answer?.catch(() => false)) ?? false;
  paint();
}

function risk(): string {
  if (isInstalled()) return "This device may clear it when space runs low. Save a backup.";
  const when = isIos() ? "after seven days without a visit" : "when space runs low";
  return `This browser may clear it ${when}. Save a backup, and install the app.`;
}

function paint(): void {
  if (kept === undefined) return;
  const lines = all(document, "[data-keeping]");
  for (const line of lines) {
    line.dataset.keeping = kept ? "kept" : "at-risk";
    line.textContent = kept ? KEPT : risk();
  }
  if (kept || lines.length || !backedUp.some((store) => store.summary())) reminder.remove();
  else document.querySelector(".ts-footer [data-offline]")?.after(reminder);
}

const look = () => learn(navigator.storage?.persisted?.());

void (isInstalled() ? askToKeepStorage() : look());
addEventListener("appinstalled", askToKeepStorage);
// The installed app may have been promised it meanwhile, on behalf of this tab too.
document.addEventListener("visibilitychange", () => document.hidden || look());
// Features declare their stores as they load, some of them after this one.
queueMicrotask(() => {
  for (const { save } of backedUp) save.onChange(paint);
  onPage(paint);
});
