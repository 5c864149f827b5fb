import pytest

from tableside.books.behin_batean.calculators.clothing import clothing
from tableside.books.behin_batean.calculators.meal import meal
from tableside.books.behin_batean.food import STACKING, net_changes


def test_an_outfit():
    outfit = clothing(150, feather=3, light=1, medium=1, heavy=2, jewelry=19)
    assert outfit.values["pounds"] == 4.5 + 3.75 + 7.5 + 22.5 + 1


@pytest.mark.parametrize(("pieces", "pounds"), [(9, 0), (10, 1), (20, 2)])
def test_jewelry(pieces, pounds):
    assert clothing(jewelry=pieces).values["pounds"] == pounds


@pytest.mark.parametrize(
    ("hours", "changes"),
    [(0, {"will": 1, "speed": 1, "hit-points": -2}), (1, {"hit-points": -1}), (24, {})],
)
def test_effects_wear_off_separately(hours, changes):
    assert meal(("chocolate", "sugar"), hours).values["changes"] == changes


def test_different_foods_stack_and_repeats_do_not():
    result = meal.run({"foods": ["Beef, mutton, vegetables"]})
    assert (result.answers[0].text, result.rulings) == ("+2 Strength", [STACKING])
    assert net_changes(["dairy", "dairy"]) == {"will": 1}
