import type { CalculatorWidget } from "../calc/widget";
import { button, emblem, make } from "../core/dom";
import { root } from "../core/site";
import { bookIdOf, bookOf, ruleBody, ruleOrigin } from "../preview/rule-text";
import type { Pin } from "./pins";

export interface CardActions {
  move(key: string, step: -1 | 1): void;
  remove(key: string): void;
}

/** One pin on the screen. It outlives reordering, so a calculator keeps its state. */
export class Card {
  readonly element = make("li", { className: "screen-card" });
  private readonly name = make("h2");
  private readonly body = make("div", { className: "screen-body" });
  private readonly tools = make("div", { className: "screen-tools" });
  private readonly link = make("a");
  private widget?: CalculatorWidget;

  /** Without `actions` the card belongs to someone else's screen, and cannot be moved or removed. */
  constructor(
    private pin: Pin,
    private readonly keepInputs: (key: string, inputs: string) => void,
    actions?: CardActions,
  ) {
    this.element.dataset.accent = bookIdOf(pin.id);
    this.element.dataset.pin = pin.id;
    this.element.dataset.kind = pin.kind;
    this.name.textContent = pin.id;
    this.element.append(
      make("div", { className: "screen-head" }, emblem(pin.id), this.name, this.tools),
      this.body,
    );
    if (actions) {
      this.tools.append(
        tool("↑", "Move up", () => actions.move(pin.key, -1)),
        tool("↓", "Move down", () => actions.move(pin.key, 1)),
        tool("✕", "Remove", () => actions.remove(pin.key)),
      );
    }
    void this.fill();
  }

  get title(): string {
    return this.name.lastChild?.textContent ?? "";
  }

  /** Takes up inputs that another tab changed. */
  follow(pin: Pin): void {
    if (pin.inputs === this.pin.inputs) return;
    this.pin = pin;
    this.link.search = pin.inputs;
    this.widget?.setAttribute("inputs", pin.inputs);
    this.widget?.followAddress();
  }

  private async fill(): Promise<void> {
    const { id, kind } = this.pin;
    const book = await bookOf(id).catch(() => undefined);
    const rule = kind === "rule" && book?.rules[id];
    const title = kind === "calculator" && book?.calculators[id];
    if (!book) {
      const retry = button("Try again", () => this.fill());
      this.body.replaceChildren(make("p", {}, "Its book could not be loaded. ", retry));
    } else if (rule) {
      const link = make("a", { href: new URL(rule.address, root).href }, rule.name);
      this.name.replaceChildren(ruleOrigin(book, rule), " ", link);
      this.body.replaceChildren(ruleBody(rule));
    } else if (title) {
      this.link.href = new URL(`calculators/${id.replace(".", "/")}/`, root).href;
      this.link.search = this.pin.inputs;
      this.link.textContent = title;
      const origin = make("small", { className: "ts-origin" }, `${book.title} calculator`);
      this.name.replaceChildren(origin, " ", this.link);
      this.body.replaceChildren(this.calculator());
    } else this.body.replaceChildren(make("p", {}, `This site has no such ${kind} now.`));
  }

  private calculator(): CalculatorWidget {
    const widget = document.createElement("tableside-calc") as CalculatorWidget;
    widget.setAttribute("calculator", this.pin.id);
    widget.setAttribute("inputs", this.pin.inputs);
    widget.addEventListener("calc-change", () => {
      if (widget.query === this.pin.inputs) return;
      this.pin = { ...this.pin, inputs: widget.query };
      this.link.search = widget.query;
      this.keepInputs(this.pin.key, widget.query);
    });
    this.widget = widget;
    return widget;
  }
}

function tool(sign: string, label: string, onclick: () => void): HTMLElement {
  const made = button(sign, onclick);
  made.title = label;
  made.setAttribute("aria-label", label);
  return made;
}
