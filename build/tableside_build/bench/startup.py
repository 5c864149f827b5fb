"""A return visit to a calculator, against unmodified Pyodide answering `1 + 1` in a worker."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import BrowserContext, Playwright

from tableside_build.bench.phone import PHONE, READING_MS, WATCH, chromium_path, install
from tableside_build.bench.size import STOCK_FILES
from tableside_build.server import PagesServer

_VISITS = 9
_STOCK_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.dataset.state = "ready";
</script><body>"""
_STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""


def measure(playwright: Playwright, project: Path, url: str) -> dict[str, float]:
    with TemporaryDirectory() as folder, PagesServer(Path(folder, "stock")) as stock:
        _write_stock_site(project, stock.site)
        Thread(target=stock.serve_forever, daemon=True).start()
        # A profile on disk, because a temporary one caches too little to hold stock Pyodide.
        context = playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=chromium_path(), **PHONE
        )
        context.add_init_script(WATCH)
        first = context.new_page()
        install(first, url)
        first.wait_for_timeout(READING_MS)
        first.close()
        addresses = (stock.url, f"{url}calculators/satora/fall/")
        rounds = [[_visit(context, each) for each in addresses] for _ in range(_VISITS + 1)]
        # A visit ends before Python is idle, so this book never gets into the snapshot.
        other_book = median(
            _visit(context, f"{url}calculators/house/jump/") for _ in range(_VISITS)
        )
        context.close()
        stock.shutdown()
    # The first round fills the caches.
    theirs, ours = (median(times) for times in zip(*rounds[1:], strict=True))
    return {
        "stock, ms": theirs,
        "Tableside, ms": ours,
        "ratio": ours / theirs,
        "a book not used before, ratio": other_book / theirs,
    }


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
