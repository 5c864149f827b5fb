"""Each book's quick reference is one real sheet, in its pages' own words."""

import json
from io import BytesIO

import pdfplumber
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tableside.books import BOOKS
from tableside_build.lookup.parts import items_of
from tests.browser.test_print import MARGIN, TEXTS, words

SMALLEST_POINTS = 6


def table_with_many_rules(book):
    own = [{"id": f"r{n}", "title": f"Our own rule number {n}", "text": "So."} for n in range(40)]
    table = {"id": "t", "name": "Thursdays", "book": book, "edited": 0, "rules": {}}
    table |= {"optional": [], "notes": [], "ownRules": own}
    return json.dumps({"version": 1, "active": "t", "tables": [table]})


def store_table(page, book, **rules):
    table = {"id": "t", "name": "Thursdays", "book": book, "edited": 0, "rules": rules}
    table |= {"optional": [], "notes": [], "ownRules": []}
    saved = json.dumps({"version": 1, "active": "t", "tables": [table]})
    page.evaluate("saved => localStorage.setItem('tableside:/repo/:tables', saved)", saved)


def check_one_sheet(page, paper):
    wanted = words(page.evaluate(TEXTS, ".quick"))
    with pdfplumber.open(BytesIO(page.pdf(format=paper))) as pdf:
        (sheet,) = pdf.pages
        found = sheet.extract_words(x_tolerance=1, use_text_flow=True)
        assert not wanted - words(" ".join(word["text"] for word in found))
        assert max(word["x1"] for word in found) < sheet.width - MARGIN + 2
        assert min(char["size"] for char in sheet.chars) > SMALLEST_POINTS * 0.9


@pytest.mark.parametrize("book", [id for id in BOOKS if id != "dice"])
def test_it_quotes_its_book_and_fits_a4_and_letter_with_or_without_a_table(page, host, built, book):
    page.goto(f"{host.url}{book}/")
    page.locator(".ts-cards").get_by_role("link", name="Quick reference").tap()
    expect(page.locator(".quick-rule").first).to_be_visible()
    rules = {rule["id"]: rule["html"] for rule in items_of(built, book)}
    for entry in BeautifulSoup(page.content(), "html.parser").select(".quick-rule"):
        source = BeautifulSoup(rules[entry.b.extract().a["data-rule"]], "html.parser")
        assert words(entry.get_text())
        assert not words(entry.get_text()) - words(source.get_text())
    check_one_sheet(page, "A4")
    page.evaluate(
        "saved => localStorage.setItem('tableside:/repo/:tables', saved)",
        table_with_many_rules(book),
    )
    page.reload()
    expect(page.locator(".quick")).to_contain_text("Thursdays")
    check_one_sheet(page, "Letter")


def test_a_line_that_the_table_plays_otherwise_says_so(page, host):
    page.goto(f"{host.url}satora/quick-reference/")
    picks = [{"ruling": "satora.shove-score", "reading": "athletics"}]
    store_table(page, "satora", critical_damage="plus-maximum", readings={"picks": picks})
    page.reload()
    lines = page.locator(".quick-rule")
    expect(lines.filter(has_text="Critical Hit A")).to_contain_text("One roll plus the maximum")
    expect(lines.filter(has_text="Maneuvers A")).to_contain_text("Our table: Shove uses Athletics")
    expect(page.locator(".quick-ours")).to_have_count(2)
    check_one_sheet(page, "Letter")
