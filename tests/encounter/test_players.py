"""The player view shows the order and nothing of the GM's."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.core.book import Sheet
from tableside.encounter import events
from tableside.encounter.state import Book
from tableside.encounter.view import players
from tableside.encounter.view.players import Health
from tests.encounter.table import Table


def seen(fight, selector):
    page = BeautifulSoup(players.screen(fight), "html.parser")
    return [each.get_text() for each in page.select(selector)]


@pytest.mark.parametrize(
    ("most", "damage", "health"),
    [
        (20, 0, Health.UNHURT),
        (20, 9, Health.HURT),
        (20, 10, Health.BADLY_HURT),
        (20, 14, Health.BADLY_HURT),
        (20, 15, Health.BARELY_STANDING),
        (20, 20, Health.DOWN),
        (None, 99, Health.HURT),
    ],
)
def test_health_is_told_in_five_steps(most, damage, health):
    assert Health.of(Sheet(max_hp=most, damage=damage)) is health


@pytest.mark.parametrize("book", Book)
@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.integers(100, 9000), st.integers(1, 30), st.integers(1, 49), st.integers(0, 40))
def test_other_numbers_and_notes_give_the_very_same_page(book, most, armor, damage, temporary):
    fight = Table("A, major / F, foes, normal, hp 200", book=book).start().hit("F", 1).fight
    sheet = replace(
        fight.by_id[2].sheet, max_hp=most, armor=armor, damage=damage, temporary_hp=temporary
    )
    other = fight.with_combatant(2, sheet=sheet, memo="A doppelganger", modifier=armor)
    other = other.with_turn("2.0", score=armor).telling("F resists 7.")
    assert players.screen(other) == players.screen(fight)


@pytest.mark.parametrize("variants", ["", "turning", "continuous", "concurrent"])
def test_a_hidden_creature_leaves_no_trace(variants):
    alone = Table("A roll 14 / B roll 5", variants).start()
    stalked = Table("Lurker roll 9 foes / A roll 14 / B roll 5", variants).start()
    stalked.fight = stalked.fight.with_combatant(1, hidden=True)
    assert players.screen(stalked.fight) == players.screen(alone.fight)
    assert seen(alone.fight, ".players-next") == ["Next: B"]
    assert seen(stalked.end().fight, "h2, [aria-current]") == ["Between turns"]
    assert players.screen(stalked.end().fight) == players.screen(alone.end().fight)


def test_foes_appear_only_while_the_fight_runs_and_names_stay_text():
    table = Table('"<b>A</b>" roll 9 / F roll 12 foes', "continuous")
    assert seen(table.fight, "li strong") == ["<b>A</b>"]
    assert seen(table.start().fight, "li strong") == ["F", "<b>A</b>"]
    assert seen(table.end().end().fight, "header p, h2") == ["Round 2", "A new order is being set"]
    assert seen(table.do(events.Finish()).fight, "li strong") == ["<b>A</b>"]
