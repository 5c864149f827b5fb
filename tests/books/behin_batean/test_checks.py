from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.behin_batean.attacks import (
    ATTACK_ROLL,
    DEXTERITY,
    Attacker,
    Kind,
    resolve_attack,
)
from tableside.books.behin_batean.calculators.attack import attack
from tableside.books.behin_batean.calculators.checks import Use, check, sport
from tableside.books.behin_batean.checks import check_chance
from tableside.core.dice.given import GivenDice
from tableside.core.errors import InputError


@pytest.mark.parametrize(
    ("score", "dc", "chance"), [(4, 15, 0.5), (0, 40, 0.05), (14, 15, 0.95), (15, 15, 1)]
)
def test_odds(score, dc, chance):
    values = check(score=score, dc=dc).values
    assert (values["chance"], values["soft_roll"]) == (chance, chance == 1)


@settings(derandomize=True)
@given(st.integers(-10, 30), st.integers(1, 40))
def test_odds_are_those_of_a_d20_whose_ends_are_decisive(score, gap):
    die = icepool.Die([-1000, *range(2, 20), 1000]) + score
    assert check_chance(score, score + gap) == die.probability(">=", score + gap)


@pytest.mark.parametrize(
    ("roll", "dc", "passed"), [(10, 15, False), (11, 15, True), (1, 5, False), (20, 99, True)]
)
def test_rolls(roll, dc, passed):
    assert check(score=4, dc=dc, roll=(roll,)).values["passed"] is passed


def test_a_critical_is_graded_by_a_d10():
    assert check(roll=(1,), d10=(7,)).answers[1].text == "Fail, 70%"
    assert "d10" not in check(roll=(19,)).rolls
    with pytest.raises(InputError, match="d10 cannot show 11"):
        check.run({"roll": ["20"], "d10": ["11"]})


def test_the_printed_reading_adds_the_ability_score():
    assert check(score=0, dc=12, ability_score=12).values["soft_roll"]


def test_running_and_jumping():
    assert check(Use.RUN, score=3, roll=(9,)).answers[-1].text == "12 squares"
    assert check(Use.JUMP, score=3).answers[-1].text == "4 to 23 feet"
    assert check(Use.JUMP, score=-5, roll=(2,)).values["distance"] == 0


def test_a_sporting_event_keeps_its_half():
    assert sport(4, 1, (10, 12)).values["average"] == 13.5
    assert sport(4, 1).values["expected"] == 13


def test_a_ranged_attack_uses_dexterity_and_fire_goes_against_will():
    result = attack(Kind.MISSILE, ability_score=14, tier=2, defense=17)
    assert (result.answers[0].text, result.values["chance"]) == ("+6 vs Reflex", 0.5)
    assert DEXTERITY in result.rulings
    assert attack(Kind.MISSILE, on_fire=True).values["against"] == "Will"


def test_a_rolled_attack_cites_the_ruling_on_its_die():
    assert ATTACK_ROLL not in attack().rulings
    assert ATTACK_ROLL in attack(roll=(12,)).rulings


def test_an_attack_has_no_soft_roll():
    assert attack(ability_score=30, defense=5).values["chance"] == 0.95


@pytest.mark.parametrize(("roll", "d10", "kills"), [(20, 10, True), (20, 9, False), (1, 10, False)])
def test_only_a_critical_hit_at_100_kills(roll, d10, kills):
    assert ("behin-batean.killed" in attack(roll=(roll,), d10=(d10,)).rules) is kills


CLUB = Attacker("blunt", 4, damage_dice=(6,), damage_bonus=1)
DEFENSES = {"ac": 20, "fortitude": 12}


@pytest.mark.parametrize(("face", "damage"), [(7, 0), (8, 6), (20, 6)])
def test_a_whole_attack_meets_its_own_defense(face, damage):
    assert resolve_attack(CLUB, DEFENSES, GivenDice([face], {"damage": 5})).damage == damage


@settings(derandomize=True)
@given(st.integers(0, 10_000))
def test_a_seeded_attack_rolls_a_d10_only_for_a_critical(seed):
    made = resolve_attack(CLUB, DEFENSES, GivenDice(random=Random(seed))).check
    assert made.severity in (range(10, 101, 10) if made.rolled.natural in (1, 20) else [None])


def test_the_unconscious_do_not_attack():
    assert not resolve_attack(Attacker(unconscious=True), DEFENSES, GivenDice([20])).check


def test_a_miss_deals_no_damage():
    assert [attack(defense=14, roll=(n,), damage=7).values["damage"] for n in (9, 10)] == [0, 7]
