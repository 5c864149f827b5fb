"""Mean damage, against a brute force that plays out every pair of d20s from the rules' text."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.weapons.calculators.compare import compare
from tableside.books.satora.weapons.odds import Charge, Strike, Target, Wielder
from tableside.books.satora.weapons.printed import PRINTED
from tableside.core.errors import InputError
from tests.books.satora.readings import under

GROUP_PROPERTIES = {
    "brace",
    "brutal",
    "bypass",
    "finisher",
    "lethal",
    "rending",
    "sting",
    "sunder",
    "special",
}


def one_die(sides, balanced, rending, clumsy):
    """Every way that a die, its reroll, its Rending die and that one's reroll can fall."""
    ways = Counter()
    for first, again, extra, extra_again in product(range(1, sides + 1), repeat=4):
        face = again if balanced and first == 1 else first
        if rending and (clumsy or face == sides):
            face += extra_again if balanced and extra == 1 else extra
        ways[face] += 1
    return ways


@cache
def mean_damage(die, count, flat, halved):
    totals, faces = Counter({flat: 1}), one_die(*die)
    for _ in range(count):
        before, totals = totals, Counter()
        for (total, ways), (face, times) in product(before.items(), faces.items()):
            totals[total + face] += ways * times
    dealt = sum(max(0, total) // (2 if halved else 1) * ways for total, ways in totals.items())
    return Fraction(dealt, totals.total())


def brute_force(weapon, you, target, declared, ac, advantage):
    has = set(weapon.properties) - (weapon.two_handed_only if you.one_hand else set())
    has -= set() if you.proficient else GROUP_PROPERTIES
    perk = weapon.perk if you.mastery and you.proficient else None
    proficiency = you.proficiency if you.proficient else 0
    scores = [you.dexterity if weapon.ranged else you.strength]
    scores += [you.strength, you.dexterity] if "finesse" in has or perk == "heave" else []
    scores += [you.strength, you.constitution] if "brace" in has else []
    ability = max(scores) // 2 - 5
    bonus, flat = ability, ability
    if "heavy" in declared:
        flat += proficiency
    else:
        bonus += proficiency
    if "sting" in declared:
        bonus += you.mental // 2 - 5
    if "sunder" in declared or ("sunder" in has and target.hard):
        flat += max(0, max(you.strength, you.dexterity, you.constitution) // 2 - 5) // 2
    if "bypass" in has:
        ac -= target.shield
    weak = you.strength <= 12 and (not weapon.ranged or you.dexterity <= 12)
    edge = advantage - ("sunder" in declared or ("heavy" in has and weak))
    count, sides = weapon.dice
    if "versatile" in has and (perk == "flex" or not you.one_hand):
        count, sides = weapon.versatile_dice
    die = (sides, "balanced" in has, "rending" in has, target.clumsy)
    rolls = 1 + ("finisher" in has and target.slowed)
    if you.charge and weapon.group == "lance" and "special" in has:
        rolls += 2 if you.charge == "mounted" and weapon.type in ("heavy", "polearm") else 1

    def hits(face):
        return face == 20 or (face > 1 and face + bonus >= ac)

    total = 0
    for pair in product(range(1, 21), repeat=2):
        kept = {1: max(pair), 0: pair[0], -1: min(pair)}[edge]
        if not hits(kept):
            total += max(0, ability) if perk == "graze" else 0
            continue
        both = edge == 1 and hits(min(pair))
        critical = kept == 20 or (both and perk == "mighty")
        times = rolls * (2 if critical else 1) + ("lethal" in has and (critical or both))
        brutal = proficiency if you.two_brutal else proficiency // 2
        added = flat + (brutal if critical and "brutal" in has else 0)
        total += mean_damage(die, times * count, added, "sting" in declared)
    return Fraction(total, 400)


def agrees(weapon, you, target, ac):
    strike = Strike(weapon, you, target)
    for declared, advantage in product(strike.declarations(), (False, True)):
        expected = brute_force(weapon, you, target, declared, ac, advantage)
        assert strike.plan(declared).mean(ac, advantage=advantage) == expected


@pytest.mark.parametrize("key", PRINTED)
def test_every_printed_weapon_agrees_with_brute_force(key):
    you = Wielder(16, 18, 20, 14, proficiency=3, charge=Charge.MOUNTED)
    agrees(PRINTED[key], you, Target(slowed=True, shield=2), 16)


score, flag = st.integers(1, 30), st.booleans()


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(PRINTED.values())),
    st.builds(
        Wielder,
        score,
        score,
        score,
        score,
        st.integers(0, 10),
        flag,
        flag,
        flag,
        flag,
        st.sampled_from([None, *Charge]),
    ),
    st.builds(Target, flag, flag, flag, st.integers(0, 10)),
    st.integers(1, 40),
)
def test_any_wielder_agrees_with_brute_force(weapon, you, target, ac):
    agrees(weapon, you, target, ac)


