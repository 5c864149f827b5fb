from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.attacks.calculators.damage import damage
from tableside.books.satora.attacks.calculators.toughness import toughness
from tableside.books.satora.attacks.damage_roll import CRITICAL_POOL, NO_NEGATIVE_DAMAGE, Critical
from tableside.books.satora.attacks.toughness import HitDie
from tableside.core.dice.damage import Formula, read_formula
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tests.books.satora.readings import under

NORMAL, ADVANTAGE, DISADVANTAGE = RollMode


@pytest.mark.parametrize(
    "text",
    ["2d6+3", "2D6 + 3", " 2 d 6+3 ", "3+2d6", "d6+d6+3", "10 (2d6 + 3) slashing", "2d6+5−2"],
)
def test_damage_is_read_as_people_write_it(text):
    assert read_formula(text) == Formula((6, 6), 3)


@pytest.mark.parametrize(
    "text", ["", "lots", "2d6 3", "2d", "2d6+", "0d6", "1d0", "2d6-1d4", "41d4", "1d100", "2d6*2"]
)
def test_what_is_not_damage_is_refused(text):
    with pytest.raises(InputError) as refusal:
        damage(text)
    assert refusal.value.option == "damage"


@pytest.mark.parametrize(
    ("critical", "low", "high", "mean"),
    [
        (Critical.NO, 5, 15, 10),
        (Critical.DOUBLE, 7, 27, 17),
        (Critical.PLUS_MAXIMUM, 17, 27, 22),
        (Critical.MAXIMUM, 27, 27, 27),
    ],
)
def test_each_critical_method_adds_the_modifier_once(critical, low, high, mean):
    values = damage("2d6+3", critical=critical).values
    assert (values["min"], values["max"], values["mean"]) == (low, high, mean)


def test_five_dice_keep_three_and_reroll_two():
    assert damage("5d6", ADVANTAGE, rolled=(6, 5, 4, 3, 2, 1, 1)).values["dealt"] == 17


def test_a_critical_2d6_is_a_pool_of_four():
    best_two = sum(sum(sorted(roll)[2:]) for roll in product(range(1, 7), repeat=4)) / 6**4
    result = damage("2d6", ADVANTAGE, Critical.DOUBLE)
    assert result.values["mean"] == pytest.approx(best_two + 7)
    assert CRITICAL_POOL in result.rulings


def test_damage_stops_at_zero():
    result = damage("1d4-3")
    assert (result.values["min"], result.values["mean"]) == (0, 0.25)
    assert NO_NEGATIVE_DAMAGE in result.rulings


def test_half_damage_rounds_down_after_the_modifier():
    assert damage("2d6+3", rolled=(4, 4), halved=True).values["dealt"] == 5


def test_the_chance_to_drop_a_target():
    assert damage("2d6", hit_points=10).values["drop"] == pytest.approx(6 / 36)


def test_a_pool_too_mixed_to_count_is_refused():
    with pytest.raises(InputError, match="too many dice"):
        damage("8d4+8d6+8d8+8d10+8d12", ADVANTAGE)


@pytest.mark.parametrize(("dealt", "lost"), [(5, 0), (6, 1), (10, 1), (11, 2), (16, 2), (17, 3)])
def test_a_threshold_must_be_exceeded(dealt, lost):
    values = toughness(HitDie.D8, level=5, damage=dealt).values
    assert values == {"thresholds": [5, 10, 16], "lost": lost}


def test_a_damage_roll_against_thresholds():
    # Against 1, 5 and 10, a d12 costs nothing on 1, one on 2-5, two on 6-10 and three on 11-12.
    values = damage("1d12", hit_die=HitDie.D6, hit_points=2).values
    assert values["mean_lost"] == pytest.approx((4 + 2 * 5 + 3 * 2) / 12)
    assert values["drop"] == pytest.approx(7 / 12)


@settings(derandomize=True, max_examples=40)
@given(st.integers(1, 8), st.sampled_from([4, 6, 8, 12]), st.integers(-9, 9))
def test_advantage_helps_and_disadvantage_hurts(count, sides, modifier):
    text = f"{count}d{sides}{modifier:+}"
    worse, plain, better = (
        damage(text, mode).values["mean"] for mode in (DISADVANTAGE, NORMAL, ADVANTAGE)
    )
    assert 0 <= worse <= plain <= better <= max(0, count * sides + modifier)


def test_a_critical_may_be_counted_before_it_is_doubled():
    # The better of two d6s averages 161/36.
    options = {
        "damage": "2d6",
        "mode": "advantage",
        "critical": "double",
        "rolled": "1,2,3,4,6,1,6,1",
    }
    values = under(damage, "critical-damage-pool=before-doubling", **options).values
    assert (values["mean"], values["dealt"]) == (pytest.approx(4 * 161 / 36), 6 + 2 + 6 + 4)
