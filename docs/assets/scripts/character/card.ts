// `<tableside-card>`: the character in play, on its own page or in a sheet over any other.
import { button, make } from "../core/dom";
import { notify } from "../core/notice";
import { rollSeed } from "../core/python";
import { Resume } from "../core/resume";
import { storeMessages } from "../core/store-messages";
import { recordRoll } from "../dice/rolls";
import { tableStore } from "../table/store";
import { change, EDIT_RUN, isSame, lastStep, undo } from "./changes";
import { Dock } from "./dock";
import { Editor } from "./editor";
import { Face } from "./face";
import { cardActions, characterMenu, chooser } from "./menus";
import { keepOwed, owedBy } from "./owed";
import { ask, type Reply, rulesFor, whyNoAnswer } from "./protocol";
import { tapped } from "./source";
import { activeCharacter, type Character, characterStore, nameOf } from "./store";

const resume = new Resume("card");
/** Python has answered, so its next answer is a moment away. */
let isLive = false;
let lastId: string | undefined;

interface Tap {
  action: object;
  mode: string;
  realDice: boolean;
  texts: Record<string, string>;
}

/** All that a drawing of the card depends on. */
function inputsOf(character: Character | undefined): string {
  return JSON.stringify(character ? [character, rulesFor(character)] : null);
}

/** The stored texts behind those inputs, in the order in which `docs/character.md` names them. */
function sources(): (string | null)[] {
  return [characterStore.save.text, tableStore.save.text];
}

/** It has `data-state="ready"` once what it shows came from Python. */
export class CharacterCard extends HTMLElement {
  private readonly face = new Face();
  private readonly dock = new Dock(() => this.undo(), forgetOwed);
  private readonly head = make("div", { className: "pc-head" });
  private readonly messages = make("div");
  private readonly foot = make("div", { className: "pc-foot" });
  private readonly editButton = button("Edit", () =>
    this.editor ? this.finishEditing() : this.edit(),
  );
  private editor?: Editor;
  private drawnFrom = "";
  private taps = Promise.resolve();
  private waiting = 0;
  /** Counts the changes that came from elsewhere. A tap made before one was for another card. */
  private interruptions = 0;
  private isStoring = false;

  constructor() {
    super();
    this.addEventListener("click", ({ target }) =>
      this.pressed((target as Element).closest("button")),
    );
    this.addEventListener("keydown", (event) => {
      const box = event.target as HTMLElement;
      if (event.key !== "Enter" || !box.matches("input")) return;
      const submit = box.closest(".pc-line")?.querySelector<HTMLElement>("[data-enter]");
      if (submit) submit.click();
      else if (box.matches("[type=text]")) box.blur();
      event.preventDefault();
    });
  }

  connectedCallback(): void {
    // The page may have shown a kept drawing already, which the player has since used.
    const wasTapped = this.querySelector("[aria-busy]");
    const typed = this.querySelector<HTMLInputElement>("[name=amount]")?.value;
    this.replaceChildren(this.head, this.messages, this.face.element, this.foot, this.dock.element);
    this.follow();
    const amount = this.face.box("amount");
    if (typed && amount) amount.value = typed;
    if (wasTapped) this.dock.say("The card was still opening, so that tap did not count.");
    else this.remind();
  }

  disconnectedCallback(): void {
    this.dock.show(null);
  }

  /** Does what the card's own buttons would, for damage that a calculator worked out. */
  suffer(amount: string, type: string, condition?: string): void {
    if (condition) this.act({ do: "afflict", name: condition });
    this.act({ do: "change", change: "damage" }, { amount, "damage-type": type });
  }

  /** Shows the character in play as it is now stored. */
  follow(): void {
    const character = activeCharacter();
    if (character?.id !== lastId) this.face.forgetTarget();
    if (character?.id !== this.editor?.id) this.closeEditor();
    if (character?.id !== lastId || !character) this.dock.show(null);
    const isSwitch = this.drawnFrom !== "" && character?.id !== lastId;
    lastId = character?.id;
    this.drawFrame(character);
    void this.editor?.follow();
    if (character && inputsOf(character) === this.drawnFrom) return;
    if (!this.isStoring) {
      this.interruptions++;
      this.dock.show(null);
    }
    this.drawnFrom = inputsOf(character);
    if (character) void this.draw(character);
    else {
      this.face.say(chooser());
      this.dataset.state = "empty";
    }
    if (isSwitch) this.remind();
  }

  edit(section?: string): void {
    const character = activeCharacter();
    if (!character || this.editor) return;
    this.editor = new Editor(character.id);
    this.dock.show(null);
    this.face.element.before(this.editor.element);
    this.drawFrame(character);
    void this.editor.follow(section);
  }

  private finishEditing(): void {
    const unread = this.editor?.unread ?? [];
    this.closeEditor();
    this.drawFrame(activeCharacter());
    this.scrollIntoView({ block: "start" });
    const reasons = unread.map(({ label, error }) => `${label} is as it was. ${error}`);
    if (reasons.length) this.dock.say(...reasons);
    else this.remind();
  }

  private remind(): void {
    if (lastId && owedBy(lastId).length) this.act({ do: "remind" });
  }

  private closeEditor(): void {
    this.editor?.element.remove();
    this.editor = undefined;
  }

