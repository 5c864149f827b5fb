"""Each variant, played as its rule describes."""

from dataclasses import replace

import pytest

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.books.satora.initiative.costs import Act
from tableside.books.satora.initiative.rulings import POINTS_ORDER
from tableside.core.rulings import DEFAULT_READINGS
from tableside.encounter import events
from tableside.encounter.events import Change, Kind
from tableside.encounter.state import Book, Phase, RefusedError
from tests.encounter.table import Table

ABC = "A roll 15 / B roll 12 / C roll 5"
SIDES = "A roll 15 / B roll 3 / C roll 2 / F roll 9 foes / G roll 20 foes"


def test_a_forbidden_mix_is_refused():
    with pytest.raises(RefusedError, match="cannot be combined"):
        Table(ABC, "d4 passive")


def test_the_small_die_limits_typed_and_rolled_dice():
    table = Table("A / B / C / D / E / F", "d4").do(events.Roll(1))
    assert {each.rolls[0] for each in table.fight.combatants} <= {1, 2, 3, 4}
    with pytest.raises(RefusedError, match="d4 cannot show 5"):
        table.do(events.EnterRoll(1, (5,)))


def test_passive_and_strategic_need_no_roll():
    table = Table("A +5 int +0 / B +0 int +3", "passive strategic").start()
    assert [turn.score for turn in table.fight.turns] == [13, 10]
    assert table.acting == "B"


def test_the_surprised_lose_only_the_first_round():
    assert Table("A roll 15 surprised / B roll 12").start().play(3) == "B A B"


def test_when_all_are_surprised_the_round_waits_for_the_gm():
    table = Table("A, surprised").start()
    assert table.acting is None
    assert table.move(Kind.NEXT_ROUND).acting == "A"


def test_hidden_gives_advantage_on_initiative():
    table = Table("A").do(events.Afflict(1, "hidden")).do(events.EnterRoll(1, (3, 17))).start()
    assert table.fight.turns[0].score == 17


def test_heroic_speed_and_outpacing():
    table = Table(
        "A +9 roll 19 / B roll 20 / F roll 18 foes", critical="heroic-speed", outpacing=True
    )
    assert table.start().play(5) == "B A B A F"


def test_continuous_asks_for_new_rolls_each_round():
    table = Table("A roll 15 / B roll 12", "continuous").start().end().end()
    assert (table.fight.phase, table["A"].rolls) == (Phase.ROLLING, ())
    table.do(events.EnterRoll(1, (2,))).do(events.EnterRoll(2, (9,))).start()
    assert (table.fight.round, table.play(2)) == (2, "B A")


def test_turning():
    assert Table("A roll 19 / B roll 10", "turning").start().play(4) == "A B A A"


def test_dropping_lowers_the_score_once_and_for_good():
    table = Table(ABC, "dropping").start().move(Kind.DROP, amount=8).end()
    assert (table.acting, table.moves(Kind.DROP)) == ("A", [])
    assert table.play(2) == "A C"
    assert not table.moves(Kind.DROP)
    assert table.play(3) == "B A C"


def test_dropping_must_go_down():
    with pytest.raises(RefusedError, match="to 14"):
        Table(ABC, "dropping").start().move(Kind.DROP, amount=15)


def test_dropping_recounts_the_extra_turn():
    table = Table("A roll 19 / B roll 5", "dropping turning").start().move(Kind.DROP, amount=12)
    assert [turn.score for turn in table.fight.turns] == [12, 5, 2]


def test_dropping_out_and_returning_lasts_one_round():
    table = Table(ABC, "dropping", drop_out=True).start().move(Kind.DROP_OUT)
    assert table.move(Kind.RETURN, "A").play(5) == "A C A B C"


def test_one_who_never_returns_is_back_next_round():
    table = Table(ABC, "dropping", drop_out=True).start().move(Kind.DROP_OUT)
    assert table.play(3) == "B C A"


