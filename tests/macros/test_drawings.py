"""Pictures show what the books say."""

import re
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.fifth_edition import drawings as base
from tableside.books.house import drawings as house
from tableside.books.satora import drawings as satora
from tableside.catalog import find_calculator
from tableside.html.drawings.jump import JumpDrawing
from tableside.html.figures.base import Context
from tableside.html.links import Links
from tableside_macros.rules import declared_rules

DOCS = Path(__file__).parents[2] / "docs"
CONTEXT = Context(Links("", {}), str)


@pytest.mark.parametrize("book", [satora, base])
def test_reach_is_a_ring_of_squares(book):
    # 3 × 3, 4 × 4 and 5 × 5, less the creature's own.
    assert [len(each.marked) for each in book.reach().panels] == [8, 12, 24]


@pytest.mark.parametrize("book", [satora, house])
def test_flanking_squares_lie_across_the_foe(book):
    squares = [[square.name for square in each.marked] for each in book.flanking().panels]
    assert squares == [["C2"], ["C3"], ["D2", "D3"]]


def test_cover_hides_its_share_and_names_its_bonus():
    shown = [(each.hidden, each.note) for each in base.cover().panels]
    assert shown == [(0.5, "+2 AC"), (0.75, "+5 AC"), (1, "No direct attack")]


def test_sizes_are_to_scale():
    assert [each.side for each in base.sizes().panels] == [0.5, 1, 1, 2, 3, 4]
    assert [each.note for each in satora.sizes().panels] == ["1/9", "1/4", "1", "1", "4", "9", "16"]


@pytest.mark.parametrize("book", ["satora", "fifth_edition", "blocks", "behin_batean"])
def test_each_part_of_a_turn_leads_to_a_rule(book):
    parts = import_module(f"tableside.books.{book}.drawings").turn().parts
    assert {part.rule for part in parts} <= {rule.id for rule in declared_rules(DOCS)}


@pytest.mark.parametrize(
    ("book", "text"),
    [
        ("satora", "After running 2 Paces: 3 Paces across, or 1 Pace up."),
        ("house", "After running 10 ft: 15 ft across, or 15 ft up."),
        ("fifth-edition", "After running 10 ft: 16 ft across, or 6 ft up."),
    ],
)
def test_a_jump_calculator_draws_its_answer(book, text):
    result = find_calculator(f"{book}.jump").run({"strength": ["16"]})
    assert result.figures[0].text() == text


@given(st.integers(0, 200), st.integers(0, 200), st.sampled_from([0, 2, 10]))
def test_any_jump_fits_its_picture(long, high, run_up):
    html = JumpDrawing(long, high, run_up, "ft", 5).html(CONTEXT)
    width, height = map(float, re.search(r'viewBox="0 0 (\S+) (\S+?)"', html).groups())
    places = re.findall(r'x="(\S+)" c?y="(\S+?)"', html)
    assert len(places) >= 3
    assert all(0 < float(x) < width and 0 < float(y) < height for x, y in places)
