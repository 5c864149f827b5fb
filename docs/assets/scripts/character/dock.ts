// The card's foot: the latest result, how the next roll is made, and Undo.
import { all, button, make } from "../core/dom";
import { openLayer } from "../core/layers";
import { onOpenChange } from "../core/opening";
import { Stored } from "../core/storage";

type Mode = "normal" | "advantage" | "disadvantage";

const ownDice = new Stored("character-own-dice");

export class Dock {
  readonly element: HTMLElement;
  /** For the next roll only, since Advantage that is left on by mistake spoils every roll after. */
  mode: Mode = "normal";
  realDice = ownDice.read() !== null;
  /** The mode of the roll on show, which its Again and its real dice go on with. */
  modeOnShow: Mode = "normal";
  private readonly content = make("div", { role: "status" });
  private readonly panel: HTMLElement;
  private readonly modes = new Map<Mode, HTMLButtonElement>();
  private readonly dice = button("My dice", () => this.toggleDice());
  private readonly undoButton: HTMLButtonElement;
  private forgetLayer?: () => void;

  constructor(undo: () => void, dismissed: () => void) {
    const dismiss = Object.assign(
      button("✕", () => {
        this.show(null);
        dismissed();
      }),
      { ariaLabel: "Dismiss" },
    );
    dismiss.classList.add("pc-dismiss");
    this.panel = make("div", { className: "pc-panel" }, dismiss, this.content);
    for (const [mode, label] of [
      ["advantage", "Adv"],
      ["disadvantage", "Dis"],
    ] as const) {
      const toggle = button(label, () => this.setMode(this.mode === mode ? "normal" : mode));
      toggle.ariaLabel = `${label}, next roll with ${mode}`;
      toggle.dataset.mode = mode;
      this.modes.set(mode, toggle);
    }
    this.dice.classList.add("pc-own-dice");
    this.undoButton = button("Undo", undo);
    this.undoButton.classList.add("pc-undo");
    const bar = make(
      "div",
      { className: "pc-bar" },
      ...this.modes.values(),
      this.dice,
      this.undoButton,
    );
    this.element = make("div", { className: "pc-dock" }, this.panel, bar);
    onOpenChange(this.content, () => this.noticeWorking());
    this.setMode("normal");
    this.dice.ariaPressed = String(this.realDice);
  }

  setMode(mode: Mode): void {
    this.mode = mode;
    for (const [each, toggle] of this.modes) toggle.ariaPressed = String(each === mode);
  }

  /** `null` closes the panel. */
  show(html: string | null): void {
    this.content.innerHTML = html ?? "";
    this.noticeWorking();
    this.panel.scrollTop = 0;
    this.panel.classList.toggle("pc-panel--open", !!html);
    this.content.querySelector<HTMLElement>(".pc-real [type=text]")?.focus({ preventScroll: true });
  }

  say(...lines: string[]): void {
    this.show(lines.map((line) => make("p", { className: "pc-said" }, line).outerHTML).join(""));
  }

  /** What the panel's boxes for real dice hold, by name. */
  texts(): Record<string, string> {
    const boxes = all<HTMLInputElement>(this.content, "[name]");
    return Object.fromEntries(boxes.map(({ name, value }) => [name, value]));
  }

  offerUndo(label: string | undefined): void {
    this.undoButton.disabled = !label;
    this.undoButton.replaceChildren("Undo ", label ? make("small", {}, label) : "");
  }

  /** A roll's working covers most of a phone's screen, so Back folds it before leaving the card. */
  private noticeWorking(): void {
    const working = this.content.querySelector(".pc-working[open]");
    this.forgetLayer?.();
    this.forgetLayer = working ? openLayer(() => working.removeAttribute("open")) : undefined;
  }

  private toggleDice(): void {
    this.realDice = !this.realDice;
    ownDice.write(this.realDice ? "1" : null);
    this.dice.ariaPressed = String(this.realDice);
  }
}
