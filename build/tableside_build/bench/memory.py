"""Whether memory grows with use."""

from collections.abc import Callable

from playwright.sync_api import Browser, Page

from tableside_build.bench import answers, card, tracker
from tableside_build.bench.fights import open_fight, with_stat_blocks
from tableside_build.bench.phone import FOLLOW, PHONE, PYTHON_MEMORY, WATCH

_VISITS = 17


def in_calculators(browser: Browser, url: str) -> dict[str, float]:
    """A stretch is 102 navigations and 1,020 calculations."""
    page = answers.open_installed(browser, url)
    return _stretches(page, lambda: answers.tour(page, url, 10, pause_ms=20))


def in_play(browser: Browser, url: str) -> dict[str, float]:
    """A stretch is 34 navigations, 272 taps on a card and 340 in a fight of 20 stat blocks."""
    page = browser.new_context(**PHONE, service_workers="block").new_page()
    page.add_init_script(WATCH)
    card.open_card(page, url)
    open_fight(page, url, with_stat_blocks(20))

    def visit() -> None:
        page.evaluate(FOLLOW, f"{url}character/")
        card.taps(page, 4)
        page.evaluate(FOLLOW, f"{url}tracker/")
        tracker.turns(page, 20)

    return _stretches(page, visit)


def _stretches(page: Page, visit: Callable[[], object]) -> dict[str, float]:
    """The first of the three fills the caches and the histories of Undo."""
    devtools = page.context.new_cdp_session(page)
    figures: dict[str, float] = {}
    for stretch in (1, 2, 3):
        for _ in range(_VISITS):
            visit()
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        figures |= {
            f"stretch {stretch}, page heap MB": heap / 1e6,
            f"stretch {stretch}, DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
            f"stretch {stretch}, Python objects": page.evaluate(PYTHON_MEMORY)["objects"],
        }
    page.context.close()
    return figures
