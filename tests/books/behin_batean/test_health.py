import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.behin_batean.calculators.dying import dying
from tableside.books.behin_batean.calculators.healing import healing
from tableside.books.behin_batean.calculators.sleep import sleep
from tableside.books.behin_batean.conditions import is_bloodied
from tableside.books.behin_batean.healing import SURGE_WAKES, bloodied_at
from tableside.core.errors import InputError


def test_surges_of_a_level_three_character_with_40_hit_points():
    values = healing(max_hp=40, level=3).values
    assert (values["surge"], values["surges"]) == (10, 3)


@pytest.mark.parametrize(
    ("hp", "state", "after"),
    [(25, "Not Bloodied", 25), (13, "Not Bloodied", 19), (12, "Bloodied", 18)],
)
def test_bloodied_and_healing_with_an_odd_maximum(hp, state, after):
    values = healing(max_hp=25, hp=hp, speed=5).values
    assert (values["state"], values["after"], values["slowed"]) == (state, after, 2)


def test_a_heal_check_restores_its_total():
    assert healing(hp=5, out_of_combat=True, heal=3, roll=(11,)).values["after"] == 19


def test_more_than_the_maximum_is_refused():
    with pytest.raises(InputError, match="maximum of 20"):
        healing(max_hp=20, hp=21)


@settings(derandomize=True)
@given(st.integers(1, 9999))
def test_the_threshold_is_the_last_bloodied_value(maximum):
    assert is_bloodied(bloodied_at(maximum), maximum)
    assert not is_bloodied(bloodied_at(maximum) + 1, maximum)


@pytest.mark.parametrize(
    ("killed", "total", "passed"),
    [(False, 10, False), (False, 11, True), (True, 15, False), (True, 16, True)],
)
def test_the_total_has_to_beat_10_or_15(killed, total, passed):
    assert dying(2, (total - 2,), killed=killed).values["passed"] is passed


def test_odds_of_waking():
    result = dying(0)
    assert result.values["chance"] == 0.5
    assert result.figures[0].rows[:2] == [(2, "75%"), (3, "87.5%")]
    assert dying(11).values["chance"] == 1


@pytest.mark.parametrize(("awake", "penalty"), [(0, 0), (16, 0), (17, -1), (20, -4)])
def test_sleep(awake, penalty):
    assert sleep(awake, 8).values == {"penalty": penalty, "healed": 8}


@pytest.mark.parametrize(("hp", "after", "ruled"), [(1, 8, False), (0, 7, True), (-9, -2, True)])
def test_healing_the_unconscious_is_a_ruling(hp, after, ruled):
    result = healing(max_hp=30, hp=hp)
    assert (result.values["after"], SURGE_WAKES in result.rulings) == (after, ruled)
