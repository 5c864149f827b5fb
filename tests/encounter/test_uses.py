"""Legendary actions, recharges and other limited uses."""

import re

import pytest

from tableside.core.prompts import Answer
from tableside.creatures.stat_block import Feature, Section
from tableside.encounter import acts, events
from tableside.encounter.events import Affect, Lasts, Target
from tableside.encounter.state import RefusedError
from tests.encounter.bestiary import WYRM
from tests.encounter.table import Table

SHOUT = Feature(Section.ACTIONS, "Shout", uses=1)


def facing_the_wyrm(variants=""):
    return Table("A hp 90 roll 15", variants).bring(WYRM).start()


def use(table, title, name="Wyrm", back=False):
    return table.do(events.Use(table[name].id, table.act(name, title), back))


def is_open(table, title, name="Wyrm"):
    act = acts.act_at(table.fight, table[name].id, table.act(name, title))
    return acts.is_open(table.fight, table[name], act)


def legendary(table):
    return acts.legendary_left(table.fight, table["Wyrm"])


def test_three_legendary_actions_are_back_as_its_turn_starts():
    table = use(facing_the_wyrm(), "Thrash")
    assert (legendary(table), is_open(table, "Glare")) == (1, True)
    with pytest.raises(RefusedError, match="no use of Thrash"):
        use(table, "Thrash")
    assert legendary(table.end()) == 3


def test_the_gm_can_give_them_to_one_without_a_stat_block():
    table = Table("A roll 15 / Wyrm roll 5 foes").edit("Wyrm", legendary=3).start()
    assert legendary(use(use(table, "Legendary action"), "Legendary action")) == 1
    assert legendary(table.end()) == 3


def test_a_daily_use_comes_back_only_when_it_is_given_back():
    table = use(use(facing_the_wyrm(), "Stubborn"), "Stubborn")
    table.play(4)
    assert (is_open(table, "Stubborn"), table.asked) == (False, "")
    assert is_open(use(table, "Stubborn", back=True), "Stubborn")


def test_a_breath_is_spent_on_its_targets_and_asks_each_turn_until_it_recharges():
    table = facing_the_wyrm().end()
    table.do(Affect((Target(1),), "6d6 fire", by=2, act=table.act("Wyrm", "Breath")))
    assert not is_open(table.end().end().answer(Answer.FAIL), "Breath")
    assert is_open(table.end().end().answer(Answer.PASS), "Breath")
    assert not table.end().end().asked


def test_a_rolled_recharge_needs_5_or_6():
    found = set()
    for seed in range(40):
        table = use(facing_the_wyrm(), "Breath").end().answer(seed=seed)
        face = int(re.fullmatch(r"The d6 shows (\d)\.", table.fight.working[0])[1])
        found.add((face, is_open(table, "Breath")))
    assert found == {(face, face >= 5) for face in range(1, 7)}


def test_a_foe_who_acts_from_the_tray_has_the_round_for_its_turn():
    table = use(use(facing_the_wyrm("reflective"), "Thrash"), "Breath")
    table.give("Wyrm", "poisoned", Lasts.SAVE_ENDS).end().move(events.Kind.NEXT_ROUND)
    assert (legendary(table), table.asked) == (3, "recharge save-ends")


def test_a_pack_learns_together_and_spends_apart():
    table = use(Table("Orc x2 foes").do(events.Learn(1, SHOUT)), "Shout", "Orc 1")
    assert [is_open(table, "Shout", name) for name in ("Orc 1", "Orc 2")] == [False, True]


def test_a_forgotten_action_leaves_nothing_spent():
    table = use(Table("A").do(events.Learn(1, SHOUT)), "Shout", "A")
    assert is_open(table.do(events.Forget(1, "Shout")).do(events.Learn(1, SHOUT)), "Shout", "A")


def test_a_hero_s_uses_outlast_the_fight_and_return_with_a_rest():
    table = use(Table("A").do(events.Learn(1, SHOUT)).start(), "Shout", "A").do(events.Finish())
    assert not is_open(table, "Shout", "A")
    assert is_open(table.do(events.Rest()), "Shout", "A")