def test_concurrent_returns_to_the_first_unfinished_turn():
    table = Table(f"{ABC} / F roll 1 foes", "concurrent").start()
    assert table.offered(Kind.RENOUNCE) == "B C"
    assert table.move(Kind.RENOUNCE, "C").play(4) == "C A B F"


def test_the_gm_splits_a_concurrent_turn_and_the_group_may_pick_its_first():
    table = Table(ABC, "concurrent", free_order=True).start().do(events.Share("3.0", False))
    assert (table.acting, table.offered(Kind.PICK)) == (None, "A B")
    assert table.move(Kind.PICK, "B").play(3) == "B A C"


def test_dynamic_passes_by_choice_and_the_last_cannot_pick_itself():
    table = Table("A / B / C", "dynamic").edit("B", starter=True).start()
    assert (table.acting, table.offered(Kind.PICK)) == ("B", "A C")
    assert table.move(Kind.PICK, "C").play(2) == "C A"
    assert (table.fight.round, table.offered(Kind.PICK)) == (2, "B C")


def test_only_one_hurt_this_turn_who_has_not_acted_may_steal():
    table = (
        Table(f"{ABC} / D roll 2 / E roll 1", "dynamic").start().hit("A", 1).hit("C", 1).hit("D", 1)
    )
    assert table.offered(Kind.STEAL) == "C D"
    assert table.move(Kind.STEAL, "C").offered(Kind.STEAL) == ""


def test_interrupting_costs_inspiration():
    table = Table(ABC, "interrupting").start()
    assert table.offered(Kind.INTERRUPT) == "C"
    assert table.move(Kind.INTERRUPT, "C").play(2) == "C B"
    assert (table.acting, table["C"].points, table.offered(Kind.INTERRUPT)) == ("A", 0, "")


def test_the_gm_interrupts_once_a_round():
    lines = "A +2 roll 15 / B -1 roll 12 / F roll 3 foes / G roll 2 foes"
    table = Table(lines, "interrupting", interruption_points=True, gm_points="players").start()
    assert (table["A"].points, table["B"].points, table.fight.gm_points) == (2, 0, 2)
    assert table.move(Kind.INTERRUPT, "G").offered(Kind.INTERRUPT) == ""
    assert table.play(3) == "G B F"
    assert (table.fight.gm_points, table.offered(Kind.INTERRUPT)) == (1, "F G")


def test_inspiration_kept_from_an_earlier_fight_is_not_interruption_points():
    table = Table("A +3", "interrupting").start().do(events.Finish())
    options = replace(table.fight.options, interruption_points=True)
    assert table.do(events.Configure(Book.SATORA, options)).start()["A"].points == 3


def test_after_a_spend_play_passes_on_until_the_others_have_ended():
    table = Table("A roll 20 / B roll 5", "points").start().move(Kind.SPEND, act=Act.ACTION)
    assert (table.acting, table.fight.by_key["1.0"].score) == ("B", 17)
    assert table.end().move(Kind.SPEND, act=Act.BONUS_ACTION).acting == "A"


def test_points_can_go_to_the_highest_score_and_return_each_round():
    readings = DEFAULT_READINGS.choosing(POINTS_ORDER, "highest-acts")
    table = Table("A roll 15 / B roll 12", "points", itemised=True, readings=readings).start()
    assert table.move(Kind.SPEND, act=Act.MOVE, amount=4).acting == "A"
    assert table.move(Kind.SPEND, act=Act.RANGED_ATTACK).acting == "B"
    table.end().move(Kind.SPEND, act=Act.BONUS_ACTION)
    assert table.fight.acting.score == 7
    assert {move.act for move in table.moves(Kind.SPEND)} == {Act.MOVE, Act.INTERACTION}
    assert table.end().fight.acting.score == 15


def test_at_zero_points_acting_is_free():
    table = Table("A roll 2", "points", unrestricted=True).start()
    table.move(Kind.SPEND, act=Act.ACTION).move(Kind.SPEND, act=Act.ACTION)
    assert (table.acting, table.fight.acting.score) == ("A", 0)


