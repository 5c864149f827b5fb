import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.movement.calculators.jump import jump
from tableside.books.satora.movement.jumping import Jump, jump_paces
from tableside.books.satora.setup.size import Size
from tableside.core.errors import InputError
from tests.books.satora.readings import under


@pytest.mark.parametrize(
    ("strength", "long", "high"), [(1, 1, 1), (9, 1, 1), (10, 2, 1), (19, 3, 1), (20, 4, 2)]
)
def test_running_jumps(strength, long, high):
    values = jump(strength).values
    assert (values["long"], values["high"]) == (long, high)


@pytest.mark.parametrize(("strength", "long"), [(9, 1), (15, 1), (20, 2), (30, 3)])
def test_a_standing_jump_is_half_but_at_least_one(strength, long):
    assert jump(strength, standing=True).values["long"] == long


def test_each_size_doubles_or_halves():
    assert [jump(20, size).values["long"] for size in Size] == [1, 2, 4, 4, 8, 16, 32]


def test_size_applies_before_a_standing_jump_is_rounded():
    assert jump(15, Size.LARGE, standing=True).values["long"] == 3


def test_out_of_combat_distances_are_feet_of_strength():
    running, standing = jump(10).values, jump(10, standing=True).values
    assert (running["long_feet"], running["high_feet"]) == (10, 5)
    assert (standing["long_feet"], standing["high_feet"]) == (5, 2.5)


def test_extending_is_dc_5_a_pace_with_disadvantage_from_standing():
    running = jump(16, extend=3).values
    assert (running["extension_dc"], running["extension_chance"]) == (15, 9 / 20)
    assert jump(16, standing=True, extend=3).values["extension_chance"] == 81 / 400


@pytest.mark.parametrize(("natural", "paces"), [(11, 3), (12, 6)])
def test_a_rolled_extension(natural, paces):
    assert jump(16, extend=3, check=(natural,), speed=8).values["jumped"] == paces


@pytest.mark.parametrize(
    ("strength", "kind", "extend"), [(16, Jump.LONG, 4), (16, Jump.HIGH, 2), (8, Jump.LONG, 1)]
)
def test_the_strength_modifier_limits_an_extension(strength, kind, extend):
    with pytest.raises(InputError) as refusal:
        jump(strength, kind=kind, extend=extend)
    assert refusal.value.option == "extend"


def test_a_jump_beyond_speed_needs_the_whole_move():
    assert jump(20, Size.LARGE).values["long_cost"] == 6
    after_moving = jump(20, Size.LARGE, moved=1)
    assert after_moving.values["long_cost"] is None
    assert after_moving.warnings


def test_speed_1_leaves_no_room_for_a_run_up():
    assert jump(speed=1).warnings
    assert not jump(speed=1, standing=True).warnings


@settings(derandomize=True)
@given(st.sampled_from(Jump), st.integers(1, 49), st.sampled_from(Size))
def test_strength_and_a_run_up_never_shorten_a_jump(kind, strength, size):
    standing = jump_paces(kind, strength, size, standing=True)
    assert 1 <= standing <= jump_paces(kind, strength, size) <= jump_paces(kind, strength + 1, size)


def test_size_may_add_in_place_of_doubling():
    longs = [
        under(jump, "jump-size=adding", strength=20, size=size).values["long"] for size in Size
    ]
    assert longs == [1, 2, 4, 4, 8, 12, 16]


def test_a_running_jump_within_speed_must_fit_after_its_run_up():
    result = jump(15, speed=4)
    assert (result.values["long"], result.values["long_fits"], result.values["long_cost"]) == (
        3,
        2,
        None,
    )
    assert result.answers[0].text == "Room for 2 of 3 Paces"
    assert under(jump, "jump-run-up=whole-move", strength=15, speed=4).values["long_cost"] == 4


def test_a_jump_beyond_speed_may_be_denied_its_run_up():
    assert jump(30, speed=4).values["long_fits"] == 6
    assert under(jump, "jump-run-up=standing-only", strength=30, speed=4).values["long_fits"] == 2


def test_the_headline_gives_only_the_paces_that_fit():
    assert jump(16, extend=2, moved=1).answers[-1].text == "Too little movement"
    passed = jump(16, extend=2, moved=1, check=(20,)).answers[-1]
    assert (passed.label, passed.text) == ("Jumped", "3 Paces, 2 short")


def test_a_failed_extension_says_how_short_it_fell():
    assert jump(12, extend=1, check=(1,)).answers[-1].text == "2 Paces, 1 short"
