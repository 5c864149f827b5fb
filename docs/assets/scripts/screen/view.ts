import { button, one } from "../core/dom";
import type { Reading } from "../core/json";
import { isArriving } from "../core/material";
import { navigate, rewriteEntry } from "../core/site";
import { message, storeMessages } from "../core/store-messages";
import { offerUndo } from "../core/undo";
import { type Parcel, writeFragment } from "../share/parcel";
import { share } from "../share/send";
import { Card, type CardActions } from "./card";
import { type Pin, readLink, withPins } from "./pins";
import { changePins, removePin, screenStore } from "./store";

/** The page of pins: this device's, or those of a shared link. */
export class ScreenView implements CardActions {
  private readonly list: HTMLElement;
  private cards = new Map<string, Card>();
  /** The query and fragment that `shared` goes with. */
  private address?: string;
  private shared?: Reading<{ pins: Pin[] }>;

  constructor(readonly element: HTMLElement) {
    this.list = one(element, ".screen-cards");
    one(element, "[data-screen=print]").onclick = () => print();
    one(element, "[data-screen=share]").onclick = () =>
      share({ ...this.parcel, title: "this screen" });
    const fold = one(element, "[data-screen=fold]");
    fold.onclick = () => {
      fold.setAttribute("aria-pressed", String(this.list.classList.toggle("screen-cards--folded")));
    };
    this.draw();
  }

  draw(): void {
    if (this.address !== location.search + location.hash) this.setShared(readLink(location.search));
    const pins = this.pins;
    one(this.element, ".screen-messages").replaceChildren(...this.messages());
    one(this.element, ".screen-toolbar").hidden = !pins.length;
    one(this.element, ".screen-empty").hidden = pins.length > 0 || "fault" in this.reading;
    this.drawCards(pins);
  }

  /** Shows a screen that came as a compressed link or a file. */
  showShared(pins: Pin[]): void {
    this.setShared({ data: { pins } });
    this.draw();
    void this.keepInAddress();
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

  private setShared(shared: ScreenView["shared"]): void {
    this.address = location.search + location.hash;
    this.shared = shared;
    // A shared screen's cards have no tools, so none may outlive it.
    this.drawCards([]);
  }

  private keepInputs(key: string, inputs: string): void {
    const change = (pins: Pin[]) => pins.map((pin) => (pin.key === key ? { ...pin, inputs } : pin));
    if (this.shared) {
      this.shared = { data: { pins: change(this.pins) } };
      void this.keepInAddress();
    } else changePins(change);
  }

  /** A shared screen is stored nowhere else, and has to survive a reload or Back. */
  private async keepInAddress(): Promise<void> {
    const { shared } = this;
    const path = location.pathname;
    const fragment = await writeFragment(this.parcel);
    if (shared !== this.shared || !this.element.isConnected || isArriving()) return;
    rewriteEntry({}, path + fragment);
    this.address = location.search + location.hash;
  }

  private get parcel(): Parcel {
    // Keys are random, so they would not compress, and any that differ will do.
    const pins = this.pins.map((pin, place) => ({ ...pin, key: String(place) }));
    return { kind: "screen", data: screenStore.versioned({ pins }) };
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
    const keepInputs = this.keepInputs.bind(this);
    this.cards = new Map(
      pins.map((pin) => [pin.key, before.get(pin.key) ?? new Card(pin, keepInputs, actions)]),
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
}
