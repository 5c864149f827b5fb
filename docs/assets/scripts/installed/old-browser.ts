// Bundled apart, as an old-style script, so that it runs where the other scripts cannot.
import { isOlder, safariVersion } from "../core/device";

declare const BROWSERS: Record<string, string>;

function versionOf(browser: string): string | undefined {
  if (browser === "Safari") return safariVersion();
  return new RegExp(`${browser}/(\\d+)`).exec(navigator.userAgent)?.[1];
}

const names = Object.keys(BROWSERS);
const tooOld =
  names.some((name) => isOlder(versionOf(name) ?? BROWSERS[name], BROWSERS[name])) ||
  // For a browser that goes by another name.
  !(window.CSS?.supports("selector(:has(a))") && "DecompressionStream" in window);

if (tooOld) {
  const needed = names.map((name) => `${name} ${BROWSERS[name]}`);
  const last = needed.pop();
  const warning = document.createElement("p");
  warning.className = "ts-old-browser";
  warning.setAttribute("role", "alert");
  warning.textContent =
    "This browser is too old for search, the calculators and the tracker. You can still read " +
    `the rules. Update to ${needed.join(", ")} or ${last}, or later.`;
  document.body.insertBefore(warning, document.body.firstChild);
}
