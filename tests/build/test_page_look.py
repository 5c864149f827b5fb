"""What the build adds to a page's HTML for its look."""

import re

import pytest
from bs4 import BeautifulSoup

from tableside_build.content.beside import with_calculators_beside
from tableside_build.content.page_icons import icons_in
from tableside_build.lookup.gists import gist
from tableside_build.mkdocs.theme_styles import UNUSED_CLASSES
from tableside_build.site import project_folder

MORE = "\N{NO-BREAK SPACE}…"


def icons(html):
    page = BeautifulSoup(icons_in(project_folder() / "docs").added_to(html), "html.parser")
    return {each.get_text(): each["data-icon"] for each in page.select("[data-icon]")}


def test_headings_terms_and_tiles_take_icons_from_their_names():
    assert icons(
        '<h2 id="prone">Prone</h2><h2 id="landing">Landing</h2>'
        "<ul><li><strong>Fire:</strong> flame</li><li><strong>Bonus:</strong> 2</li></ul>"
        '<p class="ts-options"><a href="../actions/#dash">Dash</a></p><a href="#hide">Hide</a>'
        '<div class="ts-cards"><a href="../fall/">Fall</a><a href="x/" data-icon="hp">HP</a></div>'
    ) == {"Prone": "prone", "Fire:": "fire", "Dash": "dash", "Fall": "fall", "HP": "hp"}


def calculator(rule):
    return f'<div><tableside-calc data-rests-on="book.{rule}">{rule}!</tableside-calc></div>'


def heading(level, name):
    return f'<h{level} id="{name}">{name}</h{level}>'


@pytest.mark.parametrize(
    ("blocks", "pairs"),
    [
        ([heading(1, "a"), heading(2, "b"), calculator("a"), heading(2, "c")], ["a b a! c"]),
        (
            [heading(1, "a"), heading(2, "b"), calculator("b"), heading(3, "c"), heading(2, "d")],
            ["b b! c"],
        ),
        ([heading(1, "a"), heading(2, "b"), calculator("elsewhere")], ["b elsewhere!"]),
        ([heading(1, "a"), calculator("a"), heading(2, "b"), calculator("b")], ["a a!", "b b!"]),
        ([heading(1, "a"), calculator("a"), calculator("a"), "<p>z</p>"], ["a a!", "a! z"]),
    ],
)
def test_a_calculator_is_paired_with_its_rule_and_nothing_changes_place(blocks, pairs):
    html = "\n".join(blocks)
    page = BeautifulSoup(with_calculators_beside(html), "html.parser")
    assert [each.get_text(" ", strip=True) for each in page.select(".ts-beside")] == pairs
    assert list(page.stripped_strings) == list(BeautifulSoup(html, "html.parser").stripped_strings)


@pytest.mark.parametrize(
    ("html", "words", "expected"),
    [
        ("<p>You fall. It hurts.</p>", 4, "You fall. It hurts."),
        ("<p>You fall. It hurts.</p>", 3, f"You fall.{MORE}"),
        ("<p>You fall a long way.</p>", 1, "You fall a long way."),
        ('<p>You fall.</p><div class="admonition"><p>Ada falls.</p></div>', 9, "You fall."),
        ('<p>You fall. See:</p><div class="ts-scroll">1d6</div>', 9, f"You fall.{MORE}"),
        ("<p>Go. Pick one:</p><ul><li>Run. </li><li>Hide.</li></ul>", 4, f"Go.{MORE}"),
        (
            "<p>Go. Pick one:</p><ul><li>Run. </li><li>Hide.</li></ul>",
            5,
            "Go. Pick one: Run. Hide.",
        ),
        ("<p>1 &lt; 2.</p>", 9, "1 &lt; 2."),
    ],
)
def test_a_gist_is_whole_sentences_and_says_when_the_rule_goes_on(html, words, expected):
    assert gist(html, words) == expected


def test_no_page_needs_a_style_that_was_trimmed_from_the_theme(built):
    trimmed = re.compile(rf'class="(?:[^"]* )?(?:{UNUSED_CLASSES})(?![a-z])|<table>')
    assert trimmed.search('<div class="a md-search__form">')
    found = {
        (page.relative_to(built).as_posix(), use)
        for page in built.rglob("*.html")
        for use in trimmed.findall(page.read_text(encoding="utf-8"))
    }
    assert found == set()
