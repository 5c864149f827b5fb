"""A name typed without numbers takes the stats of a creature that already has it."""

from tableside.creatures.stat_block import Attack, Feature, Section
from tableside.encounter import events
from tableside.encounter.arrivals.arrival import Arrival
from tableside.storage.codec import encode
from tests.encounter.bestiary import BANDIT, WYRM
from tests.encounter.screens import tapped
from tests.encounter.table import Table


def typed(table, roster, *library):
    return tapped(table, {"do": "add", "side": "Foes", "library": library}, roster=roster)


def test_copies_of_one_in_the_fight_arrive_fresh():
    table = Table("A").bring(BANDIT, 2).start().hit("Bandit 1", 9).give("Bandit 1", "prone")
    typed(table.give("Bandit 1", "Aid", raises=5), "bandit x2")
    assert table.fight.news == ("bandit takes the stats of Bandit 1.",)
    for name in ("Bandit 3", "Bandit 4"):
        assert (table[name].hp, table[name].sheet.armor, table.held(name)) == (40, 12, "")
        assert table.act(name, "Sling") == 1
    assert len(table.fight.stat_blocks) == 1


def test_a_typed_line_and_an_added_attack_are_copied_too():
    table = Table("Orc +2 hp 15 ac 13 foes")
    table.do(events.Learn(1, Feature(Section.ACTIONS, "Axe", attack=Attack(5))))
    copy = typed(table, "Orc roll 7")["Orc 2"]
    assert (copy.modifier, copy.hp, copy.rolls, table.act("Orc 2", "Axe")) == (2, 15, (7,), 0)


def test_the_library_is_asked_next_and_a_damaged_entry_is_passed_over():
    table = typed(Table("A"), "Wyrm\nWyrmling", {"name": 3}, encode(Arrival.of(WYRM)))
    assert (table["Wyrm"].hp, table["Wyrm"].side, table["Wyrmling"].hp) == (120, "Foes", None)
    assert table.fight.news == ("Wyrm takes the stats kept in the library.",)


def test_typed_numbers_and_heroes_are_left_alone():
    table = typed(Table("Ada hp 20").bring(BANDIT), "Bandit hp 5\nAda")
    assert (table["Bandit 2"].hp, table["Bandit 2"].stat_block, table["Ada 2"].hp) == (5, 0, None)
