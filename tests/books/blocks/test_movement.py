import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.blocks.calculators.movement import movement
from tableside.books.blocks.movement import HALVING


@pytest.mark.parametrize(
    ("inputs", "blocks"),
    [
        ({"dexterity_modifier": -1}, 7),
        ({"dexterity_modifier": 3}, 9),
        ({"bonus": 2, "halved": True}, 5),
        ({"bonus": 2, "doubled": True}, 20),
        ({"bonus": 2, "doubled": True, "halved": True}, 10),
        ({"bonus": 1, "doubled": True, "halved": True}, 9),
        ({"bonus": 1, "halved": True}, 4),
        ({"bonus": -7, "doubled": True}, 4),
        ({"bonus": -7, "halved": True}, 2),
        ({"bonus": -20}, 2),
        ({"doubled": True, "set_to_zero": True}, 0),
    ],
)
def test_blocks_per_turn(inputs, blocks):
    assert movement(**inputs).values["movement"] == blocks


def test_a_dash_adds_current_movement():
    assert movement(4).values["with_dash"] == 20
    assert movement(doubled=True).values["with_dash"] == 32


@given(st.integers(-10, 20), st.integers(-50, 49), st.booleans(), st.booleans())
def test_a_bonus_never_slows_and_two_is_the_least(modifier, bonus, doubled, halved):
    less, more = (movement(modifier, n, doubled, halved) for n in (bonus, bonus + 1))
    assert 2 <= less.values["movement"] <= more.values["movement"]


def test_doubling_from_under_the_minimum_cites_the_order():
    assert HALVING in movement(bonus=-7, doubled=True).rulings
    assert HALVING not in movement(bonus=-6, doubled=True).rulings
