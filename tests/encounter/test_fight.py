"""What happens in any fight, including the faults that other trackers are known for."""

import pytest

from tableside.encounter import events
from tableside.encounter.events import Afflict, Change, Lasts
from tableside.encounter.state import Phase, RefusedError
from tests.encounter.table import Table

ABC = "A roll 15 / B roll 15 / C roll 10"


def test_tied_turns_both_come_and_can_be_swapped():
    assert Table(ABC).start().end().acting == "B"
    assert Table(ABC).start().do(events.Reorder("1.0", later=True)).play(6) == "B A C B A C"


def test_reordering_skips_nobody():
    table = Table(ABC).start().end().do(events.Reorder("3.0", later=False))
    assert table.play(5) == "B C A C B"


def test_removing_the_last_on_its_turn_starts_the_next_round():
    table = Table(ABC).start().end().end().do(events.Remove(3))
    assert (table.acting, table.fight.round) == ("A", 2)


def test_removing_another_keeps_the_turn():
    assert Table(ABC).start().end().do(events.Remove(1)).acting == "B"


def test_namesakes_are_numbered_and_never_renumbered():
    table = Table("Goblin").add("Goblin").add("Goblin").do(events.Remove(2)).add("Goblin x2")
    assert [each.name[-1] for each in table.fight.combatants] == list("1345")


def test_a_pack_shares_a_roll_until_one_is_changed():
    table = Table("Goblin x3").do(events.EnterRoll(1, (7,))).do(events.EnterRoll(3, (9,)))
    table.do(events.EnterRoll(1, (8,)))
    assert [each.rolls for each in table.fight.combatants] == [(8,), (8,), (9,)]


def test_rolling_keeps_what_was_typed():
    table = Table("A roll 7 / Goblin x3").do(events.Roll(5))
    assert table["A"].rolls == (7,)
    assert table["Goblin 1"].rolls == table["Goblin 3"].rolls != ()


def test_a_latecomer_acts_this_round_only_if_its_count_is_to_come():
    table = Table(ABC).start().end().add("Early roll 20 / Late roll 12")
    assert table.play(4) == "B Late C Early"


def test_fallen_foes_are_passed_over_and_fallen_players_are_not():
    table = Table("A roll 15 hp 5 / F roll 12 hp 5 foes / B roll 3").start().hit("F", 9).hit("A", 5)
    assert table.end().acting == "B"
    assert table.hit("F", 2, Change.HEAL).play(3) == "B A F"
    assert table["F"].hp == 2


def test_temporary_hit_points_go_first_and_healing_stops_at_the_maximum():
    table = Table("A hp 10").hit("A", 3, Change.TEMPORARY).hit("A", 5)
    assert (table["A"].hp, table["A"].temporary_hp) == (8, 0)
    assert table.hit("A", 99, Change.HEAL)["A"].hp == 10


@pytest.mark.parametrize(
    ("who", "lasts", "turns"),
    [
        ("B", Lasts.TURN_START, 1),
        ("B", Lasts.TURN_END, 2),
        ("A", Lasts.TURN_START, 3),
        ("A", Lasts.TURN_END, 4),
        ("C", 1, 3),
        ("C", 2, 6),
    ],
)
def test_an_effect_given_on_the_first_turn_ends_on_time(who, lasts, turns):
    table = Table(ABC).start()
    table.do(Afflict(table[who].id, "Prone", lasts)).play(turns - 1)
    assert table[who].effect("prone")
    assert not table.end()[who].effects
    assert table.fight.news == (f"Prone ends on {who}.",)


def test_an_effect_still_ends_when_the_turn_it_counts_by_is_removed():
    table = Table(ABC).start().do(Afflict(3, "Bless", 1)).do(events.Remove(1))
    table.play(4)
    assert not table["C"].effects


def test_levels_add_up():
    table = Table("A").do(Afflict(1, "exhausted")).do(Afflict(1, "exhausted"))
    assert table["A"].effect("exhausted").level == 2
    assert table.do(events.Relieve(1, "exhausted", one_level=True))["A"].effects[0].level == 1


def test_the_party_is_kept_for_the_next_fight():
    table = Table("A +3 hp 10 surprised / F +1 foes", "turning").start().hit("A", 4)
    table.do(events.Finish())
    (kept,) = table.fight.combatants
    assert (kept.name, kept.modifier, kept.hp, kept.rolls, kept.surprised) == ("A", 3, 6, (), False)
    assert (table.fight.phase, table.fight.options.variants) == (Phase.SETUP, ("turning",))
    assert table.do(events.Rest())["A"].hp == 10


def test_the_limit_counts_those_already_in():
    with pytest.raises(RefusedError, match="at most 200"):
        Table("Rat x200").add("Cat")
