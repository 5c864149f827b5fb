import { button, make } from "../core/dom";
import { setFightRunning } from "../core/fight";
import { notify } from "../core/notice";
import { callPython, rollSeed, StartError } from "../core/python";
import { download } from "../core/storage";
import { setFighting, toggleAwake } from "./awake";
import { type Control, controlsAround, fieldsOf, textOf, typeWith } from "./fields";
import type { Action, Reply, Request } from "./protocol";
import { saved } from "./saved";
import { Screen } from "./screen";

const LARGEST_FILE = 5_000_000;
const FILE_NAME = "tableside-fight.json";

interface Tap extends Pick<Request, "action" | "fields"> {
  /** The sheet to show afterwards, if that changes. */
  sheet?: string;
  sent?: [Control, string | null][];
}

/** Passes taps to Python one at a time, stores what comes back and draws it. */
export class Tracker extends HTMLElement {
  private readonly screen = new Screen();
  private readonly status = make("div", { className: "tracker-status", role: "status" });
  private readonly warning = make("div", { className: "tracker-unsaved", role: "alert" });
  private taps: Tap[] = [];
  private sheet = "";

  constructor() {
    super();
    this.addEventListener("click", ({ target }) => this.pressed(target as HTMLElement));
    this.addEventListener("input", ({ target }) => this.screen.unsent.add(target as Element));
    this.addEventListener("change", ({ target }) => this.changed(target as Element));
    this.addEventListener("keydown", (event) => this.press(event));
    // Escape and the phone's Back gesture close a dialog by themselves.
    this.addEventListener("close", () => this.queue({ sheet: "" }), true);
  }

  connectedCallback(): void {
    this.status.textContent = "Starting the tracker…";
    this.replaceChildren(this.status, this.warning, this.screen.element);
    this.refresh();
  }

  refresh(): void {
    this.queue({});
  }

  private pressed(target: HTMLElement): void {
    if (target === this.screen.sheet) this.queue({ sheet: "" });
    const pressed = target.closest("button");
    if (!pressed || typeWith(pressed)) return;
    const { do: action, sheet, local, kept = "" } = pressed.dataset;
    this.resendRefused(pressed);
    if (action) this.send(action, pressed, sheet);
    else if (sheet !== undefined) this.queue({ sheet });
    else if (local) this.doHere(local, kept);
  }

  private changed(control: Element): void {
    const { change, sheet } = control.closest<HTMLElement>("[data-change]")?.dataset ?? {};
    if (change) this.send(change, control, sheet);
  }

  /** A button such as Start waits for what it needs: a second refusal also drops its own tap. */
  private resendRefused(pressed: HTMLElement): void {
    const needed = document.getElementById(pressed.dataset.needs ?? "");
    for (const control of needed?.querySelectorAll("[aria-invalid=true]") ?? []) {
      this.changed(control);
    }
  }

  private press(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const inBox = target instanceof HTMLInputElement;
    if (event.key === "Enter" && inBox && !event.isComposing) {
      target.closest("[data-fields]")?.querySelector<HTMLElement>("[data-enter]")?.click();
    } else if (/^\d$/.test(event.key) && !inBox) {
      // The digit then lands in the keypad's box.
      this.querySelector<HTMLElement>(".tracker-keypad input")?.focus();
    }
  }

  /** What needs the browser and no rule. */
  private doHere(task: string, kept: string): void {
    if (task === "awake") {
      toggleAwake();
      this.screen.showAwake();
    } else if (task === "import") this.chooseFile();
    else if (task === "open-kept") this.import(saved.kept(kept));
    else if (task === "download-kept") download(FILE_NAME, saved.kept(kept));
    else if (task === "download-stored") download(FILE_NAME, saved.text ?? "");
    else if (task === "set-aside") {
      if (!saved.follow()) saved.setAside();
      this.refresh();
    }
  }

  private chooseFile(): void {
    const picker = make("input", { type: "file", accept: ".json,application/json" });
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (!file) return;
      if (file.size > LARGEST_FILE) this.fail("That file is over 5 MB, too large to be a fight.");
      else this.import(await file.text());
    };
    picker.click();
  }

  private import(text: string): void {
    this.queue({ action: { do: "import", text }, sheet: "" });
  }

  private send(action: string, source: Element, sheet?: string): void {
    const controls = controlsAround(source);
    this.queue({
      action: JSON.parse(action) as Action,
      fields: fieldsOf(controls),
      sent: controls.map((control) => [control, textOf(control)]),
      sheet,
    });
  }

  private queue(tap: Tap): void {
    if (this.taps.push(tap) === 1) void this.work();
  }

  private async work(): Promise<void> {
    this.dataset.state = "busy";
    try {
      while (this.taps.length) {
        // Taps made before a refusal was seen counted on it going through.
        if (await this.answer(this.taps[0])) this.taps.shift();
        else this.taps = [];
      }
      this.status.replaceChildren();
      this.dataset.state = "ready";
    } catch (error) {
      this.taps = [];
      this.dataset.state = "error";
      const cause = error instanceof StartError ? "could not start" : "met a fault";
      this.status.replaceChildren(
        make("p", {}, `The tracker ${cause}. Your saved fight is as it was.`),
        button("Try again", () => this.queue({ sheet: "" })),
        button("Download the save", () => download(FILE_NAME, saved.text ?? "")),
      );
      if (!(error instanceof StartError)) console.error(error);
    }
    this.warnIfUnsaved();
  }

  /** Returns whether the tap went through. */
  private async answer({ action, fields, sheet = this.sheet, sent = [] }: Tap): Promise<boolean> {
    if (saved.follow() && action) return this.yieldToOtherTab();
    const kept = saved.keptNames();
    const request: Request = { save: saved.text, sheet, kept, seed: rollSeed(), action, fields };
    const reply = await callPython<Reply>("tracker", request);
    if (saved.follow()) return action ? this.yieldToOtherTab() : this.answer({ sheet });
    if (reply.error) {
      this.fail(reply.error);
      for (const [control] of sent) {
        if (this.screen.unsent.has(control) && control.matches("[type=text], textarea")) {
          control.ariaInvalid = "true";
        }
      }
      return false;
    }
    if (reply.save !== undefined) {
      saved.put(reply.save);
      setFightRunning(reply.running === true);
    }
    if (reply.file) download(FILE_NAME, reply.file);
    for (const [control, text] of sent) {
      if (textOf(control) === text) this.screen.unsent.delete(control);
    }
    if (this.isConnected) this.screen.draw(reply.html);
    this.sheet = this.screen.sheet ? sheet : "";
    setFighting(reply.running === true);
    if (reply.said) notify(reply.said);
    return true;
  }

  private async yieldToOtherTab(): Promise<boolean> {
    await this.answer({ sheet: "" });
    this.fail("Another tab had changed the fight, so that tap was not applied.");
    return false;
  }

  private fail(message: string): void {
    if (!this.screen.showError(message)) notify(message);
  }

  private warnIfUnsaved(): void {
    if (this.warning.dataset.why === saved.state) return;
    this.warning.dataset.why = saved.state;
    this.warning.replaceChildren();
    if (saved.state === "saved") return;
    const why =
      saved.state === "refused"
        ? "storage is full or blocked"
        : "another tab saved a different one";
    this.warning.append(
      make("p", {}, `This fight is not being saved: ${why}. Play on, but keep this tab open.`),
      button("Export", () => this.queue({ action: { do: "export" } })),
    );
    if (saved.state !== "changed") return;
    this.warning.append(
      button("Switch to that one", () => {
        saved.revert();
        this.refresh();
      }),
    );
  }
}
