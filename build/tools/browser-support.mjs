// Reads scripts and styles as JSON on standard input, each text by its file's name, and prints a
// list of what they use that a browser in `browsers.json` lacks, by MDN's data. It goes by names,
// so it misses a feature whose name also belongs to an older one.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** MDN's names for each browser, on a computer and on a phone. */
const EDITIONS = /** @type {const} */ ({
  Safari: ["safari", "safari_ios"],
  Chrome: ["chrome", "chrome_android"],
  Firefox: ["firefox", "firefox_android"],
});
/** Objects whose members are looked for after any dot. Other interfaces have too common names. */
const EVERYDAY =
  /^(Element|Node|Document|HTML(Dialog|Input|Select|Details|Video|Button)?Element|Blob|Response|ReadableStream|Array|String|Set|Map|Uint8Array)$/;
/** Our own objects have one-word members too, so of those only these count. */
const TELLING = /[a-z][A-Z]|^(union|intersection|difference|popover)$/;

/**
 * The features that `code` names, each with every entry in the data that the name may mean.
 * @param {string} code
 * @returns {Generator<[string, (Feature | undefined)[]]>}
 */
function* inScript(code) {
  const { builtins } = javascript;
  for (const [, name] of code.matchAll(/(?<![\w$.])([A-Za-z]\w{2,})(?=\(|\.\w)/g)) {
    yield [name, [own(api, name), own(builtins, name), own(api.Window, name)]];
  }
  for (const [, name] of code.matchAll(/\bnew ([A-Z]\w{2,})/g)) yield [name, [own(api, name)]];
  for (const [used, owner, name] of code.matchAll(/(?<![\w$.])([A-Z]\w+)\??\.(\w+)/g)) {
    yield [used, [own(builtins[owner], name), own(api[owner], `${name}_static`)]];
  }
  for (const [, owner, name] of code.matchAll(/\b(navigator|document|window|history)\??\.(\w+)/g)) {
    yield [`${owner}.${name}`, [own(api[owner[0].toUpperCase() + owner.slice(1)], name)]];
  }
  const owners = Object.entries({ ...api, ...builtins });
  const everyday = owners.filter(([name]) => EVERYDAY.test(name));
  for (const name of new Set(Array.from(code.matchAll(/\.(\w+)/g), ([, name]) => name))) {
    if (!TELLING.test(name) || !everyday.some(([, owner]) => own(owner, name))) continue;
    yield [`.${name}`, owners.map(([, owner]) => own(owner, name))];
  }
  // Scripts use selectors too, and fail outright on one that the browser does not know.
  for (const [used, name] of code.matchAll(/:(has|[a-z]+(?:-[a-z]+)+)(?=[("'`])/g)) {
    yield [used, [own(css.selectors, name)]];
  }
}

/**
 * @param {string} code
 * @returns {Generator<[string, (Feature | undefined)[]]>}
 */
function* inStyles(code) {
  const functions = [css.types, ...Object.values(css.types), ...Object.values(css.types.gradient)];
  for (const [, name, value] of code.matchAll(/(?<=[{;])([a-z-]+):([^;{}]+)(?=[;}])/g)) {
    const property = own(css.properties, name);
    yield [name, [property]];
    for (const word of value.split(/[ ,]/)) yield [`${name}: ${word}`, [own(property, word)]];
    for (const [, called] of value.matchAll(/([a-z-]+)\(/g)) {
      yield [`${called}()`, functions.map((each) => own(each, called))];
    }
    for (const [, called] of value.matchAll(/([a-z]+)\(from /g)) {
      yield [`${called}(from)`, [own(own(css.types.color, called), "relative_syntax")]];
    }
  }
  for (const [selector] of code.matchAll(/(?<=^|[{};])[^{};@]+(?=\{)/g)) {
    for (const [used, name] of selector.matchAll(/::?([a-z-]+)/g)) {
      yield [used, [own(css.selectors, name)]];
    }
  }
  for (const [used, name] of code.matchAll(/@([a-z-]+)/g)) {
    yield [used, [own(css["at-rules"], name)]];
  }
}

/**
 * @param {object | undefined} parent
 * @param {string} name
 * @returns {Feature | undefined}
 */
function own(parent, name) {
  const found = parent && Object.getOwnPropertyDescriptor(parent, name)?.value;
  return found?.__compat ? found : undefined;
}

/** @param {string} a @param {string} b */
const isAtMost = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true }) <= 0;

/**
 * @param {Feature} feature
 * @param {import("@mdn/browser-compat-data").BrowserName} edition
 * @param {string} version
 * @param {(prefix: string) => boolean} isAlsoWritten
 */
function works(feature, edition, version, isAlsoWritten) {
  return [feature.__compat?.support[edition] ?? []]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
        added &&
        isAtMost(added, version) &&
        !(removed && isAtMost(removed, version)) &&
        !flags &&
        !alternative_name &&
        (!prefix || isAlsoWritten(prefix)),
    );
}

/** @type {{oldest: Record<string, string>, optional: Record<string, string[]>}} */
const { oldest, optional } = JSON.parse(readFileSync("build/browsers.json", "utf8"));
const spared = new Set(Object.values(optional).flat());

/** @param {string} file @param {string} code */
function* tooNew(file, code) {
  for (const [name, meanings] of new Map((file.endsWith(".css") ? inStyles : inScript)(code))) {
    const known = meanings.filter((feature) => feature !== undefined);
    const [property] = name.split(": ");
    if (!known.length || spared.has(name) || spared.has(property)) continue;
    const isAlsoWritten = (/** @type {string} */ prefix) => code.includes(prefix + property);
    for (const [browser, editions] of Object.entries(EDITIONS)) {
      const lacking = editions.some(
        (edition) => !known.some((each) => works(each, edition, oldest[browser], isAlsoWritten)),
      );
      if (lacking) yield { file, feature: name, browser: `${browser} ${oldest[browser]}` };
    }
  }
}

const files = Object.entries(JSON.parse(readFileSync(0, "utf8")));
process.stdout.write(JSON.stringify(files.flatMap(([file, code]) => [...tooNew(file, code)])));
