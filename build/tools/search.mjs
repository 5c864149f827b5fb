// Usage: search.mjs FILE. Runs the site's search engine on FILE, a built `search.json`. Reads a
// JSON list of {query, reading, only} on standard input and prints the entries found for each.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["docs/assets/scripts/search/engine.ts"],
  bundle: true,
  write: false,
  format: "esm",
});
/** @type {typeof import("../../docs/assets/scripts/search/engine")} */
const { Engine } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const read = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));
const head = read(process.argv[2]);
/** @type {string[]} */
const parts = head.parts;
const entries = parts.flatMap((part) => read(`${dirname(process.argv[2])}/${part}.json`));
const engine = await Engine.of(entries, head, async () => {});

/** @type {{query: string, reading?: string, only?: string}[]} */
const asked = JSON.parse(readFileSync(0, "utf8"));
const found = asked.map(({ query, ...scope }) =>
  engine.search(query, scope).found.map(({ kind, id, book, name }) => ({ kind, id, book, name })),
);
process.stdout.write(JSON.stringify(found));
