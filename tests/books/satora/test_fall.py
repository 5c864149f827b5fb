from itertools import product
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.movement.calculators.fall import fall
from tableside.books.satora.movement.falling import Fall
from tableside.books.satora.setup.size import Size
from tests.books.satora.readings import under


@pytest.mark.parametrize(
    ("size", "die", "dice_by_paces"),
    [
        (Size.DIMINUTIVE, 1, {5: 0, 6: 1, 600: 50}),
        (Size.TINY, 1, {2: 1, 9: 4}),
        (Size.SMALL, 4, {2: 1}),
        (Size.MEDIUM, 6, {1: 0, 2: 1, 7: 3, 98: 49, 100: 50, 120: 50}),
        (Size.LARGE, 8, {2: 0, 3: 1, 20: 6}),
        (Size.HUGE, 10, {20: 5}),
        (Size.GARGANTUAN, 12, {4: 0, 5: 1, 300: 50}),
    ],
)
def test_dice_onto_ground(size, die, dice_by_paces):
    for paces, dice in dice_by_paces.items():
        values = fall(paces, size).values
        assert (values["dice"], values["die"]) == (dice, die)


def test_the_other_reading_takes_the_allowance_off_once():
    assert fall(20, Size.HUGE, allowance_once=True).values["dice"] == 9
    assert under(fall, "large-fallers=once", paces=20, size="huge").values["dice"] == 9


@pytest.mark.parametrize(("paces", "sink", "dice"), [(6, 2, 4), (7, 4, 5), (12, 4, 8)])
def test_deep_liquid_adds_the_sinking_and_halves(paces, sink, dice):
    values = fall(paces, liquid_depth=99).values
    assert (values["sink"], values["dice"], values["max"]) == (sink, dice, 3 * dice)


def test_shallow_liquid_halves_nothing():
    values = fall(12, liquid_depth=2).values
    assert (values["sink"], values["dice"], values["max"]) == (2, 7, 42)


@pytest.mark.parametrize(("paces", "depth", "dc"), [(10, 0, 25), (11, 0, None), (10, 9, 35)])
def test_break_fall_dc(paces, depth, dc):
    assert fall(paces, liquid_depth=depth).values["break_fall_dc"] == dc


@pytest.mark.parametrize(
    ("natural", "depth", "damage"), [(14, 0, 13), (15, 0, 6), (20, 0, 3), (19, 9, 6), (20, 9, 0)]
)
def test_a_rolled_attempt_to_break_a_fall(natural, depth, damage):
    result = fall(
        6, liquid_depth=depth, rolled=(13,), break_fall=True, modifier=0, check=(natural,)
    )
    assert result.values["damage"] == damage


def test_odds_match_every_way_the_dice_can_fall():
    taken = []
    for check, save, *dice in product(range(1, 21), range(1, 21), range(1, 7), range(1, 7)):
        damage = sum(dice) // 2 if check + 3 >= 10 else sum(dice)
        damage = min(damage, 2) if check == 20 else damage
        taken.append(-(-damage // 2) if save + 1 < 8 + 2 + 4 else damage)
    values = fall(
        4, hit_points=5, break_fall=True, modifier=3, onto=Size.MEDIUM, target_save=1, initiative=4
    ).values
    assert values["mean"] == pytest.approx(mean(taken))
    assert values["chance_of_zero"] == pytest.approx(mean(damage >= 5 for damage in taken))


def test_a_critical_failure_rolls_damage_with_advantage():
    values = fall(8, break_fall=True, critical_failures=True, check=(1,)).values
    assert values["mean"] == pytest.approx(16.344, abs=0.001)


@pytest.mark.parametrize(("target", "prone"), [(Size.LARGE, "Yes"), (Size.HUGE, "No")])
def test_landing_on_someone_shares_the_damage_rounding_up(target, prone):
    values = fall(6, rolled=(11,), onto=target, target_roll=(9,)).values
    assert (values["damage"], values["target_damage"], values["target_prone"]) == (6, 6, prone)


def test_nothing_is_shared_with_a_diminutive_target():
    assert fall(6, rolled=(11,), onto=Size.DIMINUTIVE).values["damage"] == 11


@pytest.mark.parametrize(("paces", "turns"), [(100, 1), (101, 2), (250, 3)])
def test_turns_in_the_air(paces, turns):
    assert fall(paces).values["turns"] == turns


def test_jumping_changes_the_distance_fallen():
    assert fall(6, jumped_up=2).values["dice"] == 4
    assert fall(6, jumped_down=2).values["dice"] == 2


@settings(derandomize=True)
@given(st.integers(0, 400), st.sampled_from(Size), st.integers(0, 200), st.booleans())
def test_a_longer_fall_never_has_fewer_dice(paces, size, depth, once):
    assert Fall(paces, size, depth, once).dice <= Fall(paces + 1, size, depth, once).dice <= 50


@pytest.mark.parametrize(
    ("reading", "strength", "dice"), [("", "", 13), ("", 15, 14), ("jumping-down=no-limit", 15, 0)]
)
def test_jumping_down_saves_at_most_a_high_jump(reading, strength, dice):
    assert under(fall, reading, paces=30, jumped_down=30, strength=strength).values["dice"] == dice
