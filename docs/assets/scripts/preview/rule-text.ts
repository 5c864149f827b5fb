// A rule's text, for showing away from its page.
import { all, make } from "../core/dom";
import { lookupList } from "../core/lookup";
import { root } from "../core/site";
import { markDice } from "../dice/in-text";
import { showTableIn } from "../table/on-rules";

export interface RuleText {
  id: string;
  name: string;
  label: string;
  address: string;
  html: string;
}

export interface Book {
  title: string;
  rules: Record<string, RuleText | undefined>;
  /** Titles by id. */
  calculators: Record<string, string | undefined>;
}

const books = new Map<string, Promise<Book>>();

export function bookIdOf(id: string): string {
  return id.split(".")[0];
}

/** The book that holds a rule or calculator. A failed download is tried again next time. */
export function bookOf(id: string): Promise<Book> {
  const name = bookIdOf(id);
  let book = books.get(name);
  if (!book) {
    book = lookupList<Omit<Book, "rules">, RuleText>(name).then(([head, rules]) => ({
      ...head,
      rules: Object.fromEntries(rules.map((rule) => [rule.id, rule])),
    }));
    books.set(name, book);
    book.catch(() => books.delete(name));
  }
  return book;
}

export function ruleBody(rule: RuleText): HTMLElement {
  const body = make("div", { className: "ts-quote", innerHTML: rule.html });
  for (const name of ["href", "src"]) {
    for (const element of all(body, `:is(a, img)[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", root).href);
    }
  }
  markDice(body);
  showTableIn(body, rule);
  return body;
}

/** The book and any label, above the rule's name. */
export function ruleOrigin(book: Book, rule: RuleText): HTMLElement {
  const text = [book.title, rule.label].filter(Boolean).join(" · ");
  return make("small", { className: "ts-origin" }, text);
}
