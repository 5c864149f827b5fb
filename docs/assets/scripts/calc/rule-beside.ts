// On a wide screen, a calculator's own page shows its rule as well.
import { all, make } from "../core/dom";
import { onPage, root } from "../core/site";
import { bookOf, ruleBody, ruleOrigin } from "../preview/rule-text";

/** As in `wide.css`. */
const wide = matchMedia("(min-width: 60em)");

async function showRule(): Promise<void> {
  const [widget] = all(document, "tableside-calc[data-own-page]");
  const id = widget?.dataset.restsOn;
  if (!id || !wide.matches) return;
  // Without a connection the answer's link to the rule still stands.
  const book = await bookOf(id).catch(() => undefined);
  const rule = book?.rules[id];
  if (!rule || widget.parentElement?.querySelector(".calc-rule")) return;
  const link = make("a", { href: new URL(rule.address, root).href }, rule.name);
  const body = ruleBody(rule);
  for (const each of all(body, ".ts-calculator-link")) each.remove();
  const name = make("h2", {}, ruleOrigin(book, rule), " ", link);
  widget.after(make("section", { className: "calc-rule" }, name, body));
}

onPage(showRule);
wide.addEventListener("change", showRule);
