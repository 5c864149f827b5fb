// Fills in the rule of each condition in the pane beside the order, from the site's own pages.
import { all } from "../core/dom";
import { bookOf, ruleBody } from "../preview/rule-text";

export function fillRuleTexts(screen: Element): void {
  for (const holder of all(screen, "[data-rule-text]:empty")) {
    const id = holder.dataset.ruleText ?? "";
    // If the download fails, the condition's name still links to its rule.
    bookOf(id).then(
      ({ rules }) => rules[id] && holder.replaceChildren(ruleBody(rules[id])),
      () => undefined,
    );
  }
}
