"""How often search finds the right rule, how fast, and both at ten times the pages."""

import gzip
import json
import logging
import re
import shutil
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter

from playwright.sync_api import Browser

from tableside.books import BOOKS
from tableside_build.bench.copies import copy_project
from tableside_build.bench.phone import PHONE, percentile
from tableside_build.bench.queries import labelled_queries, rules_found
from tableside_build.lookup.parts import part_files
from tableside_build.server import PagesServer
from tableside_build.site import build_site

_TIMES = 10
_TYPED_QUERIES = 100
_RULE_ID = re.compile(r"^( *#+ .*\{ +#[\w-]+)", re.MULTILINE)

_FIRST_RESULT = """() => new Promise((resolve) => {
  const box = document.querySelector("[data-md-component=search-query]");
  const start = performance.now();
  new MutationObserver(() => resolve(performance.now() - start))
    .observe(document.querySelector("[data-md-component=search-result]"), { childList: true });
  box.value = "prone";
  box.dispatchEvent(new Event("input"));
})"""
_KEYSTROKES = """async (queries) => {
  const box = document.querySelector("[data-md-component=search-query]");
  const times = [];
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      box.value = query.slice(0, length);
      box.dispatchEvent(new Event("input"));
      document.body.offsetHeight;  // Layout counts.
      times.push(performance.now() - start);
    }
  }
  return times;
}"""


def measure(browser: Browser, project: Path, server: PagesServer) -> dict[str, float]:
    return _quality(project, server.site) | _speed(browser, project, server)


def at_scale(browser: Browser, project: Path) -> dict[str, float]:
    figures: dict[str, float] = {}
    for times in (1, _TIMES):
        with TemporaryDirectory() as folder, PagesServer(Path(folder, "site")) as server:
            copy = _enlarged(project, Path(folder, "project"), times)
            start = perf_counter()
            # A copied page's links to other folders lead nowhere. That must not stop the build,
            # or bury the figures in warnings.
            logging.disable(logging.WARNING)
            build_site(copy, server.site, server.url, strict=False)
            logging.disable(logging.NOTSET)
            built = {"build, s": perf_counter() - start}
            built["pages"] = len(list(server.site.rglob("index.html")))
            Thread(target=server.serve_forever, daemon=True).start()
            built |= _speed(browser, project, server)
            server.shutdown()
        figures |= {f"x{times}: {label}": figure for label, figure in built.items()}
    return figures


def _quality(project: Path, site: Path) -> dict[str, float]:
    queries = labelled_queries(project)
    outcomes: dict[str, list[bool]] = {}
    for query, found in zip(queries, rules_found(project, site, queries), strict=True):
        for label, among in (("first", 1), ("top three", 3), (f"top three, {query.kind}", 3)):
            hits = outcomes.setdefault(f"{query.half}: {label}", [])
            hits.append(query.is_answered_by(found, among))
    return {f"{label}, % of {len(hits)}": 100 * fmean(hits) for label, hits in outcomes.items()}


def _speed(browser: Browser, project: Path, server: PagesServer) -> dict[str, float]:
    parts = [path.read_bytes() for path in part_files(server.site, "search")]
    texts = [query.text for query in labelled_queries(project)]
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = context.new_page()
        starts = []
        for _ in range(5):
            page.goto(f"{server.url}satora/")
            starts.append(page.evaluate(_FIRST_RESULT))
        times = page.evaluate(_KEYSTROKES, texts[:: len(texts) // _TYPED_QUERIES])
    return {
        "entries": sum(len(json.loads(part)) for part in parts),
        "index, gzipped, kB": sum(len(gzip.compress(part, 6)) for part in parts) / 1e3,
        "fetching and indexing, ms": median(starts),
        "keystroke to results, median, ms": median(times),
        "keystroke to results, 95th percentile, ms": percentile(times, 0.95),
        "keystroke to results, slowest, ms": max(times),
    }


def _enlarged(project: Path, copy: Path, times: int) -> Path:
    """A copy of the project with each book's pages `times` over, under new ids."""
    copy_project(project, copy)
    for book in BOOKS:
        for number in range(1, times):
            folder = copy / "docs" / book / f"copy-{number}"
            for page in shutil.copytree(project / "docs" / book, folder).rglob("*.md"):
                markdown = _RULE_ID.sub(rf"\1-copy-{number}", page.read_text(encoding="utf-8"))
                page.write_text(markdown, encoding="utf-8")
    return copy
