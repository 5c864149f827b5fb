"""What each book does at 0 hit points, and on the way there."""

import pytest

from tableside.core.dice.odds import RollMode
from tableside.core.prompts import Answer
from tableside.encounter import asking, events
from tableside.encounter.events import Change, Kind
from tableside.encounter.state import Book
from tests.encounter.bestiary import FIFTH_EDITION
from tests.encounter.table import Table

PAIR = "A hp 12 roll 5 / F hp 12 roll 15 foes"
both = pytest.mark.parametrize("book", FIFTH_EDITION)


def fallen(book, *saves):
    """On F's turn, with A at 0 after these death saves."""
    table = Table(PAIR, book=book).start().hit("A", 12)
    for save in saves:
        table.end().answer(save).end()
    return table


def trial(table):
    return asking.trial_for(table.fight, asking.due(table.fight)[0])


@both
def test_a_death_save_is_asked_as_the_turn_starts_and_not_before(book):
    table = fallen(book)
    assert not table.asked
    assert (table.end().asked, table.prompt.dc) == ("death-save", 10)


@both
@pytest.mark.parametrize(
    ("saves", "state"),
    [
        ("pass fail pass", "Dying: 2 passed, 1 failed"),
        ("one", "Dying: 0 passed, 2 failed"),
        ("fail one", "Dead"),
        ("fail pass fail fail", "Dead"),
    ],
)
def test_death_saves_are_counted(book, saves, state):
    table = fallen(book, *saves.split())
    assert table.states("A") == (state,)
    assert bool(table.end().asked) == (state != "Dead")


@both
def test_a_20_or_any_healing_wakes_it_prone_and_clears_the_count(book):
    for table in (fallen(book, "fail", "twenty"), fallen(book, "fail").hit("A", 1, Change.HEAL)):
        assert (table["A"].hp, table.held("A")) == (1, "prone")
        assert table.hit("A", 1).states("A") == ("Dying",)


def test_three_successes_are_stable_at_0_in_the_house_rules_until_more_damage():
    table = fallen("house", "pass", "fail", "pass", "pass")
    assert (table["A"].hp, table.states("A"), table.end().asked) == (0, ("Stable",), "")
    assert table.hit("A", 1).states("A") == ("Dying: 0 passed, 1 failed",)


def test_three_successes_are_1_hit_point_and_unconscious_in_satora():
    table = fallen("satora", "pass", "pass", "pass")
    assert (table["A"].hp, table.held("A"), table.end().asked) == (1, "unconscious", "")


@pytest.mark.parametrize(("book", "hp", "states"), [("satora", 1, ()), ("house", 0, ("Stable",))])
def test_first_aid(book, hp, states):
    table = fallen(book).end().do(events.Remedy(1, "first-aid"))
    assert (table["A"].hp, table.states("A"), table.asked) == (hp, states, "")


@both
@pytest.mark.parametrize(("critical", "failures"), [(False, 1), (True, 2)])
def test_damage_at_0_fails_saves(book, critical, failures):
    assert fallen(book).strike("A", 11, critical=critical)["A"].sheet.death_failures == failures


@both
@pytest.mark.parametrize(("first", "lethal"), [(6, 18), (12, 12)])
def test_dying_outright_takes_the_maximum_left_over(book, first, lethal):
    assert not Table(PAIR, book=book).hit("A", first).hit("A", lethal - 1).asked
    table = Table(PAIR, book=book).hit("A", first).hit("A", lethal)
    assert table.asked == "outright"
    assert table.answer(Answer.APPLY).states("A") == ("Dead",)


@both
@pytest.mark.parametrize(("critical", "failures"), [(False, 1), (True, 2)])
def test_one_who_is_spared_dying_outright_still_fails_for_damage_at_0(book, critical, failures):
    table = Table(PAIR, book=book).hit("A", 12).strike("A", 30, critical=critical)
    assert table.asked == "outright"
    assert table.answer()["A"].sheet.death_failures == failures


@both
def test_a_foe_is_simply_out(book):
    table = Table(PAIR, book=book).start().end().hit("F", 50)
    assert (table.play(2), table.asked) == ("A A", "")


def test_true_damage_and_exhaustion_weigh_on_a_house_death_save():
    table = Table(PAIR, book=Book.HOUSE).start().give("A", "exhaustion")
    roll = trial(table.strike("A", 12, "true").end()).roll
    assert (roll.mode, roll.modifier) == (RollMode.DISADVANTAGE, -2)


@pytest.mark.parametrize("healing", [0, 3])
def test_the_seventh_exhaustion_in_satora_fails_every_death_save(healing):
    table = Table(PAIR).start()
    for _ in range(7):
        table.give("A", "exhausted")
    if healing:
        table.hit("A", healing, Change.HEAL)
    for seed in range(3):
        table.end().answer(seed=seed).end()
    assert table.states("A") == ("Dead",)


def test_dropping_to_a_lower_score_earns_no_second_death_save():
    table = Table("A hp 5 roll 15 / B roll 10", "dropping").hit("A", 5).start()
    table.answer(Answer.PASS).move(Kind.DROP, amount=3).end()
    assert (table.acting, table.asked) == ("A", "")
    assert table.end().end().asked == "death-save"


def test_nor_does_dropping_out_and_returning():
    table = Table("A hp 5 roll 15 / B roll 10 / C roll 5", "dropping", drop_out=True)
    table.hit("A", 5).start().answer(Answer.PASS).move(Kind.DROP_OUT).move(Kind.RETURN, "A")
    assert (table.acting, table.asked) == ("A", "")


def behin():
    return Table("A hp 25 roll 5 / F hp 12 roll 15 foes", book=Book.BEHIN_BATEAN).start()


def test_behin_batean_is_bloodied_at_half_and_offers_a_surge_of_a_quarter():
    table = behin().hit("A", 12)
    assert (table.states("A"), table.bearing("A").speed) == ((), "")
    assert table.hit("A", 1).states("A") == ("Bloodied",)
    assert table.bearing("A").speed
    assert table.end().answer(Answer.APPLY)["A"].hp == 18
    # At level 1 that was its only surge.
    assert not table.hit("A", 9).end().end().asked


def test_behin_batean_checks_at_once_and_then_each_turn_to_beat_10():
    table = behin().hit("A", 28)
    assert (table["A"].hp, table.states("A"), trial(table).dc) == (-3, ("Unconscious",), 11)
    assert not table.answer(Answer.FAIL).asked
    assert table.end().answer(Answer.PASS)["A"].hp == 1


def test_a_behin_batean_foe_who_has_no_turn_checks_each_round():
    table = behin().end().hit("F", 12).answer(Answer.FAIL)
    assert not table.asked
    assert table.end().answer(Answer.PASS)["F"].hp == 1


def test_the_killed_have_to_beat_15_and_then_sit_the_fight_out():
    table = behin().strike("A", 2, kills=True).answer(Answer.APPLY)
    assert (table.held("A"), trial(table).dc) == ("killed", 16)
    assert not table.answer(Answer.PASS).bearing("A").can_act
    assert table.do(events.Finish()).bearing("A").can_act


def test_in_block_combat_healing_wakes_nobody_until_the_fight_is_over():
    table = Table("A hp 32 / F foes", book=Book.BLOCKS).start().hit("A", 40)
    assert (table["A"].hp, table.states("A"), table.asked) == (0, ("Unconscious",), "")
    assert not table.hit("A", 5, Change.HEAL).bearing("A").can_act
    assert table.do(events.Finish()).bearing("A").can_act
