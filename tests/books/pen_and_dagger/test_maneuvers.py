import pytest

from tableside.books.pen_and_dagger.calculators.maneuver import attack_with_maneuver
from tableside.books.pen_and_dagger.maneuvers import Maneuver


def values(maneuver, **options):
    texts = {name.replace("_", "-"): [str(value)] for name, value in options.items()}
    return attack_with_maneuver.run({"maneuver": [maneuver], **texts}).values


@pytest.mark.parametrize(
    ("maneuver", "options", "feet"),
    [
        ("push", {}, 5),
        ("push", {"hampering": True}, 10),
        ("push", {"larger": 3}, 10),
        ("pull", {"larger": 1, "helpers": 2, "hampering": True}, 20),
        ("throw", {}, 5),
        ("throw", {"larger": 2, "devastating": True}, 20),
    ],
)
def test_distance(maneuver, options, feet):
    assert values(maneuver, **options)["feet"] == feet


@pytest.mark.parametrize(
    ("maneuver", "options", "modifiers"),
    [
        ("push", {"larger": -3, "helpers": 1}, ["disadvantage", "unreliability"]),
        ("push", {"target_prone": True}, ["unreliability"]),
        ("pull", {"target_prone": True}, []),
        ("pull", {"target_legs": 4}, ["unreliability"]),
        ("pull", {"legs": 4, "target_legs": 4}, []),
        ("disarm", {"larger": -1, "two_hands": True}, ["unreliability", "unreliability"]),
        ("trip", {"larger": -1, "helpers": 3}, ["disadvantage"]),
        ("trip", {"larger": -4}, ["disadvantage", "unreliability"]),
        ("trip", {"target_legs": 6}, ["needs a critical", "unreliability"]),
        ("sunder", {"item": "large"}, ["unreliability"]),
        ("grapple", {"conditions": "prone"}, ["disadvantage"]),
    ],
)
def test_modifiers(maneuver, options, modifiers):
    assert values(maneuver, **options)["modifiers"] == modifiers


@pytest.mark.parametrize(
    ("maneuver", "options"),
    [
        ("push", {"larger": -3}),
        ("pull", {"conditions": "prone"}),
        ("throw", {"conditions": "prone"}),
        ("pin", {"larger": -1}),
        ("trip", {"target_legs": 0}),
        ("sunder", {"item": "more-magical"}),
        ("disarm", {"hands_full": True}),
    ],
)
def test_bans(maneuver, options):
    assert values(maneuver, **options)["allowed"] is False


@pytest.mark.parametrize(
    ("larger", "grappler", "target"),
    [(2, "Moves freely", "Cannot move"), (-2, "Stays adjacent", "Moves freely")],
)
def test_a_much_smaller_partner_does_not_hinder(larger, grappler, target):
    found = values("grapple", larger=larger)
    assert (found["grappler_movement"], found["target_movement"]) == (grappler, target)


@pytest.mark.parametrize(
    ("maneuver", "options", "modifiers"),
    [
        ("grapple", {"conditions": "grappled", "hands_full": True}, []),
        ("grapple", {"untrained_armor": "medium"}, ["disadvantage"]),
        ("pin", {"larger": -1}, []),
        ("pull", {"conditions": "prone", "target_legs": 4}, []),
        ("push", {"larger": 1}, ["advantage"]),
        ("push", {"larger": -3}, ["disadvantage", "unreliability"]),
        ("trip", {"larger": -1, "target_legs": 0}, ["disadvantage"]),
    ],
)
def test_resisting_is_always_allowed(maneuver, options, modifiers):
    found = values(maneuver, resisting=True, **options)
    assert (found["allowed"], found["modifiers"]) == (True, modifiers)


@pytest.mark.parametrize(
    ("maneuver", "larger", "warned"), [("push", 2, False), ("push", 3, True), ("throw", 1, True)]
)
def test_a_defender_is_told_when_the_attacker_is_too_small(maneuver, larger, warned):
    assert bool(attack_with_maneuver(Maneuver(maneuver), larger, resisting=True).warnings) is warned
