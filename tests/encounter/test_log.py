"""The log of a fight."""

from tableside.encounter import events, log, saves
from tableside.encounter.events import Affect, Change, Kind, Move, Target
from tableside.encounter.machine import apply
from tests.encounter.table import Table

CUT = events.HitPoints(2, Change.DAMAGE, 3)


def played(*happenings, lines="A roll 15 / B hp 900 roll 5"):
    save = saves.Save(Table(lines).start().fight)
    for event in happenings:
        save = save.then(apply(save.fight, event), "step")
    return save


def test_it_says_when_and_what_with_the_working():
    assert played(CUT, Move(Kind.END), events.Afflict(1, "prone")).log == (
        ("Round 1 · A", "B takes 3 damage.", ("HP: 900 → 897.",)),
        ("Round 1 · B", "A: Prone.", ()),
    )


def test_undo_takes_its_entry_out_and_redo_puts_it_back_after_reopening():
    save, lengths = played(CUT, Move(Kind.END), CUT), []
    whole = save.log
    for step in [saves.Save.undo] * 3 + [saves.Save.redo] * 3:
        save = step(saves.loads(saves.dumps(save)))
        lengths.append(len(save.log))
    assert (lengths, save.log) == ([1, 1, 0, 1, 1, 2], whole)


def test_the_same_thing_twice_is_two_entries_and_two_steps():
    nothing = Affect((Target(2, saved=True),), "5", on_save="nothing")
    save = played(nothing, nothing)
    assert (len(save.log), len(save.undo().log), len(save.undo().undo().log)) == (2, 1, 0)


def test_the_oldest_entries_make_way():
    entries = played(*[CUT] * 205).log
    assert (len(entries), entries[0].working) == (200, ("HP: 885 → 882.",))


def test_long_entries_make_way_sooner():
    blast = Affect(tuple(map(Target, range(1, 101))), "1")
    entries = played(*[blast] * 25, lines="Rat x100 hp 900").log
    sizes = [len(entry.text) + sum(map(len, entry.working)) for entry in entries]
    assert log.MOST_CHARACTERS - sizes[0] < sum(sizes[:-1]) <= log.MOST_CHARACTERS