def test_reflective_tokens_fill_the_tray_for_the_gm():
    table = Table("A roll 15 / B roll 12 / F, foes", "reflective").start()
    assert (len(table.fight.turns), table.fight.tray, table.moves(Kind.GM_SPEND)) == (2, 3, [])
    table.move(Kind.SPEND, act=Act.ACTION).move(Kind.GM_SPEND, act=Act.BONUS_ACTION)
    assert (table.acting, table.fight.tray) == ("A", 4)
    assert table.move(Kind.DELAY).move(Kind.DELAY).acting == "A"
    for act in (Act.MOVE, Act.INTERACTION, Act.BONUS_ACTION):
        table.move(Kind.SPEND, act=act)
    assert table.acting == "B"
    assert (table.end().acting, table.fight.round, table.fight.tray) == (None, 1, 8)
    table.move(Kind.NEXT_ROUND)
    assert (table.acting, table.fight.acting.tokens_spent, table.fight.tray) == ("A", 0, 3)


def test_a_foe_who_started_a_reflective_fight_acts_at_once():
    table = Table("A / F, foes", "reflective").edit("F", starter=True).start()
    assert table.move(Kind.GM_SPEND, act=Act.ACTION).fight.tray == 0


def test_tactical_sides_act_together_on_their_leaders_roll():
    table = Table(SIDES, "tactical").start()
    assert table.offered(Kind.PICK) == "A B C"
    table.move(Kind.PICK, "C").move(Kind.PICK, "A").end()
    assert (table.acting, table.offered(Kind.PICK)) == ("B", "F G")


def test_tactical_sides_can_alternate():
    table = Table(SIDES, "tactical", alternate=True).start().move(Kind.PICK, "B")
    assert table.offered(Kind.PICK) == "F G"
    assert table.move(Kind.PICK, "G").move(Kind.PICK, "C").play(3) == "C F A"


def test_a_latecomer_joins_its_sides_count():
    table = Table(SIDES, "tactical").start().add("H roll 20 foes")
    assert table.fight.by_key[f"{table['H'].id}.0"].score == 9


def test_house_surprise_and_natural_twenty():
    table = Table("A, surprised / B, surprised / C roll 20", book=Book.HOUSE)
    table.do(events.EnterRoll(1, (20, 4))).do(events.EnterRoll(2, (20, 20))).start()
    assert [turn.score for turn in table.fight.turns] == [20, 20, 4]
    assert "not Surprised" in table["B"].note
    assert "Advantage" in table["C"].note
    assert table.play(3) == "B C A"


def test_house_bleed_ticks_as_each_turn_starts_until_magic_heals_it():
    table = Table("A roll 15 / B roll 5 hp 30", book=Book.HOUSE).start()
    table.hit("B", 2, Change.TEMPORARY).hit("B", 6, Change.BLEED)
    assert (table["B"].hp, table.end()["B"].hp) == (26, 20)
    assert table.fight.news == ("B bleeds for 6. Medicine DC 11.",)
    assert table.hit("B", 1, Change.HEAL).end().end()["B"].hp == 15
    assert table.hit("B", 1, Change.MAGIC).end().end()["B"].hp == 16


def test_pen_and_dagger_orders_by_level_each_round():
    table = Table("M, foes / N, foes, major / A, normal / B, limited", book=Book.PEN_AND_DAGGER)
    assert table.start().play(4) == "N A M B"
    with pytest.raises(RefusedError, match="A and B"):
        table.start()
    table.edit("A", level=SuccessLevel.FAILURE).edit("B", level=SuccessLevel.MAJOR)
    assert table.start().play(4) == "B N M A"


def test_behin_batean_ambush_and_saved_turn():
    table = Table(ABC, book=Book.BEHIN_BATEAN).edit("C", ambusher=True).start()
    assert (table.fight.round, table.play(1), table.fight.round) == (0, "C", 1)
    assert table.move(Kind.SAVE_TURN).play(6) == "B C A A B C"
