from fractions import Fraction
from itertools import product

import pytest

from tableside.books.house.contests import Contest, RelativeSize, contest, odds
from tableside.dice import RollMode

PAIRS = list(product(range(1, 21), repeat=2))
KEPT = {
    RollMode.NORMAL: list(range(1, 21)),
    RollMode.ADVANTAGE: [max(pair) for pair in PAIRS],
    RollMode.DISADVANTAGE: [min(pair) for pair in PAIRS],
}


@pytest.mark.parametrize(("yours", "theirs"), list(product(RollMode, repeat=2)))
def test_odds_match_counting_every_roll(yours, theirs):
    margins = [a + 3 - b for a, b in product(KEPT[yours], KEPT[theirs])]
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    assert odds(3, yours, theirs) == (Fraction(wins, len(margins)), Fraction(ties, len(margins)))


def test_an_even_contest_favours_the_defender():
    assert contest().values["chance"] == 190 / 400
    assert contest(bonus=2, roll=(10,), their_roll=(12,)).values["won"] is False
    assert contest(bonus=2, roll=(11,), their_roll=(12,)).values["won"] is True


@pytest.mark.parametrize(
    ("kind", "inputs", "yours", "theirs"),
    [
        (Contest.BYPASS, {}, "normal", "normal"),
        (Contest.BYPASS, {"bonus_action": True}, "disadvantage", "normal"),
        (Contest.DISARM, {"size": RelativeSize.LARGER}, "advantage", "normal"),
        (Contest.DISARM, {"size": RelativeSize.SMALLER}, "disadvantage", "normal"),
        (Contest.DISARM, {"two_hands": True}, "normal", "advantage"),
        (Contest.SHOVE_ASIDE, {}, "disadvantage", "normal"),
        (Contest.SHOVE_ASIDE, {"advantage": True, "disadvantage": True}, "normal", "normal"),
        (Contest.CLIMB_ON, {"size": RelativeSize.SMALLER}, "normal", "normal"),
        (Contest.DISLODGE, {"their_disadvantage": True}, "normal", "disadvantage"),
    ],
)
def test_who_has_advantage(kind, inputs, yours, theirs):
    values = contest(kind, **inputs).values
    assert (values["mode"], values["their_mode"]) == (yours, theirs)
