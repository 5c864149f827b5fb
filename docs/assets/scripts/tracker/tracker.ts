// The tracker's element, which turns what the GM taps and types into requests.
import { all } from "../core/dom";
import { onDialogClose } from "../core/opening";
import { toggleAwake } from "./awake";
import { Exchange } from "./exchange";
import { controlsAround, fieldsOf, focusNextRoll, textOf, typeWith, untickOthers } from "./fields";
import { chooseFile, downloadFight } from "./files";
import type { Action, Fields } from "./protocol";
import { openPlayerView } from "./relay";
import { saved } from "./saved";
import { Screen } from "./screen";

export class Tracker extends HTMLElement {
  private readonly screen = new Screen(this.querySelector<HTMLElement>(".tracker") ?? undefined);
  private readonly exchange = new Exchange(this, this.screen);

  constructor() {
    super();
    this.addEventListener("click", ({ target }) => this.pressed(target as HTMLElement));
    this.addEventListener("input", ({ target }) => {
      for (const control of [target as Element, ...untickOthers(target as Element)]) {
        this.screen.unsent.add(control);
      }
    });
    this.addEventListener("change", ({ target }) => this.changed(target as Element));
    this.addEventListener("keydown", (event) => this.press(event));
    // Escape and the phone's Back gesture close a dialog by themselves. A redraw also removes it.
    onDialogClose(this, (sheet) => sheet.isConnected && this.exchange.queue({ sheet: "" }));
  }

  connectedCallback(): void {
    const { element, unsent } = this.screen;
    // The page may have shown a kept drawing already, which the GM has since tapped or typed in.
    const tapped = element.querySelector<HTMLElement>("[aria-busy]");
    for (const box of all<HTMLInputElement>(element, "input, textarea")) {
      if (box.value !== box.defaultValue) unsent.add(box);
    }
    if (!this.contains(element)) this.replaceChildren(element);
    this.prepend(this.exchange.status, this.exchange.warning, this.exchange.offer.element);
    this.refresh();
    this.revealTurn();
    if (tapped?.isConnected) tapped.click();
    else if (tapped) this.exchange.fail("The fight had changed, so that tap was not applied.");
  }

  refresh(): void {
    this.exchange.refresh();
  }

  revealTurn(): void {
    this.screen.revealTurn();
  }

  /** An action from a script, which closes any sheet. Gives the reason if it was not applied. */
  act(action: Action, fields?: Fields): Promise<string | undefined> {
    return new Promise((done) => this.exchange.queue({ action, fields, sheet: "", done }));
  }

  private pressed(target: HTMLElement): void {
    if (target === this.screen.sheet) this.exchange.queue({ sheet: "" });
    const pressed = target.closest("button");
    if (!pressed || typeWith(pressed)) return;
    const { do: action, sheet, select, local, kept = "" } = pressed.dataset;
    if (local) this.doHere(local, kept);
    if ((action ?? sheet ?? select) === undefined || !this.exchange.admits(pressed)) return;
    this.resendRefused(pressed);
    if (action) this.sendFrom(pressed, action, sheet);
    else if (select === undefined) this.exchange.queue({ sheet });
    else this.exchange.select(select ? Number(select) : undefined);
  }

  private changed(control: Element): void {
    const { change, sheet } = control.closest<HTMLElement>("[data-change]")?.dataset ?? {};
    if (change) this.sendFrom(control, change, sheet);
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
    // Tab skips ahead only from a box just typed in, so that it can still reach every control.
    const tabsOn = event.key === "Tab" && !event.shiftKey && this.screen.unsent.has(target);
    if (inBox && target.closest(".tracker-rolls") && (event.key === "Enter" || tabsOn)) {
      if (focusNextRoll(target)) event.preventDefault();
    } else if (event.key === "Enter" && inBox && !event.isComposing) {
      target.closest("[data-fields]")?.querySelector<HTMLElement>("[data-enter]")?.click();
    } else if (/^\d$/.test(event.key) && !target.matches("input, textarea, select")) {
      // The digit then lands in the keypad's box.
      this.querySelector<HTMLElement>(".tracker-keypad input")?.focus();
    }
  }

  /** What needs the browser and no rule. */
  private doHere(task: string, kept: string): void {
    const open = (text: string) => void this.act({ do: "import", text });
    if (task === "awake") {
      toggleAwake();
      this.screen.showAwake();
    } else if (task === "import") chooseFile(open, (reason) => this.exchange.fail(reason));
    else if (task === "players") openPlayerView();
    else if (task === "open-kept") open(saved.kept(kept));
    else if (task === "download-kept") downloadFight(saved.kept(kept));
    else if (task === "download-stored") downloadFight(saved.text ?? "");
    else if (task === "set-aside") {
      if (!saved.follow()) saved.setAside();
      this.refresh();
    }
  }

  private sendFrom(source: Element, action: string, sheet?: string): void {
    const controls = controlsAround(source);
    this.exchange.queue({
      action: JSON.parse(action) as Action,
      fields: fieldsOf(controls),
      sent: controls.map((control) => [control, textOf(control)]),
      sheet,
    });
  }
}
