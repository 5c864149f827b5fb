"""A library of 1,000 long stat blocks: the room that it takes, and how fast it is searched."""

from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, FilePayload, Page

from tableside_build.bench.fights import READY, WYRM
from tableside_build.bench.phone import PHONE, percentile

CREATURES = 1000
_HUES = ("Slate", "Amber", "Ash", "Coral", "Frost", "Jet", "Moss", "Rust", "Salt", "Thorn")
_QUERIES = ("slate wyrm 50", "dragon cr 16", "thorn", "nothing like it")

# From each letter typed until the list is drawn and laid out.
_TYPE = """async (queries) => {
  const box = document.querySelector(".library [type=search]");
  const times = [];
  for (const query of queries) {
    for (let end = 1; end <= query.length; end++) {
      await new Promise((resolve) => setTimeout(resolve, 40));
      const start = performance.now();
      box.value = query.slice(0, end);
      box.dispatchEvent(new Event("input"));
      box.offsetHeight;
      times.push(performance.now() - start);
    }
  }
  return times;
}"""
_OPEN = """() => {
  const start = performance.now();
  document.querySelector("[data-library=open]").click();
  document.body.offsetHeight;
  return performance.now() - start;
}"""
_STORED = "() => Object.entries(localStorage).find(([key]) => key.endsWith(':library'))[1].length"


def fill_library(page: Page) -> None:
    """On the tracker's page, as a GM would: by opening one file."""
    named = (WYRM.replace("Slate Wyrm", f"{_HUES[n % 10]} Wyrm {n}") for n in range(CREATURES))
    file = FilePayload(name="wyrms.txt", mimeType="text/plain", buffer="\n".join(named).encode())
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(file)
    page.get_by_role("button", name="Keep all").click(timeout=300_000)
    page.wait_for_selector(".library", state="detached", timeout=300_000)


def measure(browser: Browser, url: str) -> dict[str, float]:
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{url}tracker/")
        page.wait_for_selector(READY, timeout=120_000)
        start = perf_counter()
        fill_library(page)
        filling = perf_counter() - start
        opening = page.evaluate(_OPEN)
        letters = page.evaluate(_TYPE, _QUERIES)
        return {
            f"Reading and keeping {CREATURES:,} stat blocks, s": filling,
            "Stored, characters": page.evaluate(_STORED),
            "Opening the library, ms": opening,
            "A letter searched, median ms": median(letters),
            "A letter searched, p95 ms": percentile(letters, 0.95),
        }
