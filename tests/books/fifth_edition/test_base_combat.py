from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.fifth_edition.attacks import Attack, Strike, critical_dice
from tableside.books.fifth_edition.damage import concentration_dc, damage_taken
from tableside.books.fifth_edition.dying import Health, death_save, heal, survival, take_damage
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode

DYING = Health(0, 12, life="dying")


@given(
    st.integers(-5, 15),
    st.integers(1, 35),
    st.sampled_from([("none", 0), ("half", 2), ("three-quarters", 5)]),
    st.sampled_from(RollMode),
)
def test_the_odds_of_an_attack_match_a_count_of_every_roll(bonus, ac, cover, mode):
    keep = {"normal": lambda pair: pair[0], "advantage": max, "disadvantage": min}[mode]
    rolls = [(keep(pair), d4) for pair in product(range(1, 21), repeat=2) for d4 in range(1, 5)]
    hits = sum(1 < n < 20 and n + bonus + d4 >= ac + cover[1] for n, d4 in rolls)
    chances = Attack(D20Roll(bonus, mode, added=(4,)), ac, cover[0]).chances()
    assert chances[Strike.HIT] == Fraction(hits, 1600)
    assert chances[Strike.CRITICAL] == Fraction(sum(n == 20 for n, _ in rolls), 1600)


def test_total_cover_stops_even_a_twenty_and_a_one_misses_the_helpless():
    roll = D20Roll(30)
    assert Attack(roll, 10, "total").strike(roll.showing([20])) == "miss"
    helpless = Attack(roll, 10, hits_are_critical=True)
    assert [helpless.strike(roll.showing([n])) for n in (1, 2)] == ["miss", "critical"]
    assert sorted(critical_dice((8, 6))) == [6, 6, 8, 8]


def test_the_books_examples_of_resistance():
    assert damage_taken(25, reduction=5, resistant=True).taken == 10
    assert damage_taken(28, reduction=5, resistant=True, vulnerable=True).taken == 22
    assert damage_taken(28, immune=True, vulnerable=True).taken == 0


@pytest.mark.parametrize(
    ("damage", "old", "new"), [(0, None, None), (21, 10, 10), (23, 11, 11), (90, 45, 30)]
)
def test_the_concentration_dc(damage, old, new):
    assert (concentration_dc(damage, "2014"), concentration_dc(damage, "2024")) == (old, new)


def test_the_books_examples_of_hit_points():
    assert take_damage(Health(6, 12), 18).health.life == "dead"
    assert take_damage(Health(6, 12), 17).health == DYING
    assert take_damage(Health(10, 10, 5), 7).health == Health(8, 10)
    assert heal(Health(14, 20), 8).hit_points == 20
    assert take_damage(Health(6, 12), 6, monster=True).health.life == "dead"


def test_damage_at_0():
    stable = Health(0, 12, life="stable")
    assert take_damage(stable, 1).health == Health(0, 12, life="dying", failures=1)
    assert take_damage(DYING, 11, critical=True).health.failures == 2
    assert take_damage(DYING, 12).health.life == "dead"
    assert take_damage(Health(0, 12, 5, "stable"), 5).health == stable


@pytest.mark.parametrize(
    ("rolls", "after"),
    [
        ((10, 9, 19, 2, 10), Health(0, 12, life="stable")),
        ((1, 9), Health(0, 12, life="dead", failures=3)),
        ((1, 20), Health(1, 12)),
    ],
)
def test_runs_of_death_saves(rolls, after):
    health = DYING
    for natural in rolls:
        health = death_save(health, natural)
    assert health == after


def test_the_chance_to_survive():
    assert survival(0, 0, D20Roll()) == Fraction(595125, 1_000_000)
    assert survival(2, 2, D20Roll()) == Fraction(11, 20)


@given(st.integers(1, 30), st.integers(0, 30), st.integers(0, 90))
def test_every_point_of_damage_is_accounted_for(hit_points, temporary, damage):
    wound = take_damage(Health(hit_points, 30, temporary), damage)
    assert wound.absorbed + wound.lost + wound.left_over == damage
    assert wound.health.hit_points == max(0, hit_points - max(0, damage - temporary))
