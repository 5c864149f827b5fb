"""Conditions act: on saves, Speed, AC and turns, until they end."""

import pytest

from tableside.core.prompts import Answer
from tableside.encounter import events
from tableside.encounter.events import Lasts
from tableside.encounter.state import Book
from tests.encounter.bestiary import FIFTH_EDITION, WYRM
from tests.encounter.table import Table

PAIR = "A hp 40 ac 15 roll 15 / B hp 40 roll 5"


def holding(book, conditions):
    table = Table(PAIR, book=book).sheet("A", dexterity=14).start()
    for name in conditions.split():
        table.give("A", name)
    return table


@pytest.mark.parametrize(
    ("book", "conditions", "armor", "speed", "can_act"),
    [
        ("satora", "grappled", 15, "0 Paces", True),
        ("satora", "exhausted", 15, "", True),
        ("satora", "exhausted " * 2, 15, "4 Paces", True),
        ("satora", "exhausted " * 6, 10, "0 Paces", True),
        ("satora", "corroded " * 3, 12, "", True),
        ("satora", "chilled " * 3, 15, "4 Paces", True),
        ("satora", "stunned", 15, "0 Paces", False),
        ("house", "dazed", 13, "", True),
        ("house", "encumbered", 15, "20 ft", True),
        ("house", "exhaustion " * 2, 15, "20 ft", True),
        ("house", "intoxicated " * 2, 15, "15 ft", True),
        ("house", "cowering", 15, "0 ft", False),
    ],
)
def test_ac_speed_and_acting(book, conditions, armor, speed, can_act):
    bearing = holding(book, conditions).bearing("A")
    assert (bearing.armor, bearing.speed, bearing.can_act) == (armor, speed, can_act)


@pytest.mark.parametrize(
    ("book", "conditions", "ability", "roll"),
    [
        ("satora", "restrained", "dexterity", "d20 +2 with Disadvantage (Restrained)"),
        ("satora", "restrained", "wisdom", "d20 +0"),
        ("satora", "exhausted " * 3, "dexterity", "d20 -1 (Exhausted)"),
        ("satora", "stunned", "strength", "fails with no roll (Stunned)"),
        ("house", "dazed", "wisdom", "d20 +0 with Disadvantage (Dazed)"),
        ("house", "exhaustion " * 2, "wisdom", "d20 -4 (Exhaustion)"),
        ("house", "paralyzed", "dexterity", "fails with no roll (Paralyzed)"),
    ],
)
def test_saves(book, conditions, ability, roll):
    fight = holding(book, conditions).fight
    trial = fight.book.combat.saving(fight.by_id[1].sheet, ability, 12, fight.rules)
    assert str(trial).replace("−", "-") == roll


@pytest.mark.parametrize("book", FIFTH_EDITION)
def test_the_dazed_are_reminded_that_they_cannot_react(book):
    assert "No Reactions" in holding(book, "dazed").bearing("A").notes


def test_the_fourth_exhaustion_halves_the_maximum_while_it_lasts():
    table = holding("satora", "exhausted " * 4)
    assert (table["A"].hp, table["A"].max_hp) == (20, 20)
    assert table.do(events.Relieve(1, "exhausted", one_level=True))["A"].max_hp == 40


@pytest.mark.parametrize("book", FIFTH_EDITION)
def test_prone_outlasts_being_unconscious(book):
    table = Table(PAIR, book=book).start().give("B", "unconscious", Lasts.TURN_START)
    assert table.end().held("B") == "prone"


def test_cowering_is_offered_for_more_fear_and_ends_with_the_fear():
    table = holding("house", "frightened frightened").answer(Answer.APPLY)
    assert table.held("A") == "cowering frightened"
    assert not table.do(events.Relieve(1, "frightened")).held("A")


def test_being_branded_again_offers_1d4_radiant():
    lost = {
        40 - holding("satora", "branded branded").answer(Answer.APPLY, seed)["A"].hp
        for seed in range(20)
    }
    assert lost == {1, 2, 3, 4}


@pytest.mark.parametrize(("book", "tired"), [("satora", "exhausted"), ("house", "exhaustion")])
def test_a_stat_block_s_immunities_keep_conditions_off(book, tired):
    table = Table("A", book=book).bring(WYRM).give("Wyrm", "frightened").give("Wyrm", tired)
    assert table.give("Wyrm", "prone").held("Wyrm") == "prone"


@pytest.mark.parametrize("book", [*FIFTH_EDITION, "behin-batean", "blocks"])
def test_save_ends_is_asked_as_each_of_its_holder_s_turns_ends(book):
    table = Table(PAIR, book=book).start().give("B", "Webbed", Lasts.SAVE_ENDS, dc=13)
    assert not table.end().asked
    assert table.end().answer(Answer.FAIL).held("B") == "Webbed"
    assert not table.end().end().answer(Answer.PASS).held("B")


def test_a_save_ends_only_the_level_that_it_is_for():
    table = holding("satora", "exhausted exhausted").give("A", "exhausted", Lasts.SAVE_ENDS)
    assert table.end().answer(Answer.PASS)["A"].sheet.level_of("exhausted") == 2


def test_a_save_can_be_given_after_the_condition_and_rolled():
    table = holding("satora", "poisoned").do(events.Retime(1, Lasts.SAVE_ENDS, "dexterity", 3))
    assert not table.end().answer(seed=0).held("A")


@pytest.mark.parametrize(("lasts", "turns"), [(Lasts.CAUSER_START, 2), (Lasts.CAUSER_END, 3)])
def test_an_effect_can_go_by_the_turn_of_its_causer(lasts, turns):
    table = Table(PAIR).start().give("B", "blinded", lasts)
    table.play(turns - 1)
    assert table.held("B") == "blinded"
    assert not table.end().held("B")


def test_behin_batean_s_ongoing_damage_hurts_and_then_asks_for_a_save():
    table = Table(PAIR, book=Book.BEHIN_BATEAN).start().give("B", "ongoing damage", hurts=5)
    assert table.end().answer(Answer.APPLY)["B"].hp == 35
    assert not table.end().answer(Answer.PASS).held("B")
