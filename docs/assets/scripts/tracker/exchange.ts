// Passes taps to Python one at a time, stores what comes back and draws it.
import { all, button, make } from "../core/dom";
import { setFightRunning } from "../core/fight";
import { notify } from "../core/notice";
import { callPython, rollSeed, StartError } from "../core/python";
import { Resume } from "../core/resume";
import { creaturesNamedIn } from "../library/store";
import { TableOffer } from "../table/in-tracker";
import { setFighting } from "./awake";
import { handOver } from "./cards";
import { type Control, textOf } from "./fields";
import { downloadFight } from "./files";
import { inputs, sources } from "./inputs";
import type { Reply, Request, Selection } from "./protocol";
import { relay } from "./relay";
import { saved } from "./saved";
import type { Screen } from "./screen";

const OTHER_TAB = "Another tab had changed the fight, so that tap was not applied.";
const resume = new Resume("tracker");

interface Tap extends Pick<Request, "action" | "fields"> {
  /** The sheet to show afterwards, if that changes. */
  sheet?: string;
  sent?: [Control, string | null][];
  /** Hears how it ended: with nothing if it was applied, and otherwise with the reason. */
  done?(refusal?: string): void;
}

export class Exchange {
  readonly status = make("div", { className: "tracker-status", role: "status" });
  readonly warning = make("div", { className: "tracker-unsaved", role: "alert" });
  readonly offer = new TableOffer((action) => this.queue({ action }));
  private taps: Tap[] = [];
  private sheet = "";
  private selected?: Selection;
  /** The save that is on show. A tap is meant for that one and no other. */
  private shown?: string | null;
  private answered = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly screen: Screen,
  ) {}

  /** Draws again, after a change that was no tap here. */
  refresh(): void {
    if (!this.answered) this.recall();
    this.queue({});
  }

  admits(control: Element): boolean {
    return resume.admits(control);
  }

  select(who?: number): void {
    this.selected = who ? { who, turn: this.screen.element.dataset.turn } : undefined;
    this.queue({});
  }

  queue(tap: Tap): void {
    if (this.taps.push(tap) === 1) void this.work();
  }

  fail(message: string): void {
    if (!this.screen.showError(message)) notify(message);
  }

  /** Until Python answers, the screen shows its last drawing if that is still true. */
  private recall(): void {
    if (this.hasMoved() && this.dropActions()) notify(OTHER_TAB);
    const html = resume.recall(sources());
    this.status.textContent = html ? "" : "Starting the tracker…";
    this.shown = saved.text;
    if (html) this.screen.draw(html);
    else this.screen.clear();
  }

  private hasMoved(): boolean {
    saved.follow();
    return saved.text !== this.shown;
  }

  /** Drops the actions that wait behind the tap in hand. Returns whether there were any. */
  private dropActions(): boolean {
    const dropped = this.taps.slice(1).filter(({ action }) => action);
    this.taps = this.taps.filter((tap) => !dropped.includes(tap));
    for (const { done } of dropped) done?.(OTHER_TAB);
    return dropped.length > 0;
  }

  private async work(): Promise<void> {
    this.host.dataset.state = "busy";
    try {
      while (this.taps.length) {
        const refusal = await this.answer(this.taps[0]);
        if (refusal) this.fail(refusal);
        // Taps made before a refusal was seen counted on it going through.
        for (const { done } of this.taps.splice(0, refusal ? Infinity : 1)) done?.(refusal);
      }
      this.status.replaceChildren();
      this.host.dataset.state = "ready";
    } catch (error) {
      for (const { done } of this.taps.splice(0)) done?.("The tracker could not do that.");
      this.host.dataset.state = "error";
      this.explain(error);
    }
    resume.release();
    this.warnIfUnsaved();
  }

  /** Returns the reason if the tap did not go through. */
  private async answer(tap: Tap): Promise<string | undefined> {
    const { action, fields, sheet = this.sheet, sent = [] } = tap;
    if (action?.do === "add") action.library = await creaturesNamedIn(String(fields?.roster));
    if (this.hasMoved() && action) return this.yieldToOtherTab();
    const asked = { ...inputs(), sheet, selected: this.selected, action, fields };
    const [, ...otherSources] = sources();
    const reply = await callPython<Reply>("tracker", { ...asked, seed: rollSeed() });
    saved.follow();
    if (saved.text !== asked.save) return action ? this.yieldToOtherTab() : this.answer({ sheet });
    if (reply.preview) {
      const asking = new CustomEvent("previewroster", { bubbles: true, detail: action?.side });
      sent.find(([control]) => control.name === "roster")?.[0].dispatchEvent(asking);
      return undefined;
    }
    if (reply.error) {
      this.screen.blame(
        sent.map(([control]) => control),
        reply.field,
      );
      return reply.error;
    }
    const outdated = this.hasMoved() && this.dropActions();
    if (reply.save !== undefined) {
      saved.put(reply.save);
      setFightRunning(reply.running === true);
    }
    if (reply.file) downloadFight(reply.file);
    for (const [control, text] of sent) {
      if (textOf(control) === text) this.screen.unsent.delete(control);
    }
    this.show(reply, asked);
    // A reopened page starts with no panel open.
    resume.keep([saved.text, ...otherSources], reply.html.replace(/<dialog.*<\/dialog>/s, ""));
    if (reply.cards)
      this.say(`${reply.said ? `${reply.said}. ` : ""}${await handOver(reply.cards)}`);
    if (outdated) this.fail(OTHER_TAB);
    return undefined;
  }

  private show(reply: Reply, { sheet, action }: Pick<Request, "sheet" | "action">): void {
    const { turn } = this.screen.element.dataset;
    const rows = all(this.host, ".tracker-row").map(({ id }) => id);
    const changed = this.host.isConnected ? this.screen.draw(reply.html) : [];
    this.answered = true;
    this.shown = saved.text;
    this.sheet = this.screen.sheet ? sheet : "";
    if (this.screen.element.dataset.turn !== turn) this.selected = undefined;
    else if (action?.do === "undo" || action?.do === "redo") this.screen.pointOut(changed);
    setFighting(reply.running === true);
    this.offer.show(reply.offer, action?.do, reply.unplayable);
    if (action?.do === "add" || action?.do === "bring") {
      this.screen.showAdded(changed.filter(({ id }) => !rows.includes(id)));
    }
    relay();
    this.say(reply.said);
  }

  private say(message?: string): void {
    if (message && !this.screen.say(message)) notify(message);
  }

  private async yieldToOtherTab(): Promise<string> {
    await this.answer({ sheet: "" });
    return OTHER_TAB;
  }

  private explain(error: unknown): void {
    const cause = error instanceof StartError ? "could not start" : "met a fault";
    this.screen.sheet?.remove();
    this.sheet = "";
    this.status.replaceChildren(
      make("p", {}, `The tracker ${cause}. Your saved fight is as it was.`),
      button("Try again", () => this.queue({ sheet: "" })),
      button("Download the save", () => downloadFight(saved.text ?? "")),
    );
    this.status.scrollIntoView({ block: "center" });
    if (!(error instanceof StartError)) console.error(error);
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
