"""Opening the site as the benchmarks do."""

import shutil
from collections.abc import Sequence
from typing import Any

from playwright.sync_api import Page

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
}
READING_MS = 3000
"""How long a player stays on the first page."""
MAIN_CALCULATORS = ("jump", "fall", "effect-area", "group-hiding", "initiative", "weapon")

# Times are taken in the page, so that driving the browser is no part of them.
WATCH = """
window.answered = () => new Promise((resolve) => {
  const watcher = new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target.dataset.state === "ready")) return;
    watcher.disconnect();
    document.body.offsetHeight;  // Layout counts.
    resolve(performance.now());
  });
  watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
});
window.firstAnswer = answered();
window.Worker = class extends Worker {
  constructor(...given) { super(...given); window.python = this; }
};
window.follow = (address) => {
  const link = Object.assign(document.createElement("a"), { href: address });
  document.body.append(link);
  link.click();
  link.remove();
};
"""
# Follows a link to its first answer. Gives the time from the tap, and from the new page.
FOLLOW = """async (address) => {
  const [start, done] = [performance.now(), answered()];
  let shown;
  const watcher = new MutationObserver(() => shown ??= performance.now());
  watcher.observe(document.body, { childList: true });
  follow(address);
  watcher.takeRecords();
  const end = await done;
  watcher.disconnect();
  return [end - start, end - shown];
}"""
PYTHON_MEMORY = """() => new Promise((resolve) => {
  const read = ({ data }) => resolve(JSON.parse(data.json));
  python.addEventListener("message", read, { once: true });
  python.postMessage({ id: 0, module: "memory", json: "{}" });
})"""


def chromium_path() -> str | None:
    """None stands for the one that Playwright installed."""
    return shutil.which("chromium") or shutil.which("chromium-browser")


def install(page: Page, url: str) -> None:
    """Visit a calculator, and wait until the site is kept offline."""
    page.goto(f"{url}calculators/satora/jump/")
    page.wait_for_selector("tableside-calc[data-state=ready]", timeout=120_000)
    page.wait_for_selector("[data-offline=complete]", timeout=300_000)


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[min(len(times) - 1, int(len(times) * share))]
