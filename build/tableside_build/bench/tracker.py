"""How fast the tracker answers a tap, and how that grows with the roster."""

from statistics import median

from playwright.sync_api import Browser

from tableside_build.bench.phone import PHONE, WATCH, percentile

_READY = "tableside-tracker[data-state=ready]"
_ROSTERS = (20, 100, 200)
_TAPS = 40
_WARM_UP = 50
"""Enough to fill the undo history, which is written out on every tap."""

# From the tap until the fight is saved, drawn and laid out.
_TAP = """async ([selectors, count]) => {
  const times = [];
  for (let n = 0; n < count; n++) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const [start, done] = [performance.now(), answered()];
    document.querySelector(selectors[n % selectors.length]).click();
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
            page.wait_for_selector(_READY, timeout=120_000)
            lines = (f"Fighter {n} +{n % 6} hp 400 ac 14" for n in range(size))
            page.fill("[name=roster]", "\n".join(lines))
            page.get_by_role("button", name="Add as Foes").click()
            page.wait_for_selector(_READY)
            turns = page.evaluate(_TAP, [["#tracker-go"], _WARM_UP + _TAPS])[_WARM_UP:]
            sheets = page.evaluate(_TAP, [[".tracker-open", "[aria-label=Close]"], 20])[::2]
        figures |= {
            f"{size} combatants, Next turn, median ms": median(turns),
            f"{size} combatants, Next turn, p95 ms": percentile(turns, 0.95),
            f"{size} combatants, opening the keypad, median ms": median(sheets),
        }
    return figures
