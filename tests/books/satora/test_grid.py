"""Distance on the grid."""

from itertools import product

from tableside.books.satora.setup.calculators.grid import grid_distance
from tableside.books.satora.setup.grid import paces_between


def test_distance_is_the_fewest_steps_between_adjacent_spaces():
    reached = {(0, 0)}
    for steps in range(1, 7):
        around = product(reached, product((-1, 0, 1), repeat=2))
        ring = {(x + dx, y + dy) for (x, y), (dx, dy) in around} - reached
        assert {paces_between(*space) for space in ring} == {steps}
        reached |= ring


def test_paces_feet_and_band():
    assert grid_distance(3, 7).values == {"paces": 7, "feet": 35, "band": "Nearby"}
