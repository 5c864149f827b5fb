import json
from itertools import product

import pytest
from bs4 import BeautifulSoup

from tableside.books.house.calculators.flanking import flanking
from tableside.books.house.flanking import CORNERS, DISTANCE, Hindrance, Size
from tableside.core.errors import InputError
from tableside.core.grid import Space, on_opposite_sides
from tableside.html.figures.base import Context


def meet(a, b, c, d):
    """Whether two segments that are not parallel share a point, by the orientation test."""

    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(a, b, c) * turn(a, b, d) <= 0 and turn(c, d, a) * turn(c, d, b) < 0


@pytest.mark.parametrize(("enemy_width", "width"), list(product((1, 2, 3), (1, 2))))
def test_the_line_agrees_with_segment_intersection(enemy_width, width):
    enemy, low, high = Space(2, 2, enemy_width), 4, 4 + 2 * enemy_width
    free = [Space(x, y, width) for x, y in product(range(enemy_width + 4), repeat=2)]
    free = [space for space in free if not space.overlaps(enemy)]
    for one, other in product(free, repeat=2):
        a, b = one.centre, other.centre
        across = all(meet(a, b, (x, low), (x, high)) for x in (low, high))
        down = all(meet(a, b, (low, y), (high, y)) for y in (low, high))
        along_an_edge = any(p == q and p in (low, high) for p, q in zip(a, b, strict=True))
        assert on_opposite_sides(one, other, enemy) == ((across or down) and not along_an_edge)


def test_next_to_a_medium_foe_only_the_square_opposite_flanks():
    ring = ["B2", "C2", "D2", "D3", "D4", "C4", "B4", "B3"]
    for (i, you), (j, ally) in product(enumerate(ring), repeat=2):
        assert flanking(you=you, ally=ally).values["bonus"] == (2 if abs(i - j) == 4 else 0)


@pytest.mark.parametrize(("ally", "bonus"), [("E3", 2), ("E4", 2), ("E5", 0), ("D5", 0)])
def test_around_a_large_foe(ally, bonus):
    assert flanking(Size.LARGE, you="B3", ally=ally).values["bonus"] == bonus


@pytest.mark.parametrize("hindrance", Hindrance)
def test_any_hindrance_spoils_the_flank(hindrance):
    assert flanking(hindrances=(hindrance,)).values["bonus"] == 0


def test_a_corner_and_a_far_side_from_a_distance_cites_both_rulings():
    assert flanking(you="B3", ally="E4").rulings == [CORNERS, DISTANCE]


def test_squares_are_read_as_typed():
    assert flanking(you="b 2", ally="Ｄ4").values["bonus"] == 2
    with pytest.raises(InputError, match="such as B3"):
        flanking(you="left")


def taps(result):
    html = result.figures[0].html(Context(None, json.dumps))
    buttons = BeautifulSoup(html, "html.parser").select("button[data-set]")
    return [(json.loads(each["data-set"]), "✓" in each.text) for each in buttons]


@pytest.mark.parametrize(
    ("enemy_size", "your_size"), list(product(Size, (Size.MEDIUM, Size.LARGE)))
)
def test_every_tap_is_legal_and_the_marked_ones_flank(enemy_size, your_size):
    inputs = {"enemy_size": enemy_size, "your_size": your_size, "you": "A1", "ally": "C2"}
    moves = [(tap, marked) for tap, marked in taps(flanking(**inputs)) if "you" in tap]
    assert any(marked for _, marked in moves)
    for tap, marked in moves:
        assert flanking(**inputs | tap).values["flanking"] is marked


def test_a_flanker_that_a_bigger_foe_covers_is_placed_by_the_next_tap():
    result = flanking(Size.LARGE, you="B3", ally="D3")
    assert result.values["flanking"] is None
    assert ({"ally": "E3"}, True) in taps(result)
