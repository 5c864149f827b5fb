from itertools import product
from random import Random
from urllib.parse import parse_qs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.house.attacks import Attacker, DamageRoll, Target, resolve_attack
from tableside.books.house.calculators.attack import attack
from tableside.books.house.calculators.conditions import conditions
from tableside.core.dice.given import GivenDice
from tableside.core.errors import InputError


def values(query):
    """For +5 against AC 13, with 1d8 + 3 slashing."""
    return attack.run(parse_qs(query)).values


@pytest.mark.parametrize(
    ("query", "to_hit", "needed", "mode"),
    [
        ("flanking=1", 7, 13, "normal"),
        ("flanking=1&ranged=1&distance=30", 5, 13, "normal"),
        ("flanking=1&you=blinded", 5, 13, "disadvantage"),
        ("exhaustion=2", 1, 13, "normal"),
        ("target=dazed&dexterity-bonus=3&cover=half", 5, 12, "normal"),
        ("target=slowed", 5, 13, "advantage"),
        ("target=slowed&you=drunk,shocked", 5, 13, "normal"),
        ("target=prone&distance=10", 5, 13, "disadvantage"),
        ("ranged=1", 5, 13, "disadvantage"),
        ("ranged=1&target=cowering", 5, 13, "advantage"),
        ("you=encumbered&ability=int", 5, 13, "normal"),
    ],
)
def test_what_changes_the_roll(query, to_hit, needed, mode):
    found = values(query)
    assert (found["to_hit"], found["needed"], found["mode"]) == (to_hit, needed, mode)


@pytest.mark.parametrize("query", ["you=cowering", "you=stunned", "exhaustion=6", "cover=total"])
def test_an_attack_that_cannot_be_made_has_no_chance(query):
    assert (values(query)["hit"], values(query)["possible"]) == (0, False)


@pytest.mark.parametrize(
    ("query", "taken"),
    [
        ("roll=8&damage-roll=6", 9),
        ("roll=20&damage-roll=6,2", 11),
        ("roll=8,2&damage-roll=6,2&target=paralyzed", 11),
        ("roll=8&damage-roll=6&reduction=2&resistance=1", 3),
        ("roll=8&damage-roll=6&reduction=2&resistance=1&damage-type=true", 9),
        ("roll=8,2&damage-roll=6&target=petrified", 4),
        ("roll=8&damage-roll=6&extra=1d4&extra-roll=3&reduction=2&vulnerable=fire", 13),
        ("roll=8&damage-roll=6&extra=2&extra-type=slashing&reduction=2", 9),
    ],
)
def test_damage_through_defenses(query, taken):
    assert values(query)["taken"] == taken


def test_a_miss_asks_for_no_damage_dice():
    assert list(attack(roll=(7,)).rolls) == ["roll"]


def test_bleed_damage_leaves_stacks():
    hit = "roll=8&damage-roll=1&extra=1d6&extra-type=bleed&extra-roll=5"
    cases = ("", "&bloodless=1", "&temporary-hp=8", "&temporary-hp=9", "&resistance=1")
    assert [values(hit + case)["stacks"] for case in cases] == [5, 0, 5, 0, 2]


@settings(derandomize=True)
@given(st.sets(st.sampled_from(["drunk", "blackout", "frightened", "shocked", "encumbered"])))
def test_the_mode_is_the_one_that_the_conditions_calculator_gives(held):
    names = [",".join(held)]
    expected = conditions.run({"conditions": names}).values["modes"]["attacks"]["Str"]
    assert attack.run({"you": names}).values["mode"] == expected


def test_a_type_typed_with_the_dice_counts_and_two_are_refused():
    assert values("roll=8&damage-roll=6&damage=1d8 fire&immune=fire")["taken"] == 0
    assert values("roll=8&damage-roll=6&damage=1d8 bleed")["stacks"] == 6
    with pytest.raises(InputError, match="as Extra damage"):
        attack(damage="1d8+3 slashing + 1d6 fire")


@settings(derandomize=True, max_examples=25)
@given(st.integers(-5, 15), st.integers(5, 30))
def test_the_odds_count_the_pairs_of_faces_that_hit(bonus, ac):
    kept = [max(pair) for pair in product(range(1, 21), repeat=2)]
    hits = sum(face == 20 or (face > 1 and face + bonus >= ac) for face in kept)
    assert attack(bonus, ac, advantage=True).values["hit"] == hits / 400


@settings(derandomize=True)
@given(st.integers(0, 10_000))
def test_a_seed_settles_the_whole_attack(seed):
    sword = Attacker(5, {"sword": DamageRoll((8,), 3)})
    outcome = resolve_attack(sword, Target(13), GivenDice(random=Random(seed)))
    natural = outcome.rolled.natural
    assert outcome.taken in (
        range(5, 20) if natural == 20 else range(4, 12) if natural >= 8 else [0]
    )
