"""Lairs in the order of every book."""

from collections import Counter

import pytest

from tableside.encounter import acts, events
from tableside.encounter.events import AddLair, Affect, Target
from tableside.encounter.state import Book, Phase, RefusedError
from tests.encounter.bestiary import WYRM
from tests.encounter.table import MIXES, Table, finish_round

ROLLED = ("satora", "house", "behin-batean")
LINES = "A +2 roll 19 / B +2 roll 18 / F +2 roll 18 foes / G roll 2 foes"


def with_lairs(table):
    return table.do(AddLair("High")).do(AddLair("Low", -5))


@pytest.mark.parametrize("book", ROLLED)
def test_a_lair_loses_ties_and_comes_up_every_round(book):
    table = with_lairs(Table("A +2 roll 19", book=book)).add(LINES.partition(" / ")[2]).start()
    assert [table.play(6), table.play(6)] == ["A B F High G Low"] * 2


@pytest.mark.parametrize("book", ROLLED)
def test_a_lair_added_late_and_a_latecomer_who_ties_with_it_find_their_places(book):
    table = with_lairs(Table(LINES, book=book).start()).add("H +2 roll 18 foes")
    assert table.play(7) == "A B F H High G Low"


def test_a_new_count_moves_it():
    table = with_lairs(Table(LINES)).start().edit("High", lair=2)
    assert table.order == "A B F G High Low"


def test_pen_and_dagger_puts_it_in_each_fresh_order():
    table = with_lairs(Table("A / F foes", book=Book.PEN_AND_DAGGER))
    for _ in range(2):
        assert table.edit("A", level="major").start().play(4) == "High A F Low"


def test_block_combat_keeps_the_order_that_the_gm_sets_lair_and_all():
    table = Table("A / F foes / B", book=Book.BLOCKS).do(AddLair("Cave"))
    table.do(events.Reorder("1.0", later=True)).do(events.Reorder("4.0", later=False)).start()
    assert [table.play(4), table.play(4)] == ["F A Cave B"] * 2
    table.add("C").do(events.Reorder("1.0", later=True)).play(5)
    assert table.play(5) == "F Cave A B C"


def test_under_every_mix_of_variants_each_lair_has_one_turn_a_round():
    for mix in MIXES:
        table = with_lairs(Table("A +12 / F +3 foes", " ".join(mix))).start()
        for _ in range(2):
            table = table if table.fight.phase is Phase.PLAYING else table.start()
            ended, table.fight = finish_round(table.fight)
            assert (Counter(ended)[3], Counter(ended)[4]) == (1, 1), mix


@pytest.mark.parametrize(
    "event",
    [events.HitPoints(2, "damage", 5), events.HitPoints(2, "heal", 5), Affect((Target(2),), "5")],
)
def test_it_has_no_hit_points(event):
    with pytest.raises(RefusedError):
        Table("A").do(AddLair()).do(event)


def test_it_takes_the_lair_actions_of_its_creature():
    table = Table("A").bring(WYRM).do(AddLair(of=2))
    assert [act.name for act in acts.acts_of(table.fight, table["Wyrm's lair"])] == ["Rockfall"]
    assert "Rockfall" not in [act.name for act in acts.acts_of(table.fight, table["Wyrm"])]
