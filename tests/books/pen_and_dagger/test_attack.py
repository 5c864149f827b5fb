from urllib.parse import parse_qs

import pytest

from tableside.books.pen_and_dagger.calculators.attack import attack

MAGICAL = ["arcane-defense", "divine-defense"]


def values(query):
    return attack.run(parse_qs(query)).values


@pytest.mark.parametrize(
    ("query", "defenses"),
    [
        ("kind=melee", ["dodge", "parry", *MAGICAL]),
        ("kind=ranged", ["dodge", *MAGICAL]),
        ("kind=magical-ray&parries-ranged=1", ["dodge", "parry", *MAGICAL]),
        ("kind=other-magic", MAGICAL),
        ("kind=magical-touch&target=concentrating", ["dodge", "parry"]),
        ("kind=ranged&target=grappled,silenced", []),
        ("kind=ranged&target=grappled,silenced&smaller-grappler=1", ["dodge"]),
    ],
)
def test_the_defenses_open_to_the_target(query, defenses):
    assert values(query)["defenses"] == defenses


def test_the_attacker_is_hampered_as_its_proficiency_says():
    assert values("you=prone")["modifiers"] == ["disadvantage"]
    assert values("you=prone&details=mechanical")["modifiers"] == []
    assert not values("kind=magical-ray&hands=holy-symbol")["allowed"]
    assert values("kind=magical-ray&hands=holy-symbol&divine=1")["allowed"]


@pytest.mark.parametrize(
    ("query", "taken"),
    [
        ("", 6),
        ("critical-hit=1", 8),
        ("other-damage=1", 8),
        ("kind=other-magic&target=silenced", 8),
    ],
)
def test_armor_needs_a_defense_to_have_been_made(query, taken):
    assert values(f"damage=8&reduction=2&{query}")["taken"] == taken


def test_an_attack_that_cannot_be_made_deals_nothing():
    assert "taken" not in values("kind=magical-ray&you=silenced&damage=8")
