"""What a fight does to a creature's sheet: hit points, levels and lasting effects."""

import pytest

from tableside.books.behin_batean.healing import SURGE_WAKES
from tableside.books.satora.rules import Rules as SatoraRules
from tableside.core.rulings import DEFAULT_READINGS
from tableside.encounter import events, saves
from tableside.encounter.events import Afflict, Change
from tableside.encounter.state import Book, Combatant
from tableside.forms.records import form_of
from tableside.storage.codec import decode, encode
from tests.encounter.table import Table


def given(table, name, times):
    for _ in range(times):
        table.do(Afflict(1, name))
    return table


def test_a_corrected_maximum_neither_hurts_nor_heals():
    assert Table("A hp 20/40").edit("A", max_hp=20)["A"].hp == 20
    assert Table("A hp 20").edit("A", max_hp=25).edit("A", max_hp=20)["A"].hp == 20
    table = Table("A").hit("A", 5)
    for maximum in range(1, 8):
        table.edit("A", max_hp=maximum)
    assert table["A"].hp == 2


@pytest.mark.parametrize(("book", "name"), [(Book.SATORA, "exhausted"), (Book.HOUSE, "bleeding")])
def test_only_the_timed_level_ends(book, name):
    table = given(Table("A", book=book).start(), name, 2).do(Afflict(1, name, 1))
    assert table["A"].sheet.level_of(name) == 3
    assert table.end()["A"].sheet.level_of(name) == 2
    assert f"{name.capitalize()} falls to 2 on A." in table.fight.news


@pytest.mark.parametrize(
    ("book", "name", "highest", "hp"),
    [
        (Book.SATORA, "exhausted", 7, 0),
        (Book.SATORA, "stressed", 7, 0),
        (Book.SATORA, "corroded", 7, 30),
        (Book.HOUSE, "exhaustion", 6, 0),
        (Book.HOUSE, "intoxicated", 2, 30),
    ],
)
def test_levels_stop_at_the_last_with_what_it_does(book, name, highest, hp):
    table = given(Table("A hp 30", book=book), name, highest - 1)
    assert table["A"].hp == (15 if name == "exhausted" else 30), "level 4 halves the maximum"
    assert (given(table, name, 5)["A"].sheet.level_of(name), table["A"].hp) == (highest, hp)


def test_stressed_sanity_gives_madness_in_place_of_the_last_level():
    table = Table("A hp 30").do(events.Configure(Book.SATORA, SatoraRules(stressed_sanity=True)))
    assert (given(table, "stressed", 7)["A"].sheet.level_of("stressed"), table["A"].hp) == (6, 30)
    assert "Madness" in table.fight.news[0]


def test_a_duration_can_be_given_after_the_condition():
    after = Table("A").start().do(Afflict(1, "poisoned")).do(events.Retime(1, 2))
    assert after["A"].sheet == Table("A").start().do(Afflict(1, "poisoned", 2))["A"].sheet


def test_a_tap_on_another_book_loses_nothing():
    table = Table("A +2 int +3 prof 4 hp 9/12 roll 7 surprised / F, foes, major", "turning")
    before = given(table, "exhausted", 2).fight
    for book in (*list(Book)[1:], Book.SATORA):
        assert saves.loads(saves.dumps(saves.Save(table.fight))).fight == table.fight
        table.do(events.Configure(book))
    assert (table.fight.combatants, table.fight.rules) == (before.combatants, before.rules)
    assert table.do(events.Configure(Book.HOUSE)).fight.news == (
        "Conditions are kept (Exhausted), but House has its own.",
    )


def test_a_sheet_that_another_book_cannot_hold_is_told_of():
    hero = Combatant.of(Book.SATORA.combat.sheet(name="Bo", dexterity=16))
    table = Table("A").do(events.Add(((hero,),)))
    assert table["Bo"].modifier == 3
    assert "sheet of Bo does not fit" in table.do(events.Configure(Book.BLOCKS)).fight.news[0]


def test_an_effect_that_outlasts_the_fight_is_kept_and_a_short_one_is_told_of():
    table = Table("A").start().do(Afflict(1, "Bless", 100)).do(Afflict(1, "prone", 1))
    assert table.do(events.Finish()).fight.news == (
        "Prone ends on A.",
        "Bless stays on A for 100 more rounds.",
    )
    table.start().play(99)
    assert table["A"].sheet.has("Bless")
    assert not table.end()["A"].sheet.effects


@pytest.mark.parametrize(("reading", "hp"), [(SURGE_WAKES.reading, 1), ("from-zero", 5)])
def test_behin_batean_heals_the_unconscious_as_the_table_reads_it(reading, hp):
    rules = Book.BEHIN_BATEAN.combat.rules(readings=DEFAULT_READINGS.choosing(SURGE_WAKES, reading))
    table = Table("A hp 10").do(events.Configure(Book.BEHIN_BATEAN, rules)).hit("A", 14)
    assert table.hit("A", 5, Change.HEAL)["A"].hp == hp


@pytest.mark.parametrize("book", Book)
def test_every_field_of_a_sheet_and_of_rules_is_optional_and_can_be_stored(book):
    for record in (book.combat.sheet, book.combat.rules):
        picked = {
            name: parameter.read([list(parameter.field.labels)[-1]])
            for name, parameter in form_of(record).items()
            if hasattr(parameter.field, "labels")
        }
        assert encode(record()) == {}
        assert decode(record, encode(record(**picked))) == record(**picked)
