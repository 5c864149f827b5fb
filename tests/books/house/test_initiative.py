from random import Random

import pytest

from tableside.books.house.initiative import Combatant, Initiative, initiative, initiative_of


@pytest.mark.parametrize(
    ("faces", "surprised", "advantage", "expected"),
    [
        ((19,), False, False, Initiative(19, 21, False, False)),
        ((20,), False, False, Initiative(20, 22, False, True)),
        ((3, 20), False, True, Initiative(20, 22, False, True)),
        ((20, 7), True, False, Initiative(7, 9, True, False)),
        ((20, 20), True, False, Initiative(20, 22, False, False)),
        ((20,), True, True, Initiative(20, 22, False, False)),
    ],
)
def test_what_a_natural_twenty_does(faces, surprised, advantage, expected):
    assert initiative_of(faces, 2, surprised=surprised, advantage=advantage) == expected


def test_highest_goes_first_and_ties_keep_their_order():
    rows = (Combatant("C", 0, 10), Combatant("B", 5, 10), Combatant("A", 0, 15))
    assert [each["name"] for each in initiative(rows).values["order"]] == ["B", "A", "C"]


def test_a_second_die_counts_only_when_two_are_rolled():
    rows = (Combatant("A", 0, 5, 18), Combatant("B", 0, 12, 3, surprised=True))
    assert [each["score"] for each in initiative(rows).values["order"]] == [5, 3]


def test_those_yet_to_roll_are_named_and_roll_gives_them_their_dice():
    result = initiative((Combatant("A"), Combatant("B", surprised=True)))
    assert "A and B" in result.warnings[0]
    assert [len(each.faces) for each in result.rolls["combatant"](Random(1))] == [1, 2]
