"""Areas, distances and zones without a map."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.setup.calculators.narrative import Question, narrative
from tableside.books.satora.setup.narrative import HALF_A_TARGET, ZONE_ROUNDING, damage_zone
from tableside.books.satora.setup.size import Size
from tableside.core.errors import InputError


@pytest.mark.parametrize(
    ("size", "shape", "targets"),
    [
        (Size.MEDIUM, "cube", 4),
        (Size.HUGE, "line", 2),
        (Size.DIMINUTIVE, "cone", 1),
        (Size.LARGE, "sphere", 3),
        (Size.GARGANTUAN, None, 16),
    ],
)
def test_targets(size, shape, targets):
    assert narrative(size=size, shape=shape).values["targets"] == targets


def test_half_a_target_cites_its_ruling():
    assert narrative(size=Size.DIMINUTIVE).rulings == [HALF_A_TARGET]


def test_the_gm_can_add_targets_or_remove_them_all():
    assert [narrative(adjustment=change).values["targets"] for change in (2, -9)] == [5, 0]


@pytest.mark.parametrize(
    ("band", "ends"),
    [
        ("Melee", (0, 1)),
        ("Very Close", (2, 3)),
        ("Close", (4, 6)),
        ("Nearby", (7, 12)),
        ("Far", (13, 24)),
        ("Very Far", (25, 60)),
        ("Out of range", (61, 10_000)),
    ],
)
def test_both_ends_of_each_band(band, ends):
    assert {narrative(Question.DISTANCE, paces=paces).values["band"] for paces in ends} == {band}


def test_zone_ac_rounds_down():
    result = narrative(Question.ZONE, armor_classes=(12, 15))
    assert (result.values["zone_ac"], result.rulings) == (13, [ZONE_ROUNDING])


def test_damage_kills_the_weakest_and_carries_over():
    result = narrative(Question.ZONE, armor_classes=(16, 10, 13), hit_points=(11, 4, 7), damage=9)
    assert result.values["hit_points_left"] == [11, 0, 2]
    assert (result.values["zone_ac"], result.values["next_ac"]) == (13, 14)
    assert result.figures[-1].buttons[0].values == {
        "armor_classes": [16, 13],
        "hit_points": [11, 2],
        "damage": 0,
    }


def test_hit_points_must_match_the_creatures():
    with pytest.raises(InputError, match="one for each AC"):
        narrative.run({"find": ["zone"], "hit-points": ["5 5"]})


@settings(derandomize=True)
@given(st.lists(st.integers(1, 20), min_size=1, max_size=8), st.integers(0, 100))
def test_damage_equals_taking_one_point_at_a_time_from_the_weakest(hit_points, damage):
    left = list(hit_points)
    for _ in range(min(damage, sum(left))):
        left[left.index(min(filter(None, left)))] -= 1
    assert damage_zone(hit_points, damage) == left
