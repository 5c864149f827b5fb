"""Return visits, against unmodified Pyodide answering `1 + 1` in a worker."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import BrowserContext, Playwright

from tableside_build.bench.card import open_card
from tableside_build.bench.fights import open_fight, with_stat_blocks
from tableside_build.bench.phone import PHONE, READING_MS, WATCH, chromium_path, install
from tableside_build.bench.size import STOCK_FILES
from tableside_build.server import PagesServer

_VISITS = 9
_STOCK_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.dataset.state = "ready";
</script><body>"""
_STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
# The time at which the frame that first holds a row or a card has been painted.
_WATCH_ROWS = """window.firstRow = new Promise((resolve) => {
  const look = () => {
    const row = document.querySelector(".tracker-row, .pc-attack");
    if (row) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  };
  if (/(tracker|character).$/.test(location.pathname)) requestAnimationFrame(look);
});"""


def measure(playwright: Playwright, project: Path, url: str) -> dict[str, float]:
    with _beside_stock(playwright, project, url) as (context, stock):
        addresses = (stock, f"{url}calculators/satora/fall/")
        rounds = [[_visit(context, each) for each in addresses] for _ in range(_VISITS + 1)]
        # A visit ends before Python is idle, so this book never gets into the snapshot.
        other_book = median(
            _visit(context, f"{url}calculators/house/jump/") for _ in range(_VISITS)
        )
    # The first round fills the caches.
    theirs, ours = (median(times) for times in zip(*rounds[1:], strict=True))
    return {
        "stock, ms": theirs,
        "Tableside, ms": ours,
        "ratio": ours / theirs,
        "a book not used before, ratio": other_book / theirs,
    }


def reopening(playwright: Playwright, project: Path, url: str) -> dict[str, float]:
    """A closed tab is opened again on a fight of 20 with stat blocks, and on a character."""
    pages = {"tracker": "tracker/", "card": "character/"}
    with _beside_stock(playwright, project, url) as (context, stock):
        context.add_init_script(_WATCH_ROWS)
        with context.new_page() as first:
            open_fight(first, url, with_stat_blocks(20))
            first.wait_for_timeout(READING_MS)
            open_card(first, url)
            first.wait_for_timeout(READING_MS)
        rounds = []
        for _ in range(_VISITS + 1):
            times = []
            for address in pages.values():
                with context.new_page() as page:
                    page.goto(url + address)
                    times += page.evaluate("Promise.all([firstRow, firstAnswer])")
            rounds.append([_visit(context, stock), *times])
    theirs, *ours = (median(times) for times in zip(*rounds[1:], strict=True))
    figures = {"stock, ms": theirs}
    for name, shown, live in zip(pages, ours[::2], ours[1::2], strict=True):
        figures |= {
            f"{name}, saved state on screen, ms": shown,
            f"{name}, saved state on screen, ratio": shown / theirs,
            f"{name}, answering taps, ratio": live / theirs,
        }
    return figures


@contextmanager
def _beside_stock(
    playwright: Playwright, project: Path, url: str
) -> Iterator[tuple[BrowserContext, str]]:
    """A phone that has installed the site, and the address of stock Pyodide."""
    with TemporaryDirectory() as folder, PagesServer(Path(folder, "stock")) as stock:
        _write_stock_site(project, stock.site)
        Thread(target=stock.serve_forever, daemon=True).start()
        # A profile on disk, because a temporary one caches too little to hold stock Pyodide.
        with playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=chromium_path(), **PHONE
        ) as context:
            context.add_init_script(WATCH)
            with context.new_page() as first:
                install(first, url)
                first.wait_for_timeout(READING_MS)
            yield context, stock.url
        stock.shutdown()


def _write_stock_site(project: Path, site: Path) -> None:
    site.mkdir()
    for name in STOCK_FILES:
        shutil.copy(project / "node_modules" / "pyodide" / name, site)
    (site / "index.html").write_text(_STOCK_PAGE)
    (site / "worker.js").write_text(_STOCK_WORKER)


def _visit(context: BrowserContext, address: str) -> float:
    page = context.new_page()
    page.goto(address)
    time = float(page.evaluate("firstAnswer"))
    page.close()
    return time
