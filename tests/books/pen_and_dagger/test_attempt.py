import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.pen_and_dagger.armor import Armor, Load
from tableside.books.pen_and_dagger.calculators.armor import damage_through_armor
from tableside.books.pen_and_dagger.calculators.attempt import attempt
from tableside.books.pen_and_dagger.conditions import Condition
from tableside.books.pen_and_dagger.modifiers import NO_NETTING, is_allowed
from tableside.books.pen_and_dagger.proficiencies import (
    HELD_DODGE,
    SILENCE,
    Hands,
    Proficiency,
    Situation,
    modifiers_for,
)
from tableside.books.pen_and_dagger.success import SuccessLevel

DISADVANTAGE, CHECK, BARRED = ["disadvantage"], ["Endurance check first"], None


def outcome(proficiency, **options):
    texts = {name.replace("_", "-"): [text] for name, text in options.items()}
    values = attempt.run({"proficiency": [proficiency], **texts}).values
    return values["modifiers"] if values["allowed"] else BARRED


@pytest.mark.parametrize(
    ("proficiency", "grappled", "prone", "deafened", "concentrating"),
    [
        ("arcane-defense", DISADVANTAGE, [], DISADVANTAGE, BARRED),
        ("divine-defense", [], [], DISADVANTAGE, BARRED),
        ("dodge", BARRED, DISADVANTAGE, [], []),
        ("parry", DISADVANTAGE, DISADVANTAGE, [], []),
        ("arcane-magic", CHECK, [], CHECK, []),
        ("divine-magic", CHECK, [], CHECK, []),
        ("rebuke", CHECK, [], CHECK, []),
        ("weapons", [], DISADVANTAGE, [], []),
        ("dispel-magic", DISADVANTAGE, [], DISADVANTAGE, []),
        ("manipulate-magic", DISADVANTAGE, [], DISADVANTAGE, []),
        ("martial-maneuvers", DISADVANTAGE, DISADVANTAGE, [], []),
        ("divine-guidance", [], [], [], []),
        ("initiative", [], [], [], []),
    ],
)
def test_conditions(proficiency, grappled, prone, deafened, concentrating):
    names = ("grappled", "prone", "deafened", "concentrating")
    found = [outcome(proficiency, conditions=name) for name in names]
    assert found == [grappled, prone, deafened, concentrating]


@pytest.mark.parametrize(
    ("proficiency", "condition", "detail", "expected"),
    [
        ("weapons", "grappled", "two-handed", DISADVANTAGE),
        ("weapons", "prone", "mechanical", []),
        ("arcane-magic", "grappled", "no-somatic", []),
        ("divine-magic", "deafened", "no-verbal", []),
        ("divine-magic", "", "no-components", BARRED),
        ("dodge", "grappled", "smaller-grappler", DISADVANTAGE),
        ("dodge", "", "immobile", BARRED),
        ("dispel-magic", "", "unaware", BARRED),
        ("detect-magic", "", "saw-casting", ["reliability"]),
        ("sense-outsider", "", "higher-level,evading", ["disadvantage", "unreliability"]),
    ],
)
def test_details(proficiency, condition, detail, expected):
    assert outcome(proficiency, conditions=condition, details=detail) == expected


@pytest.mark.parametrize(
    ("proficiency", "usable"),
    [
        ("arcane-defense", ["free"]),
        ("arcane-magic", ["free", "implement"]),
        ("rebuke", ["free", "implement", "holy-symbol"]),
        ("dispel-magic", ["free", "implement", "holy-symbol"]),
        ("divine-defense", ["free", "implement", "holy-symbol", "full"]),
    ],
)
def test_gestures(proficiency, usable):
    assert [hands for hands in Hands if outcome(proficiency, hands=hands) is not BARRED] == usable


@pytest.mark.parametrize(
    ("load", "armor", "expected"),
    [
        ("encumbered", "", ["−1 rank"]),
        ("unencumbered", "light", ["−1 rank", "−1 rank"]),
        ("encumbered", "medium", ["disadvantage", "disadvantage"]),
        ("severe", "heavy", ["disadvantage", "unreliability", "unreliability"]),
    ],
)
def test_untrained_armor_adds_a_level_of_load_and_its_own_penalty(load, armor, expected):
    assert outcome("dodge", load=load, untrained_armor=armor) == expected


def test_rulings_are_cited_only_where_they_decide():
    silenced = (Condition.SILENCED,)
    assert attempt(Proficiency.ARCANE_DEFENSE, conditions=silenced).rulings == []
    assert attempt(Proficiency.REBUKE, conditions=silenced).rulings == [SILENCE]
    held_down = (Condition.GRAPPLED, Condition.PRONE)
    assert attempt(Proficiency.PARRY, conditions=held_down).rulings == [NO_NETTING]
    assert attempt(Proficiency.DODGE, conditions=held_down).rulings == [HELD_DODGE]


def test_escaping_a_grapple_needs_no_hand_and_has_no_disadvantage():
    held = {"conditions": "grappled,prone", "hands": "full"}
    assert outcome("martial-maneuvers", **held) is BARRED
    assert outcome("martial-maneuvers", **held, details="resisting") == []


@settings(derandomize=True)
@given(
    proficiency=st.sampled_from(Proficiency),
    conditions=st.sets(st.sampled_from(Condition)),
    another=st.sampled_from(Condition),
    load=st.sampled_from(Load),
    armor=st.none() | st.sampled_from(Armor),
)
def test_one_more_condition_never_helps(proficiency, conditions, another, load, armor):
    before, after = (
        modifiers_for(proficiency, Situation(each, load=load, untrained_armor=armor))
        for each in (conditions, conditions | {another})
    )
    assert set(before) <= set(after)
    assert is_allowed(before) or not is_allowed(after)


@pytest.mark.parametrize(
    ("options", "taken"),
    [
        ({}, 5),
        ({"success": SuccessLevel.FAILURE}, 8),
        ({"critical_hit": True}, 8),
        ({"other_damage": True}, 8),
        ({"reduction": 20}, 0),
    ],
)
def test_damage_through_armor(options, taken):
    assert damage_through_armor(**{"damage": 8, "reduction": 3, **options}).values["taken"] == taken
