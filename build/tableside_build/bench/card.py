"""How fast a character's card answers a tap."""

import json
from statistics import median

from playwright.sync_api import Browser, Page

from tableside_build.bench.phone import PHONE, WATCH, percentile

READY = "tableside-card[data-state=ready]"
_TAPS = 60
_FIGHTER = {
    "name": "Ada",
    "max_hp": 400,
    "armor": 17,
    "character_level": 5,
    "hit_die": "d10",
    "strength": 18,
    "dexterity": 14,
    "proficiency": 3,
    "skills": ["athletics", "perception"],
    "weapons": [
        {"weapon": "longsword", "magic_bonus": 1, "extra_damage": "1d6 fire", "mastery": True},
        {"weapon": "greataxe"},
        {"weapon": "shortbow"},
    ],
}
_KINDS = {
    "attack with damage": [".pc-attack"],
    "check or save": ["[aria-label^=Athletics]", "[aria-label*='Wisdom save']"],
    "damage": [".pc-amount .ts-button--danger"],
    "condition": [".pc-choices [data-icon=poisoned]", "[aria-label='Remove Poisoned']"],
}
# From the tap until the result is saved, drawn and laid out.
_TAP = """async ([selectors, count]) => {
  const times = [];
  for (let n = 0; n < count; n++) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    document.querySelector("[name=amount]").value = "1";
    const [start, done] = [performance.now(), answered()];
    document.querySelector(selectors[n % selectors.length]).click();
    times.push(await done - start);
  }
  return times;
}"""


def open_card(page: Page, url: str) -> None:
    """A level 5 Satora fighter with three weapons, on the card's own page."""
    character = {"id": "ada", "book": "satora", "sheet": _FIGHTER}
    saved = json.dumps({"version": 1, "active": "ada", "characters": [character]})
    page.goto(f"{url}credits/")
    page.evaluate("saved => localStorage.setItem('tableside:/repo/:characters', saved)", saved)
    page.goto(f"{url}character/")
    page.wait_for_selector(READY, timeout=120_000)


def taps(page: Page, count: int) -> dict[str, list[float]]:
    """Makes this many taps of each kind, and times them."""
    return {kind: page.evaluate(_TAP, [buttons, count]) for kind, buttons in _KINDS.items()}


def measure(browser: Browser, url: str) -> dict[str, float]:
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        open_card(page, url)
        times = taps(page, _TAPS)
    every = [time for each in times.values() for time in each]
    return {
        **{f"{kind}, median ms": median(each) for kind, each in times.items()},
        **{f"{kind}, p95 ms": percentile(each, 0.95) for kind, each in times.items()},
        "every tap, p95 ms": percentile(every, 0.95),
    }
