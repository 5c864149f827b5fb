from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import prod
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.satora.attacks.calculators.damage_working import read_roll
from tableside.books.satora.attacks.damage_dice import (
    damage_die,
    dice_kept,
    final_faces,
    mixed_damage_die,
    rolled_again,
)
from tableside.core.dice.odds import RollMode
from tableside.forms.result import Result

NORMAL, ADVANTAGE, DISADVANTAGE = RollMode


def every_roll(dice):
    return product(*(range(1, sides + 1) for sides in dice))


def exact(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


@pytest.mark.parametrize("mode", RollMode)
@pytest.mark.parametrize(
    "dice",
    [(), (6,), (4, 6), (4, 4, 4), (4,) * 4, (3,) * 5, (1,) * 6, (2, 4, 4, 6), (2, 3, 4, 3, 2)],
)
def test_the_odds_are_those_of_playing_out_every_roll(dice, mode):
    chances = Counter()
    for first in every_roll(dice):
        again = [dice[n] for n in rolled_again(dice, first, mode)]
        for second in every_roll(again):
            total = sum(final_faces(dice, first + second, mode))
            chances[total] += Fraction(1, prod(dice) * prod(again))
    assert exact(mixed_damage_die(dice, mode)) == chances


@pytest.mark.parametrize(("count", "keep"), [(4, 2), (7, 4), (12, 6)])
def test_a_pool_is_its_kept_half_plus_fresh_dice(count, keep):
    fresh = (count - keep) @ icepool.d8
    assert exact(damage_die(count, 8, ADVANTAGE)) == exact(icepool.d8.highest(count, keep) + fresh)
    assert exact(damage_die(count, 8, DISADVANTAGE)) == exact(
        icepool.d8.lowest(count, keep) + fresh
    )


@pytest.mark.parametrize(
    ("count", "means"),
    [
        (3, (10.5, 13.417, 7.583)),
        (4, (14, 16.344, 11.656)),
        (5, (17.5, 20.430, 14.570)),
        (6, (21, 24.774, 17.226)),
        (8, (28, 33.222, 22.778)),
    ],
)
def test_mean_of_d6s(count, means):
    found = [float(damage_die(count, 6, mode).mean()) for mode in RollMode]
    assert found == pytest.approx(means, abs=0.0005)


def test_no_choice_of_kept_dice_beats_ours_in_a_mixed_pool():
    dice = (4, 4, 6, 12)

    def expected(first, kept):
        return sum(first[n] if n in kept else Fraction(dice[n] + 1, 2) for n in range(4))

    best = sum(
        max(expected(first, kept) for kept in combinations(range(4), 2))
        for first in every_roll(dice)
    )
    assert mixed_damage_die(dice, ADVANTAGE).mean() == best / prod(dice)


def test_the_longest_fall_mirrors_between_advantage_and_disadvantage():
    high, low = exact(damage_die(50, 12, ADVANTAGE)), exact(damage_die(50, 12, DISADVANTAGE))
    assert high == {650 - total: chance for total, chance in low.items()}
    assert high[50] == Fraction(1, 12**75)


def read(shown, dice, mode=ADVANTAGE):
    result = Result()
    return read_roll(result, "rolled", shown, dice, mode), [e.message for e in result.misfits]


def test_five_dice_keep_three_and_the_two_rerolls_stand_even_if_lower():
    assert dice_kept(5) == 3
    assert rolled_again((6,) * 5, (6, 5, 4, 3, 2), ADVANTAGE) == [3, 4]
    assert read((6, 5, 4, 3, 2, 1, 1), (6,) * 5) == (17, [])


@pytest.mark.parametrize(
    ("shown", "dice", "mode", "total"),
    [
        ((2, 5, 4, 1), (6, 6), ADVANTAGE, 9),
        ((2, 5, 4, 1), (6, 6), DISADVANTAGE, 3),
        ((6, 1, 2, 5, 3, 3), (6,) * 4, DISADVANTAGE, 9),
        ((19,), (6,) * 4, ADVANTAGE, 19),
        ((5,), (8,), ADVANTAGE, 5),
        ((), (6, 6), ADVANTAGE, None),
    ],
)
def test_reading_real_dice(shown, dice, mode, total):
    assert read(shown, dice, mode) == (total, [])


@pytest.mark.parametrize(
    ("shown", "message"),
    [
        ((6, 1, 2, 5), "Now reroll the d6 showing 1 and the d6 showing 2, and add 2 new numbers."),
        ((6, 1, 2, 5, 3), "This roll takes 6 dice, not 5."),
        ((6, 1, 2, 5, 3, 7), "A d6 cannot show 7."),
        ((25,), "These dice total 4 to 24, not 25."),
    ],
)
def test_an_unfinished_or_impossible_roll_says_why(shown, message):
    assert read(shown, (6,) * 4) == (None, [message])


@given(
    st.lists(st.sampled_from([4, 6, 12]), min_size=1, max_size=9),
    st.sampled_from(RollMode),
    st.integers(),
)
def test_what_roll_gives_reads_back(dice, mode, seed):
    result = Result()
    read_roll(result, "rolled", (), dice, mode)
    total, misfits = read(result.rolls["rolled"](Random(seed)), dice, mode)
    assert not misfits
    assert len(dice) <= total <= sum(dice)
