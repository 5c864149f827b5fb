"""The one d20 roll, against every way that its dice can fall."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode

EXTRA_DICE = st.lists(st.sampled_from([2, 4]), max_size=1).map(tuple)
ROLLS = st.builds(D20Roll, st.integers(-5, 9), st.sampled_from(RollMode), EXTRA_DICE, EXTRA_DICE)


@settings(max_examples=25)
@given(ROLLS, st.integers(0, 30))
def test_totals_and_odds_agree_with_brute_force(roll, target):
    d20s = 1 if roll.mode == "normal" else 2
    totals = []
    for faces in product(*(range(1, sides + 1) for sides in roll.dice)):
        kept = sorted(faces[:d20s])[0 if roll.mode == "disadvantage" else -1]
        added = sum(faces[d20s : d20s + len(roll.added)])
        totals.append(kept + roll.modifier + added - sum(faces[d20s + len(roll.added) :]))
        assert roll.showing(faces).total == totals[-1]
    assert roll.chance(target) == Fraction(sum(total >= target for total in totals), len(totals))


def test_only_the_die_that_is_kept_can_be_critical():
    assert D20Roll(0, RollMode.ADVANTAGE, critical_from=19).showing((3, 19)).is_critical
    assert not D20Roll(0, RollMode.DISADVANTAGE).showing((19, 20)).is_critical


def test_a_seed_gives_the_same_dice_again():
    roll = D20Roll(3, RollMode.ADVANTAGE, added=(4,))
    assert roll.rolled(Random(5)) == roll.rolled(Random(5)) != roll.rolled(Random(6))


@pytest.mark.parametrize("faces", [(), (21,), (0,), (4, 4)])
def test_faces_that_the_dice_cannot_show_are_refused(faces):
    with pytest.raises(ValueError, match="cannot show"):
        D20Roll().showing(faces)
