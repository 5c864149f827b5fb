import { all, button, one } from "../core/dom";
import { notify, shareLink } from "../core/notice";
import { navigate } from "../core/site";
import { Card, type CardActions } from "./card";
import { linkFault, message, saveFault, setAsideNotes } from "./messages";
import { alike, type Pin, type Reading, readLink, writeLink } from "./pins";
import { changeScreen, isUnsaved, readScreen } from "./store";

/** Servers refuse addresses not much longer than this. */
const LONGEST_LINK = 8000;

/** The page of pins: this device's, or those of a shared link. */
export class ScreenView implements CardActions {
  private readonly list: HTMLElement;
  private cards = new Map<string, Card>();
  private query?: string;
  private shared?: Reading;
  private removed?: { pin: Pin; place: number };

  constructor(readonly element: HTMLElement) {
    this.list = one(element, ".screen-cards");
    one(element, "[data-screen=print]").onclick = () => print();
    one(element, "[data-screen=share]").onclick = () => this.share();
    const fold = one(element, "[data-screen=fold]");
    fold.onclick = () => {
      fold.setAttribute("aria-pressed", String(this.list.classList.toggle("screen-cards--folded")));
    };
    this.draw();
  }

  draw(): void {
    if (this.query !== location.search) {
      this.query = location.search;
      this.shared = readLink(this.query);
      // A shared screen's cards have no tools, so none may outlive it.
      this.drawCards([]);
    }
    const pins = this.pins;
    one(this.element, ".screen-messages").replaceChildren(...this.messages());
    one(this.element, ".screen-toolbar").hidden = !pins.length;
    one(this.element, ".screen-empty").hidden = pins.length > 0 || "fault" in this.reading;
    this.drawCards(pins);
  }

  move(key: string, step: -1 | 1): void {
    const pressed = document.activeElement as HTMLElement | null;
    changeScreen((pins) => {
      const from = pins.findIndex((pin) => pin.key === key);
      const to = from + step;
      return from >= 0 && pins[to]
        ? Object.assign([...pins], { [from]: pins[to], [to]: pins[from] })
        : pins;
    });
    pressed?.focus({ preventScroll: true });
    this.cards.get(key)?.element.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  remove(key: string): void {
    changeScreen((pins) => {
      const place = pins.findIndex((pin) => pin.key === key);
      if (place >= 0) this.removed = { pin: pins[place], place };
      return pins.filter((pin) => pin.key !== key);
    });
    all(this.element, ".screen-undo button")[0]?.focus({ preventScroll: true });
  }

  keepInputs(key: string, inputs: string): void {
    changeScreen((pins) => pins.map((pin) => (pin.key === key ? { ...pin, inputs } : pin)));
  }

  private get reading(): Reading {
    return this.shared ?? readScreen();
  }

  private get pins(): Pin[] {
    const { reading } = this;
    return "pins" in reading ? reading.pins : [];
  }

  private drawCards(pins: Pin[]): void {
    const before = this.cards;
    const actions = this.shared ? undefined : this;
    this.cards = new Map(
      pins.map((pin) => [pin.key, before.get(pin.key) ?? new Card(pin, actions)]),
    );
    for (const [key, card] of before) if (!this.cards.has(key)) card.element.remove();
    for (const [place, card] of [...this.cards.values()].entries()) {
      if (actions) card.follow(pins[place]);
      // Moving a card takes the focus out of it, so one that is in place is left alone.
      const there = this.list.children.item(place);
      if (there !== card.element) this.list.insertBefore(card.element, there);
    }
  }

  private messages(): HTMLElement[] {
    const { reading } = this;
    if (this.shared) {
      const leave = button("Show my own", () => navigate(location.pathname));
      if ("fault" in reading) return [linkFault(reading.fault, leave)];
      const add = button("Add to my screen", () => this.adopt(reading.pins));
      add.classList.add("ts-button--primary");
      return [message("This screen was shared with you. Your own has not changed.", add, leave)];
    }
    if ("fault" in reading) return [saveFault(reading.fault)];
    const unsaved = "This browser would not save your screen. Share it as a link to keep it.";
    return [
      ...(isUnsaved() ? [message(unsaved)] : []),
      ...this.undoOffer(),
      ...setAsideNotes(() => this.draw()),
    ];
  }

  private undoOffer(): HTMLElement[] {
    if (!this.removed) return [];
    const { pin, place } = this.removed;
    const undo = button("Undo", () => {
      this.removed = undefined;
      changeScreen((pins) => {
        const others = pins.filter(({ key }) => key !== pin.key);
        return [...others.slice(0, place), pin, ...others.slice(place)];
      });
    });
    const done = button("OK", () => {
      this.removed = undefined;
      this.draw();
    });
    const offer = message("Pin removed.", undo, done);
    offer.classList.add("screen-undo");
    return [offer];
  }

  private adopt(shared: Pin[]): void {
    const added = changeScreen((pins) => [
      ...pins,
      ...shared.filter((pin) => !pins.some((own) => alike(own, pin))),
    ]);
    if (added) navigate(location.pathname);
  }

  private share(): void {
    const link = new URL(`?${writeLink(this.pins)}`, location.href).href;
    if (link.length > LONGEST_LINK) notify("This screen is too long for a link. Remove some pins.");
    else void shareLink(link, "A Tableside screen");
  }
}
