"""Automation offers, and the GM decides."""

import pytest

from tableside.core.prompts import Answer
from tableside.encounter import events
from tableside.encounter.events import Lasts
from tableside.encounter.state import MOST_PROMPTS, RefusedError
from tests.encounter.bestiary import BANDIT, WYRM
from tests.encounter.screens import drawn
from tests.encounter.table import Table


def table_of(book="satora"):
    return Table("A hp 20 ac 10 roll 10 / B roll 15", book=book).start()


ASKING = {
    "concentration": lambda: table_of().give("A", "concentrating").hit("A", 1),
    "death-save": lambda: table_of().hit("A", 20).end(),
    "outright": lambda: table_of().hit("A", 40),
    "susceptible": lambda: table_of().give("A", "branded").give("A", "branded"),
    "save-ends": lambda: table_of().give("B", "prone", Lasts.SAVE_ENDS).end(),
    "ongoing": lambda: table_of().give("A", "Burning", hurts=3).end(),
    "hit": lambda: table_of().bring(BANDIT).attack("Bandit", "Club", "A", d20=15),
    "recharge": lambda: table_of().bring(WYRM).do(events.Use(3, 2)).end().end(),
    "bleed": lambda: table_of("house").strike("A", 2, "bleed").end(),
    "cowers": lambda: table_of("house").give("A", "frightened").give("A", "frightened"),
    "recovery": lambda: table_of("behin-batean").hit("A", 20),
    "surge": lambda: table_of("behin-batean").hit("A", 10).end(),
    "kills": lambda: table_of("behin-batean").strike("A", 1, kills=True),
}


@pytest.mark.parametrize("kind", ASKING)
def test_every_prompt_can_be_waved_away_and_nobody_changes(kind):
    table = ASKING[kind]()
    before = table.fight.combatants
    assert table.asked == kind
    assert (table.answer().fight.asked, table.fight.combatants) == ((), before)


@pytest.mark.parametrize("kind", ASKING)
def test_every_answer_on_offer_settles_it_and_is_told_of(kind):
    for answer in ASKING[kind]().prompt.answers:
        table = ASKING[kind]().answer(answer, seed=1)
        assert kind not in table.asked
        assert table.fight.told


def test_an_answer_that_is_not_on_offer_or_comes_twice_is_refused():
    table = ASKING["concentration"]()
    with pytest.raises(RefusedError, match="no answer"):
        table.answer(Answer.TWENTY)
    with pytest.raises(RefusedError, match="settled already"):
        table.answer(Answer.PASS).do(events.Respond(1, Answer.PASS))


def test_a_prompt_holds_up_no_turn_and_lapses_after_a_whole_round():
    table = ASKING["hit"]()
    table.play(5)
    assert table.asked == "hit"
    assert (table.end().asked, table["A"].hp) == ("", 20)


def test_prompts_go_with_their_combatant_and_are_bounded():
    table = table_of().sheet("A", max_hp=999).give("A", "concentrating")
    for _ in range(MOST_PROMPTS + 5):
        table.hit("A", 1)
    assert len(table.fight.asked) == MOST_PROMPTS
    assert not table.do(events.Remove(1)).asked


@pytest.mark.parametrize("kind", ["death-save", "ongoing"])
def test_what_is_owed_each_turn_waits_beside_the_next_and_is_told_when_it_lapses(kind):
    table = ASKING[kind]().end().end()
    assert table.asked == f"{kind} {kind}"
    assert drawn(table).select_one(".tracker-more").text == "1 more"
    assert "from round 1" in drawn(table, "asked").select_one("dialog").text
    assert "from round 1 went unanswered" in table.end().fight.news[-1]