def run(**options):
    return compare.run({name.replace("_", "-"): [text] for name, text in options.items()})


@pytest.mark.parametrize(
    ("options", "mean"),
    [
        # +5 against AC 15 hits on 10 to 19, and is critical on 20.
        ({"first": "greatclub"}, 0.5 * 7.5 + 0.05 * 12),
        ({"first": "mace"}, 0.5 * (3 + 47 / 12) + 0.05 * (3 + 47 / 6)),
        ({"first": "greataxe", "declare": "none"}, 0.45 * 3 + 0.5 * 9.5 + 0.05 * 17),
        ({"first": "greataxe"}, 0.55 * 3 + 0.4 * 11.5 + 0.05 * 19),
        ({"first": "longsword", "one_hand": "1"}, 0.5 * 8.5 + 0.05 * 19.5),
        ({"first": "longsword", "one_hand": "1", "mastery": "0"}, 0.5 * 7.5 + 0.05 * 16.5),
    ],
)
def test_means_worked_from_the_book(options, mean):
    assert run(**options).values["first"] == pytest.approx(mean)


@pytest.mark.parametrize(
    "link",
    [
        "https://example.org/repo/calculators/satora/weapon/?type=heavy&group=axe&mastery=graze",
        " <https://example.org/satora/weapons/builder/?weapon.type=heavy"
        "&weapon.group=axe&weapon.mastery=graze#calc-weapon> ",
        "type=Heavy&group=AXE&mastery=graze&utm_source=chat",
    ],
)
def test_a_built_weapon_matches_its_printed_twin(link):
    values = run(first="built", first_build=link, second="greataxe").values
    assert values["first"] == values["second"]


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("", "Paste a link"),
        ("my sword", "Paste a link"),
        ("type=near&group=sword", "ranged group"),
        ("type=big", "not one of"),
    ],
)
def test_a_bad_link_is_refused_at_its_field(link, reason):
    with pytest.raises(InputError, match=reason) as refusal:
        run(third="built", third_build=link)
    assert refusal.value.option == "third-build"


def test_it_lists_what_it_does_not_count():
    left_out = run(first="greataxe", second="greataxe").figures[-1].text()
    assert "Greataxe (second): Cleave, Two-Handed" in left_out
    assert "Graze" not in left_out


@pytest.mark.parametrize(
    ("reading", "options", "mean"),
    [
        # A hit is 1d4 + 3 and a quarter of a d4. A critical adds its die only on two 4s.
        ("weapon-rending=whole-roll", {"first": "sickle"}, 0.5 * 6.125 + 0.05 * (8 + 2.5 / 16)),
        (
            "weapon-lance-charge=extra",
            {"first": "heavy-lance", "charge": "mounted"},
            0.5 * 25 + 0.05 * 47,
        ),
        (
            "weapon-heavy-ranged=both-scores",
            {"first": "longbow", "dexterity": 16, "strength": 12},
            0.3 * 8.5 + 0.0025 * 14,
        ),
    ],
)
def test_other_readings_change_the_mean(reading, options, mean):
    assert under(compare, reading, declare="none", **options).values["first"] == pytest.approx(mean)
    assert under(compare, "", declare="none", **options).values["first"] != pytest.approx(mean)


def test_a_link_is_read_without_the_inputs_that_the_builder_hides():
    link = "type=balanced&group=sword&damage-type=piercing"
    # 1d8 + 3, with 1s rerolled for a mean of 79/16 a die.
    mean = 0.5 * (79 / 16 + 3) + 0.05 * (3 * 79 / 16 + 3)
    assert compare(first="built", first_build=link).values["first"] == pytest.approx(mean)
