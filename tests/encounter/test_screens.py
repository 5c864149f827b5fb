"""What the tracker tells the GM, and what its panels fill in."""

from dataclasses import replace

import pytest

from tableside.creatures.features import read_feature
from tableside.creatures.stat_block import Section
from tableside.encounter import events
from tableside.encounter.view import players
from tests.encounter.bestiary import BANDIT, FIFTH_EDITION, WYRM
from tests.encounter.screens import drawn, reply_to, tapped
from tests.encounter.table import Table

both = pytest.mark.parametrize("book", FIFTH_EDITION)
GUST = "Strength Saving Throw: DC 19. Failure: The target has the Prone condition."
CAPTAIN = replace(
    BANDIT,
    features=(
        read_feature(Section.ACTIONS, "Multiattack", "It makes three Club attacks."),
        *BANDIT.features,
        read_feature(Section.ACTIONS, "Gust", GUST),
    ),
)


def ambushed(book="satora"):
    """The bandit, whose id is 3, acts first."""
    heroes = Table("A hp 20 ac 10 roll 9 / B hp 20 ac 10 roll 5", book=book)
    return heroes.bring(CAPTAIN, roll=19).start()


@both
def test_an_actions_condition_is_picked_already(book):
    picked = drawn(ambushed(book), "many:3:2").select_one("[name=condition] [selected]")
    assert picked["value"] == "prone"


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"amount": "8d6"}, "hit"),
        ({"amount": "8d6", "rolls": "1", "ability": "dexterity"}, "dc"),
        ({"amount": "8d6", "rolls": "1", "dc": "high"}, "dc"),
        ({"hit": "1"}, "amount"),
    ],
)
def test_a_refusal_for_many_targets_names_its_field(fields, at_fault):
    assert reply_to(ambushed(), {"do": "affect"}, **fields)["field"] == at_fault


@both
def test_immunity_is_named_and_a_halved_point_is_not_taken_for_it(book):
    table = Table("A hp 9", book=book).bring(WYRM)
    targets = (events.Target(1, True), events.Target(2, True))
    table.do(events.Affect(targets, "1", "fire", events.OnSave.HALF))
    assert table.fight.told == "1 fire: A takes 0 (saved), Wyrm takes 0 (immune, saved)."
    assert table.strike("Wyrm", 9, "fire").fight.told == "Wyrm takes 0 of 9 fire (immune)."


def test_what_followed_stands_apart_from_the_account():
    table = ambushed().give("A", "concentrating").hit("A", 20)
    assert drawn(table).select_one(".tracker-news b").text == "A is at 0 HP. A loses Concentration."


@both
def test_each_target_shows_the_advantage_that_conditions_give(book):
    table = ambushed(book).give("Bandit", "poisoned").give("B", "restrained")
    targets = drawn(table, "attack:3:0").select(".tracker-targets button")
    assert ["with Disadvantage" in each.text for each in targets] == [True, False]


@both
def test_one_real_d20_is_the_one_kept_and_two_are_compared(book):
    table = ambushed(book).give("Bandit", "poisoned")
    table.attack("Bandit", "Club", "A", d20=19)
    assert "19 (Disadvantage: the d20 kept)" in table.fight.told
    assert "dice showing 0" not in " ".join(table.fight.working)
    two = {"d20": 19, "second_d20": 2}
    assert "2 (Disadvantage: 19 and 2)" in table.attack("Bandit", "Club", "A", **two).fight.told
    assert "19 +4 = 23" in ambushed(book).attack("Bandit", "Club", "A", **two).fight.told


def test_a_multiattack_is_shown_and_an_attack_repeats_until_the_turn_ends():
    table = ambushed()
    assert "three Club attacks" in drawn(table).select_one("[aria-current]").text
    tapped(table.attack("Bandit", "Sling", "B", d20=2, mode="advantage"), {"do": "attack-again"})
    assert all(word in table.fight.told for word in ("Sling", " B.", "Advantage"))
    assert "Same again2 made" in drawn(table).text
    assert "Same again" not in drawn(table.do(events.Remove(2))).text
    assert "error" in reply_to(table.attack("Bandit", "Club", "A").end(), {"do": "attack-again"})


def test_set_up_names_the_optional_rules_that_are_on():
    titles = [each.text for each in drawn(Table("A").rule(degrees=True)).select("summary")]
    assert "Attacks and damage: Degrees of Success" in titles


def test_a_table_whose_book_has_no_fights_is_told_which_have():
    base = {"book": "fifth-edition", "rules": {}}
    assert "It runs Satora, House" in reply_to(Table("A"), table=base)["unplayable"]
    assert "unplayable" not in reply_to(ambushed(), table=base)


def test_the_end_of_a_fight_is_said():
    assert reply_to(ambushed(), {"do": "finish"})["said"] == "The fight is over. The Party stays"


def test_the_players_can_tell_one_who_has_acted_from_one_who_is_down():
    table = ambushed().end()
    assert "data-down" not in players.screen(table.fight)
    assert players.screen(table.hit("Bandit", 40).hit("A", 20).fight).count("data-down") == 1
