import { button, one } from "../core/dom";
import type { Reading } from "../core/json";
import { notify, shareLink } from "../core/notice";
import { navigate } from "../core/site";
import { message, storeMessages } from "../core/store-messages";
import { offerUndo } from "../core/undo";
import { Card, type CardActions } from "./card";
import { type Pin, readLink, withPins, writeLink } from "./pins";
import { changePins, removePin, screenStore } from "./store";

/** Servers refuse addresses not much longer than this. */
const LONGEST_LINK = 8000;

/** The page of pins: this device's, or those of a shared link. */
export class ScreenView implements CardActions {
  private readonly list: HTMLElement;
  private cards = new Map<string, Card>();
  private query?: string;
  private shared?: Reading<{ pins: Pin[] }>;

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
    changePins((pins) => {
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
    const pin = this.pins.find((each) => each.key === key);
    const name = this.cards.get(key)?.title;
    const putBack = pin && removePin(pin);
    if (putBack) offerUndo(`Removed ${name}`, putBack);
  }

  keepInputs(key: string, inputs: string): void {
    changePins((pins) => pins.map((pin) => (pin.key === key ? { ...pin, inputs } : pin)));
  }

  private get reading(): Reading<{ pins: Pin[] }> {
    return this.shared ?? screenStore.read();
  }

  private get pins(): Pin[] {
    const { reading } = this;
    return "data" in reading ? reading.data.pins : [];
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
    if (!this.shared) return storeMessages(screenStore);
    const leave = button("Show my own", () => navigate(location.pathname));
    if ("fault" in this.shared) {
      return [message(`This link ${this.shared.reason}. Your own screen has not changed.`, leave)];
    }
    const add = button("Add to my screen", () => {
      const shared = this.pins;
      if (changePins((own) => withPins(own, shared))) navigate(location.pathname);
    });
    add.classList.add("ts-button--primary");
    return [message("This screen was shared with you. Your own has not changed.", add, leave)];
  }

  private share(): void {
    const link = new URL(`?${writeLink(this.pins)}`, location.href).href;
    if (link.length > LONGEST_LINK) notify("This screen is too long for a link. Remove some pins.");
    else void shareLink(link, "A Tableside screen");
  }
}
