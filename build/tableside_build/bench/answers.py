"""How fast answers follow input and navigation."""

from statistics import median

from playwright.sync_api import Browser, Page

from tableside.catalog import catalog
from tableside_build.bench.phone import (
    FOLLOW,
    MAIN_CALCULATORS,
    PHONE,
    READING_MS,
    WATCH,
    install,
    percentile,
)

_EDITS: dict[str, tuple[str, list[str]]] = {
    "jump": ("[name=strength]", [str(n) for n in range(3, 31)]),
    "fall": ("[name=paces]", [str(n) for n in range(1, 120, 3)]),
    "effect-area": ("[name=radius]", [str(n) for n in range(1, 25)]),
    "group-hiding": ("[name=hiders]", [f"14, 16, {n}, 9" for n in range(1, 30)]),
    "initiative": ("[data-column=roll]", [str(n) for n in range(1, 21)]),
    "weapon": ("[name=classification]", []),
}
# A menu goes through its own options.
_TYPE = """async ([selector, texts, count, pause]) => {
  const control = document.querySelector(`tableside-calc ${selector}`);
  if (!texts.length) texts = [...control.options].map((option) => option.value);
  const times = [];
  for (let n = 0; n < count; n++) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const [start, done] = [performance.now(), answered()];
    control.value = texts[n % texts.length];
    control.dispatchEvent(new Event("input", { bubbles: true }));
    times.push(await done - start);
  }
  return times;
}"""
# Goes round the controls on show, changing each and then changing it back.
_EDIT_ANY = """async (count) => {
  const kinds = "select, [type=checkbox], [type=text], textarea";
  const widget = document.querySelector("tableside-calc");
  const times = [];
  const edit = async (control, change) => {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const isSame = Object.entries(change).every(([name, now]) => control[name] === now);
    if (!control.isConnected || control.disabled || isSame) return;
    const [start, done] = [performance.now(), answered()];
    Object.assign(control, change).dispatchEvent(new Event("input", { bubbles: true }));
    // An edit that leaves the inputs as they were, such as one that adds a blank, gets no answer.
    if (widget.dataset.state !== "ready") times.push(await done - start);
  };
  for (let n = 0; times.length < count && n < 4 * count; n++) {
    const shown = [...widget.querySelectorAll(kinds)].filter((each) => each.checkVisibility());
    const control = shown[n % shown.length];
    const { type, checked, value, selectedIndex, length } = control;
    const more = value ? value.replace(/\\d+/, (digits) => Number(digits) + 1) : "3";
    const [changed, was] = type === "checkbox" ? [{ checked: !checked }, { checked }]
      : length ? [{ selectedIndex: (selectedIndex + 1 + n) % length }, { selectedIndex }]
      : [{ value: more }, { value }];
    await edit(control, changed);
    await edit(control, was);
  }
  return times;
}"""
_SLOWEST_NAMED = 8


def open_installed(browser: Browser, url: str) -> Page:
    page = browser.new_context(**PHONE).new_page()
    page.add_init_script(WATCH)
    install(page, url)
    page.wait_for_timeout(READING_MS)
    return page


def _follow(page: Page, url: str, name: str) -> list[float]:
    page.wait_for_timeout(150)
    return list(page.evaluate(FOLLOW, f"{url}calculators/satora/{name}/"))


def tour(page: Page, url: str, edits: int, pause_ms: int) -> dict[str, list[float]]:
    """Starts on any page but the weapon builder's, and ends on the jump's."""
    times = {}
    for name in reversed(MAIN_CALCULATORS):
        _follow(page, url, name)
        times[name] = page.evaluate(_TYPE, [*_EDITS[name], edits, pause_ms])
    return times


def typing(browser: Browser, url: str) -> dict[str, float]:
    page = open_installed(browser, url)
    times = tour(page, url, 100, pause_ms=100)
    page.context.close()
    return {f"{name}, p95 ms": percentile(each, 0.95) for name, each in times.items()}


def every_calculator(browser: Browser, url: str) -> dict[str, float]:
    """Forty edits to each, across all the controls that it shows."""
    page, highs = open_installed(browser, url), dict[str, float]()
    for calculator in catalog().calculators.values():
        page.evaluate(FOLLOW, url + calculator.page)
        # A book's other calculators are imported while its first is being read.
        book = calculator.id.partition(".")[0]
        is_first = not any(id.startswith(f"{book}.") for id in highs)
        page.wait_for_timeout(2 * READING_MS if is_first else 150)
        highs[calculator.id] = percentile(page.evaluate(_EDIT_ANY, 40), 0.95)
    page.context.close()
    slowest = sorted(highs, key=lambda id: -highs[id])[:_SLOWEST_NAMED]
    return {
        "calculators": len(highs),
        "of those, with p95 within 16 ms": sum(high <= 16 for high in highs.values()),
        "the median calculator, p95 ms": median(highs.values()),
        **{f"{id}, p95 ms": highs[id] for id in slowest},
    }


def largest_rolls(browser: Browser, url: str) -> dict[str, float]:
    """Rolls at the edge of what the dice calculator accepts, each counted for the first time."""
    page = open_installed(browser, url)
    page.evaluate(FOLLOW, f"{url}calculators/dice/odds/")
    rolls = ["397d6", "17d1000", "75d100", "100d20kh50"]
    times = page.evaluate(_TYPE, ["[name=dice]", rolls, len(rolls), 100])
    page.context.close()
    return {f"{roll}, ms": time for roll, time in zip(rolls, times, strict=True)}


def next_page(browser: Browser, url: str) -> dict[str, float]:
    page = open_installed(browser, url)
    times = [_follow(page, url, name) for _ in range(5) for name in reversed(MAIN_CALCULATORS)]
    page.context.close()
    from_tap, from_page = zip(*times, strict=True)
    return {
        "tap to live answer, median ms": median(from_tap),
        "tap to live answer, p95 ms": percentile(from_tap, 0.95),
        "tap to live answer, slowest ms": max(from_tap),
        "new page to live answer, median ms": median(from_page),
    }
