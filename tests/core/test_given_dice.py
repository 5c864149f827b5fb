from random import Random

import pytest

from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.given import NO_DICE, GivenDice


def test_real_dice_come_before_the_seed():
    dice = GivenDice([7], {"damage": 9}, Random(1))
    assert (dice.outcome(D20Roll(2)).total, dice.total("damage", (6, 6))) == (9, 9)
    assert 3 <= dice.total("poison", (4, 4, 4)) <= 12


def test_without_a_seed_only_no_dice_have_a_total():
    assert NO_DICE.outcome(D20Roll()) is None
    assert (NO_DICE.total("damage", (6,)), NO_DICE.total("damage", ())) == (None, 0)


def test_a_total_that_the_dice_cannot_show_is_refused():
    with pytest.raises(ValueError, match="cannot total 13"):
        GivenDice(totals={"damage": 13}).total("damage", (6, 6))
