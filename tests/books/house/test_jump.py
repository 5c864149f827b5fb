import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.house.calculators.jump import jump
from tableside.books.house.jump import SHORT_JUMP, Jump


def distances(**inputs):
    values = jump(**inputs).values
    return [values[kind] for kind in Jump]


@pytest.mark.parametrize(
    ("strength", "feet"),
    [
        (9, [5, 0, 10, 5]),
        (10, [10, 5, 10, 5]),
        (12, [10, 5, 15, 5]),
        (15, [15, 5, 15, 5]),
        (17, [15, 5, 20, 10]),
        (20, [20, 10, 20, 10]),
    ],
)
def test_the_four_jumps(strength, feet):
    assert distances(strength=strength) == feet


@pytest.mark.parametrize(("strength", "feet"), [(11, 15), (15, 15), (16, 20)])
def test_athletics_rounds_a_running_jump_up(strength, feet):
    assert jump(strength, athletics_success=True).values["running_long"] == feet


def test_athletics_leaves_standing_jumps_alone():
    assert distances(strength=16, athletics_success=True) == [20, 5, 20, 5]


@pytest.mark.parametrize(("face", "feet"), [(6, 10), (7, 15)])
def test_a_rolled_check_passes_on_ten(face, feet):
    assert jump(11, athletics=3, roll=(face,)).values["running_long"] == feet


def test_the_run_up_is_paid_for_first():
    result = jump(20, movement=24)
    assert result.values["running_long"] == 10
    assert SHORT_JUMP in result.rulings
    assert jump(20, movement=24, run_up_made=True).values["running_long"] == 20


def test_landing_in_difficult_terrain():
    assert jump(acrobatics=2).values["landing_chance"] == 0.65
    assert jump(acrobatics=2, landing_roll=(7,)).values["landing"] == "Prone"
    assert jump(acrobatics=2, landing_roll=(8,)).values["landing"] == "Upright"


@given(st.integers(1, 30), st.integers(0, 60), st.booleans())
def test_no_jump_costs_more_than_the_movement_left(strength, movement, success):
    feet = distances(strength=strength, movement=movement, athletics_success=success)
    for distance, run_up in zip(feet, (10, 0, 10, 0), strict=True):
        assert distance % 5 == 0
        assert distance == 0 or 0 < distance <= movement - run_up
