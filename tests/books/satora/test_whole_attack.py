"""A whole Attack agrees with the calculators that it joins, and its dice with its odds."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.attacks.calculators.attack import attack
from tableside.books.satora.attacks.damage_roll import Critical, DamageRoll
from tableside.books.satora.attacks.damage_throw import throw_damage
from tableside.books.satora.attacks.defenses import read_damage
from tableside.books.satora.attacks.weapon_dice import Rends
from tableside.books.satora.attacks.whole_attack import Stated, plan_attack
from tableside.books.satora.conditions.calculators.conditions import conditions
from tableside.books.satora.conditions.kinds import LEVELLED, Condition
from tableside.books.satora.sheet import CarriedWeapon, Sheet
from tableside.books.satora.weapons.calculators.compare import compare
from tableside.books.satora.weapons.calculators.links import wielded
from tableside.books.satora.weapons.printed import PRINTED
from tableside.books.satora.weapons.rulings import RENDING
from tableside.core.dice.damage import Formula
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS
from tests.books.satora.readings import under

TICKED = [each for each in Condition if each not in LEVELLED]
WIELDERS = [
    {},
    {"strength": 8, "dexterity": 12, "declare": "none", "proficient": False},
    {
        "constitution": 20,
        "mental": 18,
        "proficiency": 5,
        "charge": "mounted",
        "slowed": True,
        "shield": 2,
        "ac": 21,
    },
    {"one_hand": True, "hard": True, "clumsy": True, "declare": "heavy", "ac": 9},
]


def swing(reading="", **options):
    return under(attack, reading, **options).values


@pytest.mark.parametrize("key", PRINTED)
def test_every_weapon_agrees_with_the_comparison(key):
    for wielder in WIELDERS:
        compared = compare(first=key, second="club", **wielder).values
        assert attack(weapon=key, **wielder).values["mean"] == compared["first"]
        assert (
            attack(weapon=key, mode="advantage", **wielder).values["mean"]
            == compared["first_with_advantage"]
        )


@pytest.mark.parametrize("key", PRINTED)
def test_every_weapon_agrees_with_the_conditions(key):
    random, distance = Random(key), 4 if PRINTED[key].ranged else 1
    for _ in range(6):
        sides = {
            "you": tuple(random.sample(TICKED, random.randint(0, 2))),
            "target": tuple(random.sample(TICKED, random.randint(0, 2))),
            "exhaustion": random.randint(0, 5),
            "stress": random.randint(0, 5),
            "target_corrosion": random.randint(0, 3),
            "distance": distance,
        }
        net = conditions(**sides).values
        values = attack(weapon=key, dexterity=16, declare="none", mastery=False, **sides).values
        mode, needed = (
            net["attack"].split()[0],
            15 + net["target_ac_change"] - 5 - net["attack_modifier"],
        )
        once = min(19, max(sides["stress"] < 5, 21 - needed)) / 20
        hit = {
            "Normal": once,
            "Advantage": 1 - (1 - once) ** 2,
            "Disadvantage": once**2,
            "Impossible": 0,
        }
        assert values["hit"] == pytest.approx(hit[mode])
        assert (0 < values["critical"] == values["hit"]) == net["attack_critical"]


def test_a_longsword_in_two_hands():
    # 1d10 + 3 on 10 to 19. A 20 doubles the die, and Lethal adds a third.
    values = swing(weapon="longsword")
    assert (values["hit"], values["mean"]) == pytest.approx((0.55, 0.5 * 8.5 + 0.05 * 19.5))


@pytest.mark.parametrize(
    ("options", "hit"),
    [
        ({"range": "close", "target": "paralyzed"}, 0.7975),
        ({"range": "close", "target": "restrained"}, 0.55),
        ({"range": "close", "you": "hidden"}, 0.7975),
        ({"weapon": "shortbow", "distance": 1}, 0.3025),
        ({"weapon": "shortbow", "distance": 1, "target": "paralyzed"}, 0.7975),
        ({"weapon": "blowgun", "distance": 1}, 0.55),
        ({"weapon": "shortbow", "distance": 80}, 0.55),
        ({"weapon": "shortbow", "distance": 81}, 0.3025),
        ({"weapon": "shortbow", "distance": 321}, 0),
        ({"weapon": "shortbow", "distance": 81, "you": "blinded"}, 0),
        ({"weapon": "shortbow", "enemy_beside": 1}, 0.3025),
        ({"weapon": "glaive", "distance": 2}, 0.55),
        ({"weapon": "glaive", "distance": 3}, 0),
        ({"weapon": "dagger", "distance": 21}, 0.3025),
        ({"cover": "half"}, 0.45),
        ({"cover": "three-quarter"}, 0.3),
        ({"cover": "total"}, 0),
        ({"flanking": 1}, 0.7975),
    ],
)
def test_range_and_cover_at_plus_5_against_15(options, hit):
    assert swing(dexterity=16, declare="none", **options)["hit"] == pytest.approx(hit)


def test_a_petrified_target_halves_the_damage_and_says_so():
    result = under(attack, "", target="petrified", rolled="12,3", damage_rolled=6)
    assert result.values["dealt"] == 4
    assert "Resistance" in result.warnings[0]
    assert swing(target="petrified", damage="9")["mean"] == pytest.approx(0.7975 * 4)


def test_each_type_meets_its_own_defenses():
    values = swing(
        weapon="greatclub",
        magic_bonus=1,
        extra_damage="2d6 fire",
        target="chilled",
        resistant="fire",
        vulnerable="bludgeoning",
        rolled=9,
        damage_rolled="5,6,3",
    )
    assert values["by_type"] == {"bludgeoning": (5 + 3 + 1) * 2, "fire": (9 - 2) // 2}


@pytest.mark.parametrize(
    "text",
    [
        "1d8+3 slashing plus 1d6 fire",
        "7 (1d8 + 3) Slashing damage plus 3 (1d6) Fire damage.",
        "1d8+3[slashing] + 1d6[fire]",
        "1d8+3 slash. + 1d6[magical fire]",
    ],
)
def test_damage_is_read_by_type(text):
    assert [(str(part.formula), part.type) for part in read_damage(text)] == [
        ("1d8 + 3", "slashing"),
        ("1d6", "fire"),
    ]


@pytest.mark.parametrize("text", ["", "fire", "30d6 fire + 30d6 cold", "1d8+3 (1d6 fire)"])
def test_damage_that_is_missing_ambiguous_or_too_large_is_refused(text):
    with pytest.raises(InputError):
        read_damage(text)


@pytest.mark.parametrize(
    ("reading", "critical"), [("", 0), ("stress-criticals=natural-20-only", 0.7975)]
)
def test_stress_5_against_an_unconscious_target(reading, critical):
    sides = {"stress": 5, "proficiency": 0, "target": "unconscious"}
    assert swing(reading, **sides)["critical"] == critical
    assert under(conditions, reading, **sides).values["attack_critical"] == bool(critical)
    assert swing(reading, stress=5, ac=30)["hit"] == 0


def test_stress_takes_proficiency_once_and_then_caps_scores():
    bonuses = [swing(weapon="mace", stress=level)["bonus"] for level in (0, 1, 5, 6)]
    assert bonuses == [5, 4, 3, 0]


def test_conditions_set_off_finisher_and_rending():
    assert swing(weapon="light-hammer", target="grappled")["damage"] == "2d6 + 3 bludgeoning"
    assert (
        swing(weapon="sickle", target="restrained", rolled="15,2", damage_rolled="2,3")["dealt"]
        == 8
    )


@pytest.mark.parametrize(
    ("weapon", "rolled", "offers"),
    [
        ("rapier", 14, ["vex"]),
        ("rapier", 15, ["vex", "precise"]),
        ("rapier", 2, []),
        ("dagger", 2, ["backdraft"]),
        ("battleaxe", 20, ["cleave", "resolve"]),
    ],
)
def test_what_a_roll_offers(weapon, rolled, offers):
    assert swing(weapon=weapon, declare="none", rolled=rolled)["offers"] == offers


def test_graze_lethal_and_mighty_on_real_dice():
    plain = {"declare": "none", "mode": "advantage"}
    assert swing(weapon="greataxe", rolled="2,3", **plain)["dealt"] == 3
    assert swing(weapon="longsword", rolled="12,9", **plain)["formula"] == "1d10 + 3 slashing"
    assert swing(weapon="longsword", rolled="12,10", **plain)["formula"] == "2d10 + 3 slashing"
    assert swing(weapon="halberd", rolled="12,10", **plain)["outcome"] == "Critical hit"


def test_a_balanced_1_asks_for_its_reroll():
    with pytest.raises(InputError, match="reroll the d6 showing 1 for Balanced"):
        swing(weapon="mace", rolled=12, damage_rolled=1)
    assert swing(weapon="mace", rolled=12, damage_rolled="1,5")["dealt"] == 8


def every_throw(roll, shown=(), chance=Fraction(1)):
    throw = throw_damage([roll], shown)
    if throw.totals:
        return Counter({throw.totals[0]: chance})
    odds, choices = Counter(), list(product(*(range(1, sides + 1) for sides in throw.wanted.dice)))
    for faces in choices:
        odds.update(every_throw(roll, (*shown, *faces), chance / len(choices)))
    return odds


@pytest.mark.parametrize("mode", RollMode)
@pytest.mark.parametrize("reading", RENDING.readings)
@pytest.mark.parametrize(
    ("dice", "balanced", "rends"),
    [
        ((3,), True, Rends.ON_MAXIMUM),
        ((3,), True, Rends.ALWAYS),
        ((2, 2), True, Rends.ON_MAXIMUM),
        ((3, 3), True, Rends.NEVER),
    ],
)
def test_the_odds_of_a_critical_are_those_of_every_throw(dice, balanced, rends, reading, mode):
    readings = DEFAULT_READINGS.choosing(RENDING, reading)
    roll = DamageRoll(
        Formula(dice), mode, Critical.DOUBLE, balanced=balanced, rends=rends, readings=readings
    )
    die = roll.totals()
    assert every_throw(roll) == {
        total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways
    }


@settings(derandomize=True, max_examples=40)
@given(st.sampled_from(list(PRINTED)), st.integers(0, 1000))
def test_a_seeded_attack_plays_back_from_its_faces(key, seed):
    weapon = wielded(CarriedWeapon(key, extra_damage="1d4 cold", mastery=True))
    whole = plan_attack(weapon, Sheet(strength=16), Sheet(armor=8, resistances=("cold",)))
    seeded = whole.resolve(random=Random(seed))
    assert seeded.taken is not None
    assert whole.resolve(seeded.roll.faces, damage=seeded.throw.faces).harms == seeded.harms


def test_a_stat_blocks_attack_waits_for_its_damage():
    whole = plan_attack(Stated(4, read_damage("2d6+2 piercing")), Sheet(), Sheet(armor=14))
    assert (whole.resolve((10,)).taken, whole.resolve((10,)).throw.wanted.dice) == (None, (6, 6))
    assert (whole.resolve((10,), damage=(7,)).taken, whole.resolve((9,)).taken) == (9, 0)
