// Reads JSON with a style sheet as `css` and a pattern as `unused`, and prints the style sheet
// without the selectors that match the pattern.
import { readFileSync } from "node:fs";
import postcss from "postcss";

const { css, unused } = JSON.parse(readFileSync(0, "utf8"));
const pattern = new RegExp(unused);
const sheet = postcss.parse(css, { map: false });
sheet.walkComments((comment) => void comment.remove());
sheet.walkRules((rule) => {
  const kept = rule.selectors.filter((selector) => !pattern.test(selector));
  if (kept.length) rule.selectors = kept;
  else rule.remove();
});
sheet.walkAtRules("media", (query) => void (query.nodes?.length || query.remove()));
process.stdout.write(sheet.toString());
