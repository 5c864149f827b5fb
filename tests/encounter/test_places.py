"""Where a latecomer, a corrected roll or a change of sides puts a creature in the order."""

import pytest

from tableside.books.house.rules import Rules as HouseRules
from tableside.books.house.surprise import SURPRISED_TURN
from tableside.core.rulings import DEFAULT_READINGS
from tableside.encounter import events, rolls
from tableside.encounter.events import Kind
from tableside.encounter.rounds import tray_users
from tableside.encounter.state import Book, RefusedError
from tests.encounter.table import Table

FOUR = "A roll 18 / B roll 15 / C roll 15 / D roll 5"


def test_a_saved_turn_stays_last_when_someone_joins():
    table = Table(FOUR, book=Book.BEHIN_BATEAN).start().move(Kind.SAVE_TURN).add("E roll 10")
    assert table.play(10) == "B C E D A A B C E D"


@pytest.mark.parametrize(
    ("book", "first", "tying"),
    [(Book.SATORA, "roll 20", "roll 12"), (Book.PEN_AND_DAGGER, "major", "normal")],
)
def test_a_late_hero_goes_before_the_foes_that_it_ties_with(book, first, tying):
    table = Table(f"A {first} / F, foes, {tying} / G, foes, {tying}", book=book).start()
    assert table.add(f"Late, {tying}").play(4) == "A Late F G"


def test_a_hero_who_ties_with_the_acting_foe_still_acts_in_this_round():
    table = Table("F roll 12 foes / G roll 12 foes").start().add("Late roll 12")
    assert table.play(4) == "F Late G Late"


def test_a_late_tie_follows_quickest_acting():
    table = Table("A roll 20 / B +1 roll 11", ties="quickest").start().add("F +4 roll 8 foes")
    assert table.play(3) == "A F B"


def test_a_turn_moved_by_hand_does_not_drag_a_latecomer_with_it():
    table = Table(FOUR).start()
    for _ in range(3):
        table.do(events.Reorder("1.0", later=True))
    assert table.add("E roll 10").order == "B C E D A"


def test_a_roll_can_be_corrected_during_the_round():
    table = Table(FOUR).start().end().do(events.EnterRoll(4, (19,)))
    assert (table.order, table.acting) == ("D A B C", "B")
    assert table.play(5) == "B D C D A"
    assert table.edit("C", modifier=9).order == "C D A B"


def test_a_corrected_roll_gives_the_extra_turn_that_it_earns():
    table = Table("A roll 9 / B roll 8", "turning").start().do(events.EnterRoll(2, (15,)))
    assert table.order == "B A B"


@pytest.mark.parametrize(
    ("flag", "options"), [("prepared", {}), ("surprised", {"surprise": "disadvantage"})]
)
def test_a_second_die_that_becomes_due_is_rolled_and_the_first_is_kept(flag, options):
    table = Table("A", **options).do(events.Roll(1))
    (first,) = table["A"].rolls
    assert rolls.yet_to_roll(table.edit("A", **{flag: True}).fight) == [1]
    assert (table.start()["A"].rolls[0], len(table["A"].rolls)) == (first, 2)


def test_rolling_again_leaves_real_dice_alone():
    table, seen = Table("A roll 7 / B"), set()
    for seed in range(10):
        seen.add(table.do(events.Roll(seed))["B"].rolls)
        assert table["A"].rolls == (7,)
    assert len(seen) > 1


@pytest.mark.parametrize("heading", ["The Party:", "Player Characters:", "## Our heroes"])
def test_other_names_for_the_party_are_the_party(heading):
    assert Table(f"Foes: / Orc / {heading} / Ada").do(events.Finish()).names == "Ada"


def test_several_change_sides_at_once_during_a_fight():
    table = Table("A roll 9 / F roll 8 foes / G roll 7 foes").start()
    assert table.do(events.Edit((2, 3), {"side": "party"})).order == "A F G"
    assert table.do(events.Finish()).names == "A F G"


def test_under_reflective_a_change_of_sides_moves_a_creature_to_or_from_the_tray():
    table = Table("A roll 9 / B roll 5 / F roll 7 foes", "reflective").start()
    assert table.edit("F", side="Allies").order == "A F B"
    assert (table.edit("A", side="Foes").order, table.acting) == ("F B", "F")


def test_under_reflective_surprised_foes_wait_and_an_ally_is_no_foe():
    table = Table("A roll 9 / N roll 5 allies / F, foes, surprised", "reflective").start()
    assert not table.move(Kind.SPEND, act="action").moves(Kind.GM_SPEND)
    assert table.play(2) == "A N"
    assert [each.name for each in tray_users(table.fight)] == ["F"]
    assert table.move(Kind.SPEND, act="action").moves(Kind.GM_SPEND)


@pytest.mark.parametrize(("typed", "score"), [("18", 14), ("8", 9), ("+8", 18), ("3", 13)])
def test_strategic_reads_a_pasted_score_as_a_score(typed, score):
    table = Table(f"Name\tInt / A\t{typed}", "passive strategic").start()
    assert table.fight.turns[0].score == score


def test_under_the_house_rules_a_table_can_have_the_surprised_lose_their_turn():
    rules = HouseRules(readings=DEFAULT_READINGS.choosing(SURPRISED_TURN, "lose-turn"))
    table = Table("A, surprised / B roll 5", book=Book.HOUSE).do(events.EnterRoll(1, (15, 12)))
    assert table.do(events.Configure(Book.HOUSE, rules)).start().play(3) == "B A B"


def test_in_block_combat_the_gm_sets_the_order():
    table = Table("A / B / F, foes", book=Book.BLOCKS).do(events.Reorder("3.0", later=False))
    assert table.start().add("Late").play(5) == "A F B Late A"
    with pytest.raises(RefusedError, match="does not make that roll"):
        table.do(events.EnterRoll(1, (5,)))
