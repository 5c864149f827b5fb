"""Builds the site, serves it as Pages would and runs the benchmarks named, or all of them."""

import argparse
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import sync_playwright

from tableside_build.bench import (
    answers,
    card,
    first_visit,
    library,
    memory,
    search,
    size,
    startup,
    tracker,
    update,
)
from tableside_build.bench.phone import chromium_path
from tableside_build.server import PagesServer
from tableside_build.site import build_site, project_folder
from tableside_macros.context import rules_in


def main() -> None:
    project = project_folder()
    falling = rules_in(project / "docs")["satora.falling"].address.partition("#")[0]
    with (
        TemporaryDirectory() as folder,
        PagesServer(Path(folder), base="/repo/") as server,
        sync_playwright() as playwright,
    ):
        url, chromium = server.url, chromium_path() or playwright.chromium.executable_path
        browser = playwright.chromium.launch(executable_path=chromium)
        benchmarks: dict[str, Callable[[], dict[str, float]]] = {
            "size": lambda: size.measure(project, server.site),
            "update": lambda: update.measure(project),
            "return-visit": lambda: startup.measure(playwright, project, url),
            "reopening": lambda: startup.reopening(playwright, project, url),
            "typing": lambda: answers.typing(browser, url),
            "every-calculator": lambda: answers.every_calculator(browser, url),
            "largest-rolls": lambda: answers.largest_rolls(browser, url),
            "next-page": lambda: answers.next_page(browser, url),
            "first-visit": lambda: first_visit.measure(chromium, url + falling),
            "memory": lambda: memory.in_calculators(browser, url),
            "memory-in-play": lambda: memory.in_play(browser, url),
            "tracker": lambda: tracker.measure(browser, url),
            "card": lambda: card.measure(browser, url),
            "library": lambda: library.measure(browser, url),
            "search": lambda: search.measure(browser, project, server),
            "ten-times": lambda: search.at_scale(browser, project),
        }
        parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
        parser.add_argument("--only", nargs="+", choices=benchmarks, default=list(benchmarks))
        parser.add_argument("--draft", action="store_true", help="Go on despite failed checks.")
        options = parser.parse_args()
        build_site(project, server.site, url, strict=not options.draft)
        Thread(target=server.serve_forever, daemon=True).start()
        for name in options.only:
            print(f"\n{name}")
            for label, figure in benchmarks[name]().items():
                print(f"  {label:<56}{figure:>12,.2f}", flush=True)
        server.shutdown()


main()
