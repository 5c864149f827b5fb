"""How fast the tracker answers a tap, and how that grows with the roster."""

from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from tableside_build.bench.fights import READY, open_fight, with_stat_blocks
from tableside_build.bench.phone import PHONE, WATCH, percentile

_ROSTERS = (20, 100, 200)
_SCREENS: dict[str, dict[str, Any]] = {
    "phone": PHONE,
    "laptop": {"viewport": {"width": 1280, "height": 800}},
}
_TAPS = 40
_WARM_UP = 50
"""Enough to fill the undo history, which is written out on every tap."""

# From the tap until the fight is saved, drawn and laid out. Each step is a list of buttons.
_TAP = """async ([steps, count]) => {
  const times = [];
  for (let n = 0; n < count; n++) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const [start, done] = [performance.now(), answered()];
    for (const selector of steps[n % steps.length]) document.querySelector(selector).click();
    times.push(await done - start);
  }
  return times;
}"""


def measure(browser: Browser, url: str) -> dict[str, float]:
    figures: dict[str, float] = {}
    for size in _ROSTERS:
        with browser.new_context(**PHONE, service_workers="block") as context:
            page = context.new_page()
            page.add_init_script(WATCH)
            page.goto(f"{url}tracker/")
            page.wait_for_selector(READY, timeout=120_000)
            lines = (f"Fighter {n} +{n % 6} hp 400 ac 14" for n in range(size))
            page.fill("[name=roster]", "\n".join(lines))
            page.get_by_role("button", name="Add as Foes").click()
            page.wait_for_selector(READY)
            figures |= _taps(page, f"{size} combatants")
    for name, screen in _SCREENS.items():
        with browser.new_context(**screen, service_workers="block") as context:
            page = context.new_page()
            page.add_init_script(WATCH)
            open_fight(page, url, with_stat_blocks(20))
            figures |= _taps(page, f"20 stat blocks, {name}")
    return figures


def turns(page: Page, count: int) -> list[float]:
    """Taps Next turn this many times, and times them."""
    return list(page.evaluate(_TAP, [[["#tracker-go"]], count]))


def _taps(page: Page, fight: str) -> dict[str, float]:
    passes = turns(page, _WARM_UP + _TAPS)[_WARM_UP:]
    undos = page.evaluate(_TAP, [[["#tracker-undo"], ["#tracker-redo"]], 20])
    hits = page.evaluate(_TAP, [[[".tracker-open"], ["[data-key='1']", ".tracker-damage"]], 20])
    return {
        f"{fight}, Next turn, median ms": median(passes),
        f"{fight}, Next turn, p95 ms": percentile(passes, 0.95),
        f"{fight}, Undo, median ms": median(undos),
        f"{fight}, opening the keypad, median ms": median(hits[::2]),
        f"{fight}, damage, median ms": median(hits[1::2]),
    }
