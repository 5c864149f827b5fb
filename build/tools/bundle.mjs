// Bundles the scripts and styles. Reads the runtime's settings as JSON on standard input and
// prints each output's text by name.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { iconStyles } from "./icons.mjs";

// These come first, so that a feature's own styles can override them.
const SHARED_STYLES = ["tokens.css", "base.css", "icons.css", "components.css", "dice.css"];
/** @type {Record<string, string>} The oldest version of each browser that the site works in. */
const browsers = JSON.parse(readFileSync("build/browsers.json", "utf8")).oldest;

const scripts = "docs/assets/scripts";
const styles = "docs/assets/styles";
/** @type {Record<string, string>} */
const outputs = {};

/**
 * Returns the output's name, which holds a hash of its content.
 * @param {string} name
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(name, options) {
  const { outputFiles = [] } = await build({
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: Object.entries(browsers).map(([name, version]) => name.toLowerCase() + version),
    outdir: "assets",
    entryNames: `${name}.[hash]`,
    ...options,
  });
  outputs[basename(outputFiles[0].path)] = outputFiles[0].text;
  return basename(outputFiles[0].path);
}

const worker = await bundle("python", {
  entryPoints: [`${scripts}/workers/python.ts`],
  define: { RUNTIME: readFileSync(0, "utf8") },
  // Pyodide's loader names these for its use under Node.
  external: ["node:*", "ws"],
});
const qr = await bundle("qr", { entryPoints: [`${scripts}/share/qr.ts`] });
const scanner = await bundle("scanner", { entryPoints: [`${scripts}/share/read-code.ts`] });
await bundle("old-browser", {
  entryPoints: [`${scripts}/installed/old-browser.ts`],
  define: { BROWSERS: JSON.stringify(browsers) },
  format: "iife",
  target: "es2015",
});
await bundle("resume-early", { entryPoints: [`${scripts}/core/resume-early.ts`], format: "iife" });
const features = readdirSync(scripts).filter((name) => existsSync(`${scripts}/${name}/index.ts`));
// The core comes first, so that its listeners run before any feature's.
const modules = ["core", ...features];
await bundle("app", {
  stdin: { contents: modules.map((name) => `import "./${name}";`).join(""), resolveDir: scripts },
  define: {
    PYTHON_WORKER: JSON.stringify(`assets/${worker}`),
    SCANNER_MODULE: JSON.stringify(`assets/${scanner}`),
    QR_MODULE: JSON.stringify(`assets/${qr}`),
  },
});
const sheets = readdirSync(styles)
  // File managers leave files such as `.DS_Store` and `._base.css` behind.
  .filter((name) => name.endsWith(".css") && !name.startsWith("."))
  .sort();
const imports = [...new Set([...SHARED_STYLES, ...sheets])].map((name) => `@import "./${name}";`);
const icons = iconStyles(`${styles}/icons.json`);
await bundle("app", {
  stdin: {
    contents: imports.join("") + icons.emblems,
    resolveDir: styles,
    loader: "css",
  },
  loader: { ".woff2": "dataurl", ".svg": "dataurl" },
});
await bundle("icons", { stdin: { contents: icons.others, loader: "css" } });
process.stdout.write(JSON.stringify(outputs));
