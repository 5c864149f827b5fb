"""Sizes of creatures, rooms and structures at the edges of each band."""

import pytest

from tableside.books.satora.setup.calculators.sizes import Subject, sizes
from tableside.books.satora.setup.size import Size
from tableside.books.satora.setup.size_bands import BETWEEN_BANDS, BETWEEN_ROOMS, MASSIVE_ROOM


@pytest.mark.parametrize(
    ("size", "feet", "pounds", "spaces"),
    [
        ("Diminutive", (0.1, 0.9), (0.1, 0.9), 1 / 9),
        ("Tiny", (1.1, 1.9), (1, 8), 1 / 4),
        ("Small", (2, 3), (9, 64), 1),
        ("Medium", (4, 9), (65, 448), 1),
        ("Large", (10, 14), (449, 4500), 4),
        ("Huge", (15, 24), (4501, 25_000), 9),
        ("Gargantuan", (25, 900), (25_001, 10**6), 16),
    ],
)
def test_creatures(size, feet, pounds, spaces):
    for result in [*(sizes(height=n) for n in feet), *(sizes(weight=n) for n in pounds)]:
        assert (result.values["size"], result.values["spaces"]) == (size, spaces)
        assert not result.rulings
    assert sizes(size=Size(size.lower())).values["spaces"] == spaces


@pytest.mark.parametrize(("feet", "size"), [(1, "Tiny"), (3.5, "Small"), (9.5, "Medium")])
def test_heights_between_bands_cite_the_ruling(feet, size):
    result = sizes(height=feet)
    assert (result.values["size"], result.rulings) == (size, [BETWEEN_BANDS])


def test_height_and_weight_that_disagree_are_both_shown():
    result = sizes(height=6, weight=900)
    assert (result.values["size"], result.values["size_by_weight"]) == ("Medium", "Large")
    assert result.warnings


@pytest.mark.parametrize(
    ("spaces", "size", "rulings"),
    [
        (16, "Roomy", []),
        (17, "Vast", [BETWEEN_ROOMS]),
        (576, "Massive", [MASSIVE_ROOM]),
        (2000, "Massive", [BETWEEN_ROOMS]),
    ],
)
def test_rooms(spaces, size, rulings):
    result = sizes(Subject.ROOM, spaces=spaces)
    assert (result.values["size"], result.rulings) == (size, rulings)


@pytest.mark.parametrize(
    ("spaces", "size", "floors"),
    [(6, "Hovel", 1), (7, "Cottage", 2), (500, "Keep", 6), (501, "Palace", 7), (9000, "Palace", 7)],
)
def test_structures(spaces, size, floors):
    assert sizes(Subject.STRUCTURE, spaces=spaces).values == {"size": size, "floors": floors}
