"""One effect on many targets."""

import re

import pytest

from tableside.encounter import saves
from tableside.encounter.events import Affect, Lasts, OnSave, Target
from tableside.encounter.machine import apply
from tableside.encounter.state import Book, RefusedError
from tests.encounter.bestiary import FIFTH_EDITION
from tests.encounter.table import Table

FOUR = "Orc x4 hp 40 foes"
TWO_SAVE = (Target(1), Target(2), Target(3, saved=True), Target(4, saved=True))
ALL_ROLL = tuple(Target(who, None) for who in range(1, 5))


def taken(fight):
    return [each.sheet.damage for each in fight.combatants]


@pytest.mark.parametrize("book", FIFTH_EDITION)
def test_27_fire_on_four_is_one_step_to_undo(book):
    before = Table(FOUR, book=book).start().edit("Orc 4", resistances=("fire",)).fight
    after = apply(before, Affect(TWO_SAVE, "27", "fire", OnSave.HALF))
    assert taken(after) == [27, 27, 13, 6]
    assert after.told == (
        "27 fire: Orc 1 takes 27, Orc 2 takes 27, Orc 3 takes 13 (saved), Orc 4 takes 6 (saved)."
    )
    assert saves.Save(before).then(after, "fireball").undo().fight == before


@pytest.mark.parametrize("book", Book)
@pytest.mark.parametrize(("on_save", "left"), [(OnSave.HALF, 13), (OnSave.NOTHING, 0)])
def test_the_gm_picks_half_or_nothing(book, on_save, left):
    table = Table(FOUR, book=book).do(Affect(TWO_SAVE, "27", on_save=on_save))
    assert taken(table.fight) == [27, 27, left, left]


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        (Affect(TWO_SAVE, "27"), "half or nothing"),
        (Affect((), "27"), "at least one target"),
        (Affect((Target(1), Target(1, saved=True)), "27"), "one result"),
        (Affect(ALL_ROLL, "27", on_save="half"), "ability"),
        (Affect((Target(1),)), "damage"),
        (Affect((Target(1),), "-3"), "amount"),
    ],
)
def test_nothing_is_assumed(event, reason):
    with pytest.raises(RefusedError, match=reason):
        Table(FOUR).do(event)


def test_dice_are_rolled_once_for_all():
    fight = Table(FOUR).do(Affect(TWO_SAVE, "6d6 fire", on_save="half", seed=3)).fight
    faces = re.fullmatch(r"6d6 rolls (.*): \d+ fire\.", fight.working[0])[1].split(", ")
    total = sum(map(int, faces))
    assert (len(faces), taken(fight)) == (6, [total, total, total // 2, total // 2])


@pytest.mark.parametrize("book", FIFTH_EDITION)
def test_rolled_saves_use_scores_and_conditions(book):
    table = Table(FOUR, book=book).sheet("Orc 1", dexterity=30).sheet("Orc 2", dexterity=30)
    table.give("Orc 2", "paralyzed")
    table.do(Affect(ALL_ROLL[:2], "10", on_save="half", ability="dexterity", dc=11))
    assert taken(table.fight)[:2] == [5, 10]


def test_those_who_fail_gain_the_condition_with_its_save():
    stun = Affect(TWO_SAVE, condition="Stunned", lasts=Lasts.SAVE_ENDS, ability="wisdom", dc=14)
    table = Table(FOUR).start().do(stun)
    assert [table.held(f"Orc {n}") for n in range(1, 5)] == ["stunned", "stunned", "", ""]
    assert (table.end().prompt.ability, table.prompt.dc) == ("wisdom", 14)


def test_each_who_concentrates_saves_against_its_own_share():
    table = Table(FOUR).give("Orc 1", "concentrating").give("Orc 3", "concentrating")
    table.do(Affect(TWO_SAVE, "30", on_save="half"))
    assert [(each.who, each.prompt.dc) for each in table.fight.asked] == [(1, 15), (3, 10)]
