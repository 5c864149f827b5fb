"""Areas on the grid, against the book, published counts and sampling."""

from itertools import product
from math import hypot, pi

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.setup import effect_shapes
from tableside.books.satora.setup.calculators.effect_area import effect_area
from tableside.books.satora.setup.effect_rulings import BETWEEN_SIZES, LARGE_SPHERE
from tableside.books.satora.setup.effect_shapes import Direction, Shape
from tableside.books.satora.setup.size import Size
from tests.books.satora.readings import under

RADII = (1, 2, 3, 4, 5, 6, 12)
AIMED = (Shape.CONE, Shape.LINE, Shape.CUBE)
directions, turns = st.sampled_from(Direction), st.integers(-45, 45)


def spaces(shape, **inputs):
    return effect_area(shape, **inputs).values["spaces"]


def squares(template):
    return {(x, row.y) for row in template.rows for run in template.affected(row) for x in run}


@pytest.mark.parametrize("shape", [Shape.SPHERE, Shape.CIRCLE, Shape.CYLINDER])
def test_published_circles(shape):
    # Giant in the Playground forum, thread 543779.
    assert [spaces(shape, radius=radius) for radius in (1, 2, 3, 4)] == [4, 12, 32, 52]


def test_the_books_largest_spheres():
    assert spaces(Shape.SPHERE, size=Size.HUGE) == 112
    assert spaces(Shape.SPHERE, size=Size.GARGANTUAN) == 448


def test_only_radius_5_shows_the_books_count_beside_ours():
    result = effect_area(radius=5)
    assert (result.values["spaces"], result.values["printed_spaces"]) == (80, 76)
    assert result.rulings == [LARGE_SPHERE]
    assert set(result.figures[0].disputed) == set(product((-4, 3), repeat=2))
    assert "printed_spaces" not in effect_area(radius=6).values


@pytest.mark.parametrize(
    ("shape", "inputs", "counts"),
    [
        (Shape.EMANATION, {}, [8, 20, 36, 68, 96, 136, 488]),
        (Shape.CONE, {}, [0, 2, 4, 8, 12, 18, 72]),
        (Shape.CONE, {"from_side": True}, [1, 2, 5, 8, 13, 18, 72]),
        (Shape.CONE, {"direction": Direction.NORTH_EAST}, [0, 1, 6, 9, 16, 20, 72]),
        (Shape.CUBE, {}, [radius**2 for radius in RADII]),
        (Shape.LINE, {}, [3, 6, 12, 16, 20, 30, 60]),
        (Shape.LINE, {"width": 2}, [6, 12, 24, 32, 40, 60, 120]),
        (Shape.LINE, {"direction": Direction.SOUTH_WEST}, [2, 4, 8, 11, 14, 21, 42]),
    ],
)
def test_each_size_of_each_shape(shape, inputs, counts):
    assert [spaces(shape, size=size, **inputs) for size in Size] == counts


def test_a_length_between_sizes_takes_the_larger_and_says_so():
    result = effect_area(Shape.LINE, radius=13)
    assert result.values["size"] == "Medium"
    assert BETWEEN_SIZES in result.rulings


def test_an_area_that_covers_nothing_warns():
    assert effect_area(Shape.CONE, radius=1).warnings


def test_a_large_source_is_left_out_of_its_emanation():
    ring = set(product(range(-1, 3), repeat=2)) - set(product((-1, 2), repeat=2))
    assert squares(effect_shapes.emanation(1, 2)) == ring - set(product((0, 1), repeat=2))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(AIMED), st.integers(1, 30), turns, st.integers(1, 4), st.booleans())
def test_a_quarter_turn_keeps_the_count(shape, radius, turn, width, from_side):
    inputs = {"radius": radius, "turn": turn, "width": width, "from_side": from_side}
    counts = [spaces(shape, direction=direction, **inputs) for direction in Direction]
    assert counts == counts[:2] * 4


@pytest.mark.parametrize(
    ("direction", "last"),
    [("north", (0, -3)), ("east", (2, 0)), ("south", (0, 2)), ("west", (-3, 0))],
)
def test_a_line_points_where_it_is_aimed(direction, last):
    assert last in squares(effect_shapes.line(3, Direction(direction)))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(1, 9), directions, turns, st.integers(1, 3))
def test_shares_add_up_to_the_area_and_every_half_covered_square_is_found(n, aim, turn, width):
    for template, area in (
        (effect_shapes.sphere(n), pi * n**2),
        (effect_shapes.cone(n, aim, turn), n**2 / 2),
        (effect_shapes.line(n, aim, turn, width=width), n * width),
    ):
        shares = {at: template.outline.share(*at) for at in product(range(-12, 12), repeat=2)}
        assert sum(shares.values()) == pytest.approx(area)
        assert squares(template) == {at for at, share in shares.items() if share > 0.5 - 1e-9}


def test_a_discs_shares_agree_with_sampling():
    points = list(product([(step + 0.5) / 60 for step in range(60)], repeat=2))
    disc = effect_shapes.sphere(5).outline
    for x, y in product(range(-1, 6), repeat=2):
        inside = sum(hypot(x + dx, y + dy) <= 5 for dx, dy in points)
        assert disc.share(x, y) == pytest.approx(inside / len(points), abs=0.005)


def test_the_drawing_in_words_gives_each_row():
    text = effect_area(Shape.EMANATION, radius=1).figures[0].text()
    assert "row 1: 1 to 3; row 2: 1 and 3; row 3: 1 to 3" in text


@pytest.mark.parametrize(("radius", "printed"), [(4, 52), (5, 76), (6, 112)])
def test_a_sphere_may_keep_its_printed_count(radius, printed):
    assert under(effect_area, "large-sphere=as-printed", radius=radius).values["spaces"] == printed
