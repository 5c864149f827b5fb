"""Typed damage on its way through each book's defenses."""

import pytest

from tableside.core.harm import Harm, Hit
from tableside.core.prompts import Answer
from tableside.encounter import events
from tableside.encounter.events import Change
from tableside.encounter.state import Book, RefusedError
from tests.encounter.bestiary import FIFTH_EDITION, WYRM
from tests.encounter.table import Table


@pytest.mark.parametrize("book", FIFTH_EDITION)
@pytest.mark.parametrize(
    ("kind", "limited", "taken"),
    [
        ("fire", False, 0),
        ("cold", False, 7),
        ("thunder", False, 30),
        ("acid", False, 15),
        ("", False, 15),
        ("slashing", False, 15),
        ("slashing", True, 7),
    ],
)
def test_a_stat_block_brings_its_defenses(book, kind, limited, taken):
    table = Table("A", book=book).bring(WYRM).strike("Wyrm", 15, kind, limited)
    assert table["Wyrm"].hp == 120 - taken


@pytest.mark.parametrize("book", FIFTH_EDITION)
def test_resistance_comes_before_temporary_hit_points_and_the_working_says_so(book):
    table = Table("A", book=book).bring(WYRM).hit("Wyrm", 4, Change.TEMPORARY)
    table.strike("Wyrm", 21, "cold")
    assert table.fight.told == "Wyrm takes 10 of 21 cold."
    assert table.fight.working == (
        "21 cold → Resistance: 10.",
        "Temporary HP absorb 4 of 10.",
        "HP: 120 → 114.",
    )


@pytest.mark.parametrize("book", FIFTH_EDITION)
def test_the_petrified_resist_every_type_but_only_once(book):
    table = Table("A", book=book).bring(WYRM).give("Wyrm", "petrified")
    assert table.strike("Wyrm", 20, "acid").strike("Wyrm", 20, "cold")["Wyrm"].hp == 100


@pytest.mark.parametrize(
    ("condition", "kind"), [("branded", "necrotic"), ("chilled", "fire"), ("corroded", "poison")]
)
def test_satora_mitigates_by_the_proficiency_bonus(condition, kind):
    table = Table("A hp 50").sheet("A", proficiency=3).give("A", condition)
    assert table.strike("A", 10, kind)["A"].hp == 43
    assert table.strike("A", 10, "force")["A"].hp == 33


@pytest.mark.parametrize(
    ("level", "damage", "lost"),
    [(1, 2, 0), (1, 3, 1), (1, 8, 1), (1, 9, 2), (1, 15, 2), (1, 16, 3), (3, 4, 0), (3, 17, 2)],
)
def test_an_attack_has_to_exceed_a_toughness_threshold(level, damage, lost):
    table = Table("A hp 10").rule(toughness=True).edit("A", hit_die="d10", character_level=level)
    assert table.strike("A", damage, attack=True)["A"].hp == 10 - lost


@pytest.mark.parametrize(("toughness", "attack"), [(True, False), (False, True)])
def test_thresholds_need_the_variant_and_an_attack(toughness, attack):
    table = Table("A hp 10").rule(toughness=toughness).edit("A", hit_die="d10")
    assert table.strike("A", 9, attack=attack)["A"].hp == 1


def test_decaying_halves_healing():
    table = Table("A hp 30").hit("A", 20).give("A", "decaying")
    assert table.hit("A", 9, Change.HEAL)["A"].hp == 14


@pytest.mark.parametrize(("kind", "taken"), [("slashing", 4), ("fire", 11), ("true", 11)])
def test_house_reduction_is_against_physical_damage(kind, taken):
    table = Table("A hp 30", book=Book.HOUSE).edit("A", reduction=3, resistance=True)
    assert table.strike("A", 11, kind)["A"].hp == 30 - taken


def test_nothing_lessens_true_damage():
    table = Table("A hp 30", book=Book.HOUSE).give("A", "petrified")
    assert table.strike("A", 11, "true", halved=True)["A"].hp == 19


def bleeding(lines="A hp 30 roll 5 / B roll 15", stacks=4):
    return Table(lines, book=Book.HOUSE).start().strike("A", stacks, "bleed")