  private drawFrame(character: Character | undefined): void {
    this.toggleAttribute("data-editing", !!this.editor);
    this.toggleAttribute("data-has-character", !!character);
    if (character) this.dataset.accent = character.book;
    this.editButton.textContent = this.editor ? "Done" : "Edit";
    this.editButton.classList.toggle("ts-button--primary", !!this.editor);
    const sheet = this.closest("dialog");
    if (!this.head.children.length) {
      this.head.append(make("select"), this.editButton);
      if (sheet) this.head.append(button("Close", () => sheet.close()));
      this.foot.append(...cardActions());
    }
    characterMenu(this.head.firstElementChild as HTMLSelectElement);
    this.messages.replaceChildren(...storeMessages(characterStore));
    const step = character && lastStep(character.id);
    // Under a roll, Undo would be taken for a way to take that roll back.
    const isOutOfPlace = step?.run?.startsWith(EDIT_RUN) && !this.editor;
    this.dock.offerUndo(isOutOfPlace ? undefined : step?.label);
  }

  private async draw(character: Character): Promise<void> {
    const inputs = this.drawnFrom;
    const kept = resume.recall(sources());
    if (kept) this.face.draw(kept);
    else if (!isLive) this.face.say(waitingFor(character));
    if (isLive) resume.release();
    this.dataset.state = kept && !isLive ? "kept" : "loading";
    try {
      const reply = await ask("draw", character);
      isLive = true;
      if (inputs === this.drawnFrom) this.showDrawing(character, reply);
    } catch (error) {
      isLive = false;
      resume.release();
      if (inputs !== this.drawnFrom) return;
      const retry = button("Try again", () => void this.draw(character));
      const why = make(
        "div",
        { className: "ts-message" },
        make("p", {}, whyNoAnswer(error)),
        retry,
      );
      if (kept) this.messages.replaceChildren(why);
      else this.face.say(why);
      this.dataset.state = "error";
    }
  }

  private showDrawing(character: Character, { html, fault }: Reply): void {
    if (this.dataset.state === "error" || this.messages.children.length) this.drawFrame(character);
    if (html) {
      this.face.draw(html);
      resume.keep(sources(), html);
    } else {
      const why = `${nameOf(character)} cannot be opened. ${fault} It is kept as it is.`;
      this.face.say(make("div", { className: "ts-message" }, make("p", {}, why)));
    }
    this.dataset.state = !html ? "error" : this.waiting ? "busy" : "ready";
  }

  private pressed(pressed: HTMLElement | null): void {
    if (pressed?.dataset.edit) this.edit(pressed.dataset.edit);
    if (!pressed?.dataset.do || !resume.admits(pressed)) return;
    const { dock, face } = this;
    const action = JSON.parse(pressed.dataset.do);
    const goesOn = action.goes_on || "again" in pressed.dataset;
    const rolls = goesOn || "rolls" in pressed.dataset || (action.prompt && !action.answer);
    const mode = goesOn && (action.goes_on || dock.mode === "normal") ? dock.modeOnShow : dock.mode;
    const tap = {
      action,
      mode,
      realDice: dock.realDice,
      texts: { ...face.texts(), ...dock.texts() },
    };
    if (rolls) {
      dock.modeOnShow = mode;
      dock.setMode("normal");
    }
    if (action.key) tapped(action.key);
    // Emptied at once, so that a second tap cannot deal the same damage again.
    if (action.do === "change") face.clearHit();
    this.enqueue(tap);
  }

  private act(action: object, texts: Tap["texts"] = {}): void {
    this.enqueue({ action, mode: "normal", realDice: this.dock.realDice, texts });
  }

  private enqueue(tap: Tap): void {
    const { dock, interruptions } = this;
    this.waiting++;
    if (this.dataset.state === "ready") this.dataset.state = "busy";
    this.taps = this.taps.then(async () => {
      await this.answer(tap, interruptions).catch((error) => dock.say(whyNoAnswer(error)));
      if (!--this.waiting && this.dataset.state === "busy") this.dataset.state = "ready";
    });
  }

  private async answer(tap: Tap, interruptions: number): Promise<void> {
    const character = activeCharacter();
    const owed = character && owedBy(character.id);
    const reply = character && (await ask("tap", character, { ...tap, owed, seed: rollSeed() }));
    if (!reply || interruptions !== this.interruptions || !isSame(activeCharacter(), character)) {
      this.dock.say("The card changed before your tap was answered, so that tap did not count.");
      return;
    }
    const wasPicking = reply.sheet && this.querySelector("details.pc-picker[open]");
    if (reply.sheet && !this.store({ ...character, sheet: reply.sheet }, reply)) return;
    if (reply.owed) keepOwed(character.id, reply.owed);
    this.dock.show(reply.panel ?? null);
    if (reply.roll) recordRoll(reply.roll);
    for (const picker of this.querySelectorAll("details.pc-picker")) picker.removeAttribute("open");
    // The list of conditions is long, so closing it would leave the player far down the card.
    if (wasPicking) this.querySelector(".pc-conditions")?.scrollIntoView({ block: "center" });
    const box = reply.refused && this.face.box(reply.refused);
    if (box) {
      box.value ||= tap.texts[box.name];
      box.focus();
    }
  }

  /** Python has drawn the changed card already, so storing it asks for no second drawing. */
  private store(character: Character, reply: Reply): boolean {
    const before = this.drawnFrom;
    this.drawnFrom = inputsOf(character);
    this.isStoring = true;
    const isMade = change(character.id, character, reply.label ?? "");
    this.isStoring = false;
    if (isMade) this.showDrawing(character, reply);
    else this.drawnFrom = before;
    return isMade;
  }

  private undo(): void {
    const character = activeCharacter();
    const step = character && undo(character.id);
    forgetOwed();
    if (step) notify(`Undone: ${step.label}`);
  }
}

function forgetOwed(): void {
  if (lastId) keepOwed(lastId, []);
}

function waitingFor(character: Character): HTMLElement {
  const name = make("h2", { className: "ts-title" }, nameOf(character));
  const banner = make("div", { className: "ts-banner" }, name);
  return make("div", { className: "ts-card" }, banner, make("p", {}, "Opening the card…"));
}
