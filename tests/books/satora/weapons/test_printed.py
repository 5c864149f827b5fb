"""The printed weapons against the design rules. The lists are model-labelled."""

from collections import Counter
from dataclasses import replace
from urllib.parse import parse_qs

import pytest

from tableside.books.satora.weapons.calculators import builder
from tableside.books.satora.weapons.calculators.card import features
from tableside.books.satora.weapons.differences import by_the_rules, design_of, differences
from tableside.books.satora.weapons.parts import TYPES, Group, Speed, WeaponType
from tableside.books.satora.weapons.printed import PRINTED
from tableside.books.satora.weapons.proficiency import CLASSES, proficient_classes

OTHER_DIE = {
    "chakram": "1d4",
    "estoc": "1d6",
    "gale-pole": "1d10",
    "gale-waker": "1d4",
    "greatfan": "1d12",
    "greatpick": "1d6",
    "heavy-crossbow": "1d8",
    "heavy-whip": "1d6",
    "lance": "1d12",
    "lasso": "1d6",
    "ranseur": "1d6",
    "rapier": "1d6",
    "shortsword": "1d4",
    "sling-tube": "1d6",
}
OTHER_PROPERTIES = {
    *("sabre", "shortsword", "rapier", "scourge", "war-fan", "estoc", "greatpick", "heavy-lance"),
    *("ranseur", "dart", "blowgun", "sling", "staff-sling", "hand-crossbow", "sling-tube"),
    "recurve-bow",
}
DERIVED = {key: by_the_rules(weapon) for key, weapon in PRINTED.items()}


def where(test):
    return {key for key, printed in PRINTED.items() if test(printed, DERIVED[key])}


def test_there_are_75():
    assert Counter(weapon.category for weapon in PRINTED.values()) == {
        "Simple melee": 27,
        "Martial melee": 33,
        "Simple ranged": 7,
        "Martial ranged": 8,
    }


def test_the_rules_give_61_printed_dice():
    differing = where(lambda printed, derived: printed.dice.size != derived.dice.size)
    assert {key: str(DERIVED[key].dice) for key in differing} == OTHER_DIE


def test_the_master_tables_light_crossbow_would_differ_too():
    assert str(by_the_rules(replace(PRINTED["light-crossbow"], reload=Speed.DELAY)).dice) == "1d10"


def test_the_rules_give_47_printed_sets_of_properties():
    handy = where(lambda printed, _: printed.type is WeaponType.HANDY)
    assert len(handy) == 12
    assert (
        where(lambda a, b: (a.properties, a.two_handed_only) != (b.properties, b.two_handed_only))
        == handy | OTHER_PROPERTIES
    )


def test_other_differences():
    assert where(lambda a, b: a.damage_type != b.damage_type) == {"scimitar", "sling", "wrist-shot"}
    assert where(lambda a, b: a.perk != b.perk) == {"quarterstaff", "staff-sling"}
    assert len(where(lambda printed, _: printed.pounds == TYPES[printed.type].pounds)) == 28


@pytest.mark.parametrize(("key", "group"), [("estoc", Group.DUEL), ("greatpick", Group.PICK)])
def test_two_weapons_match_once_their_groups_are_swapped(key, group):
    swapped = replace(PRINTED[key], group=group)
    assert differences(swapped, by_the_rules(swapped)) == []


def test_every_printed_weapon_survives_its_link_to_the_builder():
    for key, printed in PRINTED.items():
        values = builder.weapon.run(parse_qs(builder.query_of(design_of(printed)))).values
        assert values["die"] == OTHER_DIE.get(key, str(printed.dice))
        assert values["name"] == printed.name


def test_a_card_gives_the_figures_for_its_type():
    lines = {label: text for label, _, text in features(PRINTED["heavy-lance"])}
    assert all(figure in lines["Special"] for figure in ("15 feet", "×3", "DC 16"))


@pytest.mark.parametrize(
    ("key", "classes"),
    [
        ("staff-sling", " ".join(CLASSES)),
        ("longsword", "Bard Rogue"),
        ("shortsword", "Bard Monk Rogue"),
        ("scimitar", "Druid"),
        ("chakram", "Druid Monk"),
        ("hand-crossbow", "Artificer Bard Druid Rogue"),
        ("arbalest", "Artificer"),
        ("greatsword", ""),
        ("longbow", ""),
    ],
)
def test_class_proficiencies(key, classes):
    assert proficient_classes(PRINTED[key]) == classes.split()
