// The player view. It only reads the fight, and shows what Python says the players may see.
import morphdom from "morphdom";
import { button, make } from "../core/dom";
import { callPython } from "../core/python";
import { Resume } from "../core/resume";
import { root } from "../core/site";
import { setFighting } from "../tracker/awake";
import { askGm, gmText } from "../tracker/relay";

const resume = new Resume("players");

export class PlayerView extends HTMLElement {
  private readonly screen = make("div");
  private working = false;

  connectedCallback(): void {
    const tracker = { className: "ts-button", href: new URL("tracker/", root).href };
    const tools = make("div", { className: "players-tools" }, make("a", tracker, "GM's tracker"));
    if (document.fullscreenEnabled) {
      tools.append(button("Full screen", () => void this.requestFullscreen()));
    }
    this.replaceChildren(this.screen, tools);
    this.draw(resume.recall(gmText()) ?? '<div class="players"><p>Starting…</p></div>');
    askGm();
    void this.refresh();
  }

  async refresh(): Promise<void> {
    if (this.working) return;
    this.working = true;
    this.dataset.state = "busy";
    try {
      await this.catchUp();
      this.dataset.state = "ready";
    } catch {
      this.draw('<div class="players"><p>The fight cannot be shown just now.</p></div>');
      this.screen.append(button("Try again", () => void this.refresh()));
      this.dataset.state = "error";
    }
    this.working = false;
  }

  /** An answer that the GM has overtaken is not shown: it may hold a creature since hidden. */
  private async catchUp(): Promise<void> {
    const save = gmText();
    const reply = await callPython<{ html: string; running: boolean }>("players", { save });
    if (gmText() !== save) return this.catchUp();
    this.draw(reply.html);
    resume.keep(save, reply.html);
    setFighting(reply.running);
  }

  private draw(html: string): void {
    morphdom(this.screen, html);
    this.screen.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
}
