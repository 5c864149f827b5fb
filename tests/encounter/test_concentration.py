"""Concentration: when a save is asked for, and what ends with it."""

import pytest

from tableside.core.prompts import Answer
from tableside.encounter import events
from tableside.encounter.events import Change, Lasts
from tests.encounter.bestiary import FIFTH_EDITION
from tests.encounter.table import Table


@pytest.fixture(params=FIFTH_EDITION)
def table(request):
    """A holds B with a spell."""
    table = Table("A hp 90 roll 15 / B hp 9 roll 5 foes", book=request.param).start()
    return table.give("B", "restrained", Lasts.CONCENTRATION)


def test_the_save_is_for_the_whole_damage_whatever_temporary_hit_points_absorb(table):
    table.hit("A", 30, Change.TEMPORARY).hit("A", 24)
    assert (table.asked, table.prompt.dc, table["A"].hp) == ("concentration", 12, 90)


def test_temporary_hit_points_that_expire_ask_nothing(table):
    assert not table.hit("A", 30, Change.TEMPORARY).hit("A", 0, Change.TEMPORARY).asked


def test_the_dc_is_at_least_10_and_only_2024_stops_it_at_30(table):
    assert table.hit("A", 3).prompt.dc == 10
    assert table.hit("A", 71).prompt.dc == {"satora": 30, "house": 35}[table.fight.book]


def test_only_damage_that_is_taken_counts(table):
    table.edit("A", immunities=("fire",), resistances=("cold",))
    assert not table.strike("A", 50, "fire").asked
    assert table.strike("A", 50, "cold").prompt.dc == 12


def test_each_hit_asks_and_one_failure_settles_the_rest(table):
    assert table.hit("A", 1).hit("A", 1).hit("A", 1).answer(Answer.PASS).held("B") == "restrained"
    assert table.asked == "concentration concentration"
    table.answer(Answer.FAIL)
    assert (table.asked, table.held("A"), table.held("B")) == ("", "", "")


@pytest.mark.parametrize(
    "event",
    [events.Afflict(1, "stunned"), events.HitPoints(1, Change.DAMAGE, 90), events.Remove(1)],
)
def test_it_ends_with_no_save_once_the_caster_is_out(table, event):
    assert (table.do(event).held("B"), table.asked) == ("", "")


@pytest.mark.parametrize("name", ["exhausted", "stressed"])
def test_collapsing_in_satora_ends_it(name):
    table = Table("A hp 20").give("A", "concentrating")
    for _ in range(7):
        table.give("A", name)
    assert not table["A"].sheet.has("concentrating")


def test_a_spell_in_a_later_round_offers_to_end_the_first(table):
    assert not table.give("B", "prone", Lasts.CONCENTRATION).asked
    table.end().end().give("B", "blinded", Lasts.CONCENTRATION)
    assert table.prompt.text == "A new Concentration spell ends Restrained on B, Prone on B"
    assert (table.answer(Answer.APPLY).held("B"), table.held("A")) == ("blinded", "concentrating")
