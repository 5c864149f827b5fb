import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.conditions.calculators.conditions import conditions
from tableside.books.satora.conditions.kinds import LEVELLED, Condition


def stack(**options):
    return conditions.run({key.replace("_", "-"): [str(v)] for key, v in options.items()}).values


@pytest.mark.parametrize(
    ("condition", "attack", "attacked", "speed"),
    [
        ("blinded", "Disadvantage", "Advantage", 6),
        ("branded", "Normal", "Normal", 6),
        ("charmed", "Normal", "Normal", 6),
        ("chilled", "Normal", "Normal", 6),
        ("dazed", "Normal", "Normal", 6),
        ("deafened", "Normal", "Normal", 6),
        ("decaying", "Normal", "Normal", 6),
        ("frightened", "Disadvantage", "Normal", 6),
        ("grappled", "Disadvantage", "Normal", 0),
        ("hidden", "Advantage", "Disadvantage", 6),
        ("incapacitated", "Impossible", "Normal", 6),
        ("invisible", "Advantage", "Disadvantage", 6),
        ("paralyzed", "Impossible", "Advantage", 0),
        ("petrified", "Impossible", "Advantage", 0),
        ("poisoned", "Disadvantage", "Normal", 6),
        ("prone", "Disadvantage", "Advantage", 6),
        ("restrained", "Disadvantage", "Advantage", 0),
        ("stunned", "Impossible", "Advantage", 0),
        ("unconscious", "Impossible", "Advantage", 0),
    ],
)
def test_each_condition_alone(condition, attack, attacked, speed):
    values = stack(you=condition)
    assert (values["attack"], values["attacked"], values["speed"]) == (attack, attacked, speed)


def test_unconscious_brings_prone_which_cancels_its_advantage_at_range():
    near, far = stack(target="unconscious"), stack(target="unconscious", distance=2)
    assert near["target_conditions"] == ["incapacitated", "prone", "unconscious"]
    assert (near["attack"], near["attack_critical"]) == ("Advantage", True)
    assert (far["attack"], far["attack_critical"]) == ("Normal", False)


def test_stunned_gives_no_automatic_critical():
    assert not stack(target="stunned")["attack_critical"]


def test_one_advantage_cancels_any_number_of_disadvantages():
    assert stack(you="poisoned,prone,blinded", target="restrained")["attack"] == "Normal"


@pytest.mark.parametrize(
    ("options", "attack"),
    [
        ({"you": "grappled", "grappled_by_target": 1}, "Normal"),
        ({"you": "charmed", "charmed_by_target": 1}, "Impossible"),
        ({"you": "frightened", "fear_unseen": 1}, "Normal"),
        ({"you": "invisible", "seen": 1}, "Normal"),
        ({"you": "invisible,branded"}, "Normal"),
        ({"target": "invisible", "target_seen": 1}, "Normal"),
    ],
)
def test_exceptions(options, attack):
    assert stack(**options)["attack"] == attack


def test_a_grapple_ends_when_the_grappler_is_incapacitated():
    assert stack(you="grappled", grappled_by_target=1, target="stunned")["speed"] == 6
    assert stack(you="grappled", grappled_by_target=1, target="prone")["speed"] == 0
    assert stack(you="grappled", target="stunned")["speed"] == 0
    assert (
        stack(you="incapacitated", target="grappled", grappled_by_you=1)["target_conditions"] == []
    )


def test_the_blind_cannot_see_what_they_fear():
    assert stack(you="frightened")["rolls"]["mental_check"] == "Disadvantage"
    assert stack(you="frightened,blinded")["rolls"]["mental_check"] == "Normal"


def test_saves_stealth_and_initiative():
    rolls = stack(you="paralyzed,branded")["rolls"]
    assert rolls["strength_save"] == rolls["dexterity_save"] == "Fails"
    assert rolls["stealth"] == rolls["initiative"] == "Disadvantage"
    assert rolls["constitution_save"] == rolls["physical_check"] == "Normal"
    assert stack(you="restrained")["rolls"]["dexterity_save"] == "Disadvantage"
    assert stack(you="hidden")["rolls"]["initiative"] == "Advantage"


@pytest.mark.parametrize(
    ("level", "speed", "attack", "ac"),
    [(1, 6, 0, 15), (2, 4, 0, 15), (3, 3, -3, 15), (6, 0, -6, 10)],
)
def test_exhaustion(level, speed, attack, ac):
    values = stack(exhaustion=level, ac=15)
    assert (values["speed"], values["attack_modifier"], values["ac"]) == (speed, attack, ac)
    assert values["rolls"]["constitution_save"] == f"Normal -{level}"
    assert values["rolls"]["mental_save"] == "Normal"


def test_stress_takes_proficiency_no_lower_than_zero():
    values = stack(stress=4, proficiency=3)
    assert (values["proficiency"], values["attack_modifier"]) == (0, -3)
    assert values["rolls"]["mental_check"] == "Normal -4"
    assert values["rolls"]["initiative"] == "Critical Failure"


@pytest.mark.parametrize("option", ["exhaustion", "stress"])
def test_level_seven_drops_you(option):
    assert "unconscious" not in stack(**{option: 6})["conditions"]
    assert "unconscious" in stack(**{option: 7})["conditions"]


def test_penalties_add_up():
    assert stack(corrosion=7, exhaustion=6, ac=18)["ac"] == 6
    assert stack(you="chilled", extra_chills=1, exhaustion=2)["speed"] == 3


ticked = st.frozensets(st.sampled_from([c for c in Condition if c not in LEVELLED]), max_size=4)


@settings(derandomize=True)
@given(ticked, ticked, st.integers(0, 3))
def test_swapping_sides_swaps_the_attacks(one, other, distance):
    forward = conditions(tuple(one), target=tuple(other), distance=distance).values
    back = conditions(tuple(other), target=tuple(one), distance=distance).values
    assert (forward["attack"], forward["attacked"]) == (back["attacked"], back["attack"])
