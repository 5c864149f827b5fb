"""Real A4 PDFs hold every word of each table and ruling, unbroken and inside the page."""

import json
import re
import unicodedata
from collections import Counter
from io import BytesIO
from pathlib import Path

import pdfplumber
import pytest
from playwright.sync_api import expect

from tableside.books import BOOKS
from tableside_build.lookup.parts import items_of
from tests.browser.hosting import ready
from tests.browser.test_screen import open_screen

DOCS = Path(__file__).parents[2] / "docs"
SIDE_BY_SIDE = [page.stem for page in sorted(DOCS.glob("compare/*.md")) if page.stem != "index"]
MARGIN = 14 / 25.4 * 72
"""The page's margin, in points."""

TEXTS = """selector => [...document.querySelectorAll(selector)].flatMap((element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest(".table-controls")) texts.push(data);
  }
  return texts;
}).join(" ")"""
# The browser shrinks a page that overflows, or cuts it, so the layout is checked as well.
TOO_WIDE = """() => [...document.querySelectorAll(".ts-page table")]
  .filter((table) => table.getBoundingClientRect().right > innerWidth + 1)
  .map((table) => table.rows[0].innerText)"""


def words(text):
    return Counter(re.findall(r"[a-z]+|\d+", unicodedata.normalize("NFKC", text).lower()))


def check_print(page, selector=".ts-quote :is(th, td, .ruling)"):
    """Returns the number of pages."""
    wanted = words(page.evaluate(TEXTS, selector))
    printed = Counter()
    with pdfplumber.open(BytesIO(page.pdf(format="A4"))) as pdf:
        for sheet in pdf.pages:
            found = sheet.extract_words(x_tolerance=1.5, use_text_flow=True)
            assert len(found) > 3 or sheet.page_number == len(pdf.pages) > 1, "a blank page"
            assert found, "a blank last page"
            right = sheet.width - MARGIN + 2
            assert [w["text"] for w in found if w["x0"] < MARGIN - 2 or w["x1"] > right] == []
            printed += words(" ".join(word["text"] for word in found))
        assert wanted - printed == Counter()
        return len(pdf.pages)


def pin(page, host, kind, ids, inputs=""):
    pins = [{"key": id, "kind": kind, "id": id, "inputs": inputs} for id in ids]
    open_screen(page, host, json.dumps({"version": 1, "pins": pins}))
    expect(page.locator(".screen-head a")).to_have_count(len(ids))


def rules_with_tables(built):
    rules = (rule for book in BOOKS for rule in items_of(built, book))
    return [rule["id"] for rule in rules if "<table" in rule["html"]]


def test_my_screen_prints_every_table_of_every_book(page, host, built):
    ids = rules_with_tables(built)
    assert len(ids) > 14
    for start in range(0, len(ids), 100):
        pin(page, host, "rule", ids[start : start + 100])
        check_print(page)
        page.emulate_media(media="print")
        page.set_viewport_size({"width": 688, "height": 1000})
        assert page.evaluate(TOO_WIDE) == []
        page.emulate_media(media="null")


def test_a_pinned_ruling_prints_whole_and_is_folded_again(page, host):
    pin(page, host, "rule", ["house.jump", "house.bleeding", "satora.grapple", "satora.prone"])
    assert page.locator(".ts-quote details.ruling").count()
    check_print(page)
    expect(page.locator(".ts-quote details[open]")).to_have_count(0)


@pytest.mark.parametrize("name", SIDE_BY_SIDE)
def test_a_side_by_side_page_prints_whole(page, host, name):
    page.goto(f"{host.url}compare/{name}/")
    check_print(page, ".ts-quote :is(th, td, .ruling), .compare-card > h3")


def test_a_pinned_character_sheet_prints_whole(page, host):
    pin(page, host, "calculator", ["behin-batean.character"])
    ready(page, "behin-batean.character")
    assert page.locator(".sheet dt").count() > 10
    check_print(page, ".sheet :is(dt, dd)")


# As on Android: both events have fired and `print` has returned before any page is drawn.
RETURNS_AT_ONCE = """window.print = () => {
  for (const type of ["beforeprint", "afterprint"]) dispatchEvent(new Event(type));
  addEventListener("beforeprint", (event) => event.stopImmediatePropagation(), true);
}"""


def printed_words(page):
    with pdfplumber.open(BytesIO(page.pdf(format="A4"))) as pdf:
        return words(" ".join(sheet.extract_text() for sheet in pdf.pages))


def test_a_print_dialog_that_returns_at_once_still_gets_only_the_card(page, host):
    page.add_init_script(RETURNS_AT_ONCE)
    page.goto(f"{host.url}calculators/behin-batean/character/")
    widget = ready(page, "behin-batean.character")
    page.locator(".ts-page").evaluate("page => page.insertAdjacentHTML('beforeend', '<p>Zebra')")
    widget.locator("[data-print]").tap()
    # A change of paper draws the pages again.
    for _ in range(2):
        printed = printed_words(page)
        assert printed
        assert "zebra" not in printed
    page.get_by_text("Zebra").tap()
    assert "zebra" in printed_words(page)


def test_a_print_dialog_that_returns_at_once_still_gets_the_folded_rulings(page, host):
    page.add_init_script(RETURNS_AT_ONCE)
    pin(page, host, "rule", ["house.jump", "house.bleeding", "satora.grapple", "satora.prone"])
    assert page.locator(".ts-quote details.ruling").count()
    page.locator("[data-screen=print]").tap()
    check_print(page)
