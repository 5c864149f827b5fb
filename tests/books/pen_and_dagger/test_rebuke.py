import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.pen_and_dagger.calculators.rebuke import rebuke
from tableside.books.pen_and_dagger.rebuke import Fate, Mode, Outsider, fates
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.errors import InputError


@pytest.mark.parametrize(("level", "dice"), [(1, 1), (2, 1), (5, 3), (6, 3)])
def test_a_major_turning_deals_a_die_for_each_odd_level(level, dice):
    assert rebuke(Mode.TURN, SuccessLevel.MAJOR, level).values["dice"] == dice


@pytest.mark.parametrize(
    ("mode", "success", "lasts", "dice"),
    [
        ("command", "normal", "4 rounds", 0),
        ("command", "major", "4 minutes", 0),
        ("command", "critical", "4 hours", 0),
        ("turn", "normal", "4 rounds", 0),
        ("turn", "critical", "4 rounds", 2),
    ],
)
def test_duration_and_damage(mode, success, lasts, dice):
    result = rebuke(Mode(mode), SuccessLevel(success), level=4)
    assert (result.answers[1].text, result.values["dice"]) == (lasts, dice)


def test_weakest_then_nearest_are_taken_up_to_the_limit():
    outsiders = (
        Outsider("Far", 10, 30),
        Outsider("Near", 10, 5),
        Outsider("Weak", 4, 30),
        Outsider("Beyond", 1, 35),
        Outsider("Tried", 1, 5, tried=True),
    )
    assert rebuke(max_hp=23, outsider=outsiders).values["affected"] == ["Weak", "Near"]
    assert rebuke(max_hp=24, outsider=outsiders).values["affected"] == ["Weak", "Near", "Far"]


def test_real_dice_are_added_and_checked():
    assert rebuke.run({"success": ["major"], "roll": ["7, 10"]}).values["damage"] == 17
    with pytest.raises(InputError, match="d10 cannot show 11"):
        rebuke.run({"success": ["major"], "roll": ["7, 11"]})


@settings(derandomize=True)
@given(st.lists(st.integers(1, 40), max_size=8), st.integers(1, 100))
def test_no_other_outsider_would_have_fitted(hit_points, limit):
    reached = fates([Outsider(hp=hp) for hp in hit_points], limit)
    spent = sum(each.hp for each, fate in reached if fate is Fate.AFFECTED)
    assert spent <= limit
    assert all(spent + each.hp > limit for each, fate in reached if fate is not Fate.AFFECTED)


def test_with_nobody_affected_there_is_no_duration_or_damage():
    result = rebuke(success=SuccessLevel.MAJOR, max_hp=5, outsider=(Outsider("Ghoul", 6, 5),))
    assert [answer.text for answer in result.answers] == ["0 of 1"]


def test_blank_hit_points_are_asked_for():
    with pytest.raises(InputError, match="Row 2: fill in HP"):
        rebuke.run({"outsider": ["name=Zombie,hp=12", "name=Wight,feet=10"]})


def test_an_outsider_with_no_distance_does_not_pass_a_measured_one():
    rows = ["name=Far,hp=20", "name=Near,hp=20,feet=25"]
    assert rebuke.run({"outsider": rows}).values["affected"] == ["Near"]
