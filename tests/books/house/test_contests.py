from fractions import Fraction
from itertools import product

import pytest

from tableside.books.house.calculators.contest import contest
from tableside.books.house.contests import Contest, RelativeSize, odds
from tableside.core.dice.odds import RollMode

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


def test_one_side_having_rolled_gives_the_odds_that_remain():
    # Against their 12 + 1, a d20 + 2 wins on 12 to 20.
    values = contest(bonus=2, their_bonus=1, their_roll=(12,)).values
    assert (values["their_total"], values["chance_now"]) == (13, 9 / 20)
    # Your 12 + 2 beats a d20 + 1 on 1 to 12.
    assert contest(bonus=2, their_bonus=1, roll=(12,)).values["chance_now"] == 12 / 20


def test_only_a_failed_climb_has_a_price():
    priced = [kind for kind in Contest if "If you lose" in contest(kind).figures[0].text()]
    assert priced == [Contest.CLIMB_ON]