def test_bleed_stacks_add_up_and_hurt_as_each_turn_starts():
    table = bleeding().strike("A", 2, "bleed").end()
    assert (table["A"].hp, table["A"].sheet.level_of("bleeding")) == (18, 6)
    assert table.fight.news == ("A bleeds for 6. Medicine DC 11.",)
    assert table.end().end()["A"].hp == 12


def test_only_magic_or_a_cure_stops_bleeding():
    assert bleeding().hit("A", 1, Change.HEAL).held("A") == "bleeding"
    assert not bleeding().hit("A", 1, Change.MAGIC).held("A")
    cured = bleeding().end().answer(Answer.STOP)
    assert (cured.held("A"), cured["A"].hp) == ("", 22)


def test_temporary_hit_points_and_having_no_blood_prevent_bleeding():
    table = Table("A hp 30 / B hp 30", book=Book.HOUSE).edit("B", bloodless=True)
    table.hit("A", 5, Change.TEMPORARY).strike("A", 5, "bleed").strike("B", 5, "bleed")
    assert [(table.held(name), table[name].hp) for name in "AB"] == [("", 30), ("", 30)]


def test_a_turn_of_bleeding_can_be_taken_back():
    table = bleeding().hit("A", 1, Change.TEMPORARY).end().answer(Answer.WAIVE)
    assert (table["A"].hp, table["A"].temporary_hp, table.held("A")) == (26, 1, "bleeding")


def test_taking_bleeding_back_leaves_the_stable_stable():
    table = bleeding().hit("A", 26).do(events.Remedy(1, "first-aid")).end()
    assert table.states("A") == ("Dying: 0 passed, 1 failed",)
    assert table.answer(Answer.WAIVE).states("A") == ("Stable",)


@pytest.mark.parametrize(
    ("kind", "circumstances", "taken"),
    [
        ("slashing", {}, 6),
        ("slashing", {"critical": True}, 9),
        ("slashing", {"undefended": True}, 9),
        ("", {}, 9),
    ],
)
def test_pen_and_dagger_armor_needs_a_defense_and_an_ordinary_hit(kind, circumstances, taken):
    table = Table("A hp 20", book=Book.PEN_AND_DAGGER).edit("A", reduction=3)
    assert table.strike("A", 9, kind, **circumstances)["A"].hp == 20 - taken


def test_pen_and_dagger_armor_counts_once_and_in_full():
    table = Table("A hp 20", book=Book.PEN_AND_DAGGER).edit("A", reduction=3)
    table.do(events.Strike(1, Hit((Harm(1, "slashing"), Harm(6, "piercing"), Harm(2)))))
    assert table["A"].hp == 14


def test_bracing_takes_1_off_attacks_alone_until_the_next_turn_starts():
    table = Table("A hp 32 ac 11 / B", book=Book.BLOCKS).start().give("A", "braced").end()
    assert table.bearing("A").armor == 12
    assert table.strike("A", 5, attack=True).strike("A", 5)["A"].hp == 23
    assert table.end().bearing("A").armor == 11


@pytest.mark.parametrize("book", Book)
def test_a_raised_maximum_comes_and_goes_without_damage(book):
    table = Table("A hp 20", book=book).give("A", "concentrating").give("A", "Aid", raises=5)
    assert (table["A"].hp, table["A"].max_hp) == (25, 25)
    table.do(events.Relieve(1, "Aid"))
    assert (table["A"].hp, table["A"].max_hp, table.asked, table.fight.hurt) == (20, 20, "", ())


def test_a_raised_maximum_that_runs_out_keeps_the_hit_points_that_fit():
    table = Table("A hp 20").start().give("A", "Aid", 1, raises=5).hit("A", 8).end()
    assert (table["A"].hp, table["A"].max_hp) == (17, 20)


@pytest.mark.parametrize(("amount", "kind"), [(0, ""), (100_000, ""), (5, "bleed")])
def test_damage_that_the_book_cannot_mean_is_refused(amount, kind):
    with pytest.raises(RefusedError):
        Table("A hp 20").strike("A", amount, kind)
