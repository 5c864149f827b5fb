"""Stat blocks in a fight."""

from tableside.encounter import events, saves
from tableside.encounter.machine import apply
from tableside.encounter.state import Book
from tests.encounter.bestiary import BANDIT, WYRM
from tests.encounter.table import Table


def test_a_stat_block_is_stored_once_for_all_copies_its_lair_and_the_history():
    save = saves.Save(Table("A").bring(WYRM, 8).bring(BANDIT).bring(WYRM, 2).fight)
    for event in (events.AddLair(of=2), events.Start(), events.Remove(2), events.Use(3, 0)):
        save = save.then(apply(save.fight, event), "step")
    assert saves.dumps(save).count("smell of cinders") == 1


def test_it_goes_with_its_last_creature_and_undo_brings_it_back():
    fight = Table("A").bring(WYRM).bring(BANDIT).fight
    save = saves.Save(fight).then(apply(fight, events.Remove(2)), "removal")
    assert [each.block for each in save.fight.stat_blocks] == [BANDIT]
    assert saves.loads(saves.dumps(save)).undo().fight == fight


def test_another_book_reads_it_afresh():
    table = Table("A").bring(WYRM).hit("Wyrm", 20)
    assert table["Wyrm"].sheet.speed == 8
    sheet = table.do(events.Configure(Book.HOUSE))["Wyrm"].sheet
    assert (sheet.speed, sheet.hp, sheet.bonus("constitution")) == (40, 100, 7)
