from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.blocks.attacks import Attack, Attacker, Target, attack_modifier, resolve_attack
from tableside.books.blocks.calculators.attack import attack, save
from tableside.core.dice.given import GivenDice


def test_a_tie_hits():
    assert [attack(modifier=2, roll=(n,)).values["hit"] for n in (8, 9)] == [False, True]


@pytest.mark.parametrize(
    ("kind", "distance", "to_hit"),
    [(Attack.RANGED, 3, -3), (Attack.RANGED, 4, 0), (Attack.MELEE, 1, 0), (Attack.GRAPPLE, 1, 0)],
)
def test_close_range_hinders_only_ranged_attacks(kind, distance, to_hit):
    assert attack(kind, distance=distance).values["to_hit"] == to_hit


def test_bracing_raises_ac_and_softens_the_hit():
    values = attack(braced=True, damage=6).values
    assert (values["ac"], values["damage"]) == (12, 5)
    assert attack(braced=True, damage=0).values["damage"] == 0


def test_a_miss_deals_nothing():
    assert attack(braced=True, roll=(11,), damage=6).values["damage"] == 0


def test_no_face_hits_or_misses_by_itself():
    assert attack(ac=21, roll=(20,)).values["hit"] is False
    assert attack(modifier=10, roll=(1,)).values["hit"] is True


@given(st.integers(-10, 20), st.integers(1, 40))
def test_the_odds_count_the_faces_that_reach_the_number(modifier, target):
    expected = sum(face + modifier >= target for face in range(1, 21)) / 20
    assert save(modifier, target).values["chance"] == expected
    assert attack(modifier=modifier, ac=target).values["chance"] == expected


def test_meeting_the_dc_saves():
    assert [save(-1, 12, (n,)).values["saved"] for n in (12, 13)] == [False, True]


SWORD = Attacker(modifier=2, damage_dice=(8,), damage_bonus=2)


def test_a_whole_attack_from_real_dice():
    waiting = resolve_attack(SWORD, Target(braced=True), GivenDice([10]))
    assert (waiting.hit, waiting.damage) == (True, None)
    assert resolve_attack(SWORD, Target(braced=True), GivenDice([10], {"damage": 5})).damage == 6


@given(st.integers(0, 10_000))
def test_a_whole_attack_from_a_seed(seed):
    first, again = (resolve_attack(SWORD, Target(), GivenDice(random=Random(seed))) for _ in "ab")
    assert first == again
    assert first.damage in (range(3, 11) if first.rolled.natural >= 9 else [0])


@pytest.mark.parametrize("attacker", [Attacker(unconscious=True), Attacker("grapple", distance=2)])
def test_an_attack_that_cannot_be_made_never_hits(attacker):
    outcome = resolve_attack(attacker, Target(), GivenDice([20]))
    assert (outcome.possible, outcome.hit, outcome.chance) == (False, False, 0)


def test_the_stat_that_each_attack_may_use():
    assert [attack_modifier(kind, 1, 3) for kind in Attack] == [3, 3, 1]
    assert [attack_modifier(kind, 3, 1) for kind in Attack] == [3, 1, 3]
    assert attack_modifier(Attack.MELEE, 1, 3, heavy=True) == 1
