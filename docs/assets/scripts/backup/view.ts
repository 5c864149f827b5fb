// The page that saves a backup, restores one, and opens what someone shared.
import { backedUp } from "../core/backed-up";
import { showDialog } from "../core/dialog";
import { button, make, one } from "../core/dom";
import type { Fault } from "../core/json";
import { notify } from "../core/notice";
import { download } from "../core/storage";
import { message } from "../core/store-messages";
import { offerUndo } from "../core/undo";
import { writeFile } from "../share/parcel";
import { openFile, openPasted } from "../share/receive";
import { scanCode } from "../share/scan";
import {
  isStale,
  keepReplacedTexts,
  type Plan,
  planFor,
  readBackup,
  replacedTexts,
  replaceTexts,
  type Texts,
  writeBackup,
} from "./backup";

const NO_ROOM = "Storage is full or blocked, so nothing was changed.";

export function setUp(page: HTMLElement): void {
  one(page, "[data-backup=save]").onclick = () => {
    // The Swedish form of a date is the ISO one, in local time.
    const name = `tableside-backup-${new Date().toLocaleDateString("sv")}.json`;
    download(name, writeFile({ kind: "backup", data: writeBackup() }));
  };
  one(page, "[data-backup=open]").onclick = () => {
    const picker = make("input", { type: "file", accept: ".json,application/json" });
    picker.onchange = () => picker.files?.[0] && openFile(picker.files[0]);
    picker.click();
  };
  one(page, "[data-backup=scan]").onclick = scanCode;
  one(page, ".backup-paste").onsubmit = (event) => {
    event.preventDefault();
    void openPasted(one<HTMLInputElement>(page, ".backup-paste input").value);
  };
  draw();
}

export function draw(): void {
  const page = document.querySelector(".backup");
  if (!page) return;
  const rows = backedUp.map((store) =>
    make("div", {}, make("dt", {}, store.title), make("dd", {}, store.summary() || "Nothing yet")),
  );
  one(page, ".backup-held").replaceChildren(...rows);
  const replaced = replacedTexts();
  const undo = replaced && button("Undo the restore", () => undoRestore(replaced));
  const restored = undo ? [message("The backup was restored.", undo)] : [];
  one(page, ".backup-restored").replaceChildren(...restored);
}

/** Shows what a backup would change, and restores the parts that stay ticked. */
export function preview(plain: unknown): Fault | undefined {
  const backup = readBackup(plain);
  if ("fault" in backup) return backup;
  const { made, saves } = backup.data;
  const when = made.toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" });
  const status = make("p", { role: "status" }, "Comparing it with this device…");
  const parts = make("div");
  const dialog = showDialog("Restore a backup", make("p", {}, `Saved ${when}.`), status, parts);

  async function compare(said: string): Promise<void> {
    const plans = await Promise.all(Object.entries(saves).map((save) => planFor(...save)));
    const chosen = new Set(plans.filter((plan) => plan.after !== undefined));
    const restore = button("Restore", () => {
      if ([...chosen].some(isStale)) void compare("Another tab made a change. Look again:");
      else if (!chosen.size) status.textContent = "Tick at least one part.";
      else if (carryOut([...chosen])) dialog.close();
      else status.textContent = NO_ROOM;
    });
    restore.classList.add("ts-button--primary");
    status.textContent = chosen.size ? said : "It would change nothing.";
    parts.replaceChildren(...plans.map((plan) => part(plan, chosen)), chosen.size ? restore : "");
  }

  void compare("Nothing changes until you tap Restore, and you can undo it.");
  return undefined;
}

function part(plan: Plan, chosen: Set<Plan>): HTMLElement {
  const possible = chosen.has(plan);
  const tick = make("input", { type: "checkbox", checked: possible, disabled: !possible });
  tick.onchange = () => (tick.checked ? chosen.add(plan) : chosen.delete(plan));
  const lines = make("ul", {}, ...plan.lines.map((line) => make("li", {}, line)));
  return make("div", { className: "backup-part" }, make("label", {}, tick, plan.title), lines);
}

function carryOut(plans: Plan[]): boolean {
  return restoreTexts(Object.fromEntries(plans.map(({ name, after }) => [name, after ?? null])));
}

function restoreTexts(texts: Texts): boolean {
  const replaced = replaceTexts(texts);
  if (!replaced) return false;
  keepReplacedTexts(replaced);
  draw();
  document.querySelector(".backup-restored")?.scrollIntoView({ block: "nearest" });
  return true;
}

/** Changes made since the restore go with it, so this can be taken back in its turn. */
function undoRestore(replaced: Texts): void {
  const restored = replaceTexts(replaced);
  if (restored) {
    keepReplacedTexts(undefined);
    draw();
    offerUndo("Back to before the restore", () => restoreTexts(restored) || notify(NO_ROOM));
  } else notify(NO_ROOM);
}
