from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.attacks.attack_roll import DIE_BEATS_MARGIN, MODES_CANCEL, Attack
from tableside.books.satora.attacks.calculators.attack import Range, attack
from tableside.books.satora.attacks.damage_roll import Critical
from tableside.core.dice.odds import RollMode
from tests.books.satora.readings import under

NORMAL, ADVANTAGE, DISADVANTAGE = RollMode
D20 = range(1, 21)


def test_the_plain_case():
    values = attack(bonus=5, ac=15, damage="1d8+3").values
    assert values == pytest.approx({"hit": 0.55, "critical": 0.05, "mean": 0.5 * 7.5 + 0.05 * 12})


def test_a_20_with_advantage_is_the_published_figure():
    assert attack(mode=ADVANTAGE).values["critical"] == 39 / 400


@pytest.mark.parametrize(("bonus", "ac", "hit"), [(0, 40, 0.05), (30, 5, 0.95)])
def test_a_20_always_hits_and_a_1_always_misses(bonus, ac, hit):
    assert attack(bonus=bonus, ac=ac).values["hit"] == hit


def test_a_tie_hits_armor_class_but_not_a_defense_roll():
    assert attack(rolled=(10,)).values["hits"]
    assert not attack(rolled=(10,), defense_roll=True, defense_rolled=(10,)).values["hits"]
    assert attack(rolled=(10,), defense_roll=True, defense_rolled=(9,)).values["hits"]


def test_a_defense_roll_is_asked_for_before_the_outcome():
    result = attack(rolled=(10,), defense_roll=True)
    assert "outcome" not in result.values
    assert "defender's d20" in result.warnings[0]


@pytest.mark.parametrize("distance", [Range.LONG, Range.CLOSE])
def test_range_gives_disadvantage_which_advantage_cancels(distance):
    assert attack(range_=distance).values["hit"] == pytest.approx(0.55**2)
    assert attack(range_=distance, mode=DISADVANTAGE).values["hit"] == pytest.approx(0.55**2)
    cancelled = attack(range_=distance, mode=ADVANTAGE)
    assert cancelled.values["hit"] == 0.55
    assert MODES_CANCEL in cancelled.rulings


@pytest.mark.parametrize(("total", "dealt"), [(14, 0), (15, 6), (16, 12), (19, 12)])
def test_degrees_halve_the_damage_of_a_tie(total, dealt):
    result = attack(5, 15, damage="2d6+3", degrees=True, rolled=(total - 5,), damage_rolled=(9,))
    assert result.values["dealt"] == dealt


@pytest.mark.parametrize(
    ("natural", "margin", "label"),
    [
        (12, 4, "Hit"),
        (12, 5, "Hit, damage Advantage"),
        (12, 9, "Hit, damage Advantage"),
        (12, 10, "Critical hit, damage Advantage"),
        (20, 9, "Critical hit, damage Advantage"),
        (20, 10, "Maximum critical"),
        (20, 0, "Critical hit"),
        (20, -12, "Critical hit"),
        (8, -4, "Miss"),
        (8, -5, "Miss, provokes"),
        (8, -10, "Fumbled hit, provokes"),
        (1, -9, "Fumbled hit, provokes"),
        (1, -10, "Critical fumble, provokes"),
        (1, 12, "Fumbled hit"),
    ],
)
def test_the_edges_of_each_degree(natural, margin, label):
    assert Attack(0, 10, degrees=True).outcome(natural, margin).label == label


def test_a_20_that_falls_short_cites_its_ruling():
    assert DIE_BEATS_MARGIN in attack(0, 30, degrees=True, rolled=(20,)).rulings


def test_a_maximum_critical_needs_no_damage_roll():
    assert attack(5, 15, damage="2d6+3", degrees=True, rolled=(20,)).values["dealt"] == 27


@pytest.mark.parametrize(
    ("method", "formula"), [(Critical.DOUBLE, "4d6 + 3"), (Critical.PLUS_MAXIMUM, "2d6 + 15")]
)
def test_a_critical_hit_says_what_to_roll(method, formula):
    assert attack(damage="2d6+3", critical=method, rolled=(20,)).values["formula"] == formula


def test_intuition_dice_are_added_and_subtracted():
    assert attack(add_die="d6", subtract_die="d4", rolled=(8, 5, 2)).values["total"] == 16


def test_every_hit_can_be_critical():
    assert attack(auto_critical=True).values["critical"] == 0.55


@settings(derandomize=True, max_examples=25)
@given(
    bonus=st.integers(-5, 20),
    ac=st.integers(5, 30),
    mode=st.sampled_from(RollMode),
    added=st.sampled_from([0, 4]),
    defended=st.booleans(),
)
def test_the_chance_to_hit_matches_every_roll_counted(bonus, ac, mode, added, defended):
    pick = {NORMAL: lambda first, _: first, ADVANTAGE: max, DISADVANTAGE: min}[mode]
    to_beat = [face + ac - 10 for face in D20] if defended else [ac - 1]
    hits = Counter(
        pick(a, b) == 20 or (pick(a, b) > 1 and pick(a, b) + bonus + extra > target)
        for a, b, extra, target in product(D20, D20, range(1, added + 1) or [0], to_beat)
    )
    odds = Attack(bonus, ac, mode, added, defense_roll=defended).odds()
    assert sum(odds.values()) == 1
    hit = sum(chance for outcome, chance in odds.items() if outcome.degree.hits)
    assert hit == Fraction(hits[True], hits.total())


def test_mean_damage_with_degrees_matches_a_count_by_face():
    # +5 against AC 15 with 1d4: a 10 ties, 11-14 hit, 15-19 have Advantage and a 20 is maximum.
    halved = sum(face // 2 for face in range(1, 5)) / 4
    best_of_two = sum(map(max, product(range(1, 5), repeat=2))) / 16
    expected = (halved + 4 * 2.5 + 5 * best_of_two + 8) / 20
    assert attack(5, 15, damage="1d4", degrees=True).values["mean"] == pytest.approx(expected)


def test_a_hit_made_critical_is_still_halved_when_it_only_matches_the_ac():
    result = attack(degrees=True, auto_critical=True, rolled=(10,), damage_rolled=(4, 4))
    assert result.values["dealt"] == (4 + 4 + 3) // 2


def test_the_working_never_promises_half_damage_on_a_tied_defense_roll():
    working = " ".join(step.text for step in attack(degrees=True, defense_roll=True).steps)
    assert "A tie misses" in working
    assert "halves" not in working


def test_a_critical_hit_leaves_flat_damage_alone():
    result = attack(damage="4", rolled=(20,))
    assert result.values["dealt"] == 4
    assert "4 is unchanged" in result.steps[-1].text


def test_only_the_furthest_degree_may_apply():
    # +5 against AC 12 with 1d4: a 7 ties, 8-11 hit, 12-16 have Advantage, 17-19 are critical.
    values = under(attack, "degrees-stack=furthest-only", ac=12, damage="1d4", degrees=1).values
    assert values["mean"] == pytest.approx((1 + 4 * 2.5 + 5 * 3.125 + 3 * 5 + 8) / 20)
    assert not under(attack, "degrees-stack=furthest-only", ac=20, degrees=1, rolled=5).values[
        "provokes"
    ]
