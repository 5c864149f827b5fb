import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.movement.calculators.movement import Stretch, movement
from tableside.books.satora.movement.jumping import JUMP_RUN_UP
from tableside.books.satora.movement.rulings import SLOWED_COST
from tableside.books.satora.movement.speed import Terrain, Way
from tableside.books.satora.setup.size import Size
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS
from tests.books.satora.readings import under

STACKING = DEFAULT_READINGS.choosing(SLOWED_COST, "each-adds-1")


def move(*stretches, **options):
    return movement(stretch=tuple(Stretch(*each) for each in stretches), **options)


@pytest.mark.parametrize(("speed", "cost"), [(4, 2), (5, 2), (6, 3), (10, 3)])
def test_standing_costs_half_speed_up_to_three(speed, cost):
    assert move((Way.STAND_UP,), walk=speed, prone=True).values["cost"] == cost


def test_standing_first_implies_prone_and_is_paid_once():
    assert move((Way.STAND_UP,), (Way.STAND_UP,)).values["cost"] == 3


def test_walking_from_prone_includes_standing_up():
    values = move((Way.WALK, 2), prone=True).values
    assert (values["cost"], values["left"], values["ends_prone"]) == (5, 1, False)


def test_a_jump_and_a_walk_share_one_speed():
    values = move((Way.JUMP, 5), (Way.WALK, 3)).values
    assert (values["possible"], values["over"]) == (False, 2)


def test_climbing_then_flying_with_both_movement_types():
    values = move((Way.CLIMB, 2), (Way.FLY, 4), climb=4, fly=6).values
    assert (values["possible"], values["left"]) == (True, 0)


@pytest.mark.parametrize(
    ("way", "terrain", "options", "each"),
    [
        (Way.WALK, Terrain.DIFFICULT, {}, 2),
        (Way.CRAWL, Terrain.CLEAR, {}, 2),
        (Way.CRAWL, Terrain.DIFFICULT, {}, 3),
        (Way.CLIMB, Terrain.CLEAR, {}, 2),
        (Way.SWIM, Terrain.DIFFICULT, {"slowed": 1}, 4),
        (Way.SWIM, Terrain.DIFFICULT, {"swim": 4}, 2),
        (Way.WALK, Terrain.LIQUID, {"swim": 4}, 1),
        (Way.WALK, Terrain.SLOPE, {"climb": 4}, 1),
        (Way.WALK, Terrain.LOOSE, {"burrow": 4}, 1),
        (Way.WALK, Terrain.LOOSE, {"climb": 4}, 2),
    ],
)
def test_by_the_other_reading_each_instance_of_slowed_adds_a_pace(way, terrain, options, each):
    assert move((way, 2, terrain), **options, reading=STACKING).values["cost"] == 2 * each


def test_crawling_slows_you_until_you_stand():
    assert move((Way.CRAWL, 1), (Way.BURROW, 1), burrow=6, reading=STACKING).values["cost"] == 2 + 2
    assert move((Way.CRAWL, 1), (Way.WALK, 1), reading=STACKING).values["cost"] == 2 + 3 + 1


def test_a_movement_type_has_its_own_limit_within_speed():
    result = move((Way.WALK, 7), climb=8)
    assert (result.values["speed"], result.values["possible"]) == (8, False)
    assert result.warnings == ["You can walk only 6 Paces this Turn, not 7."]


def test_a_change_to_speed_changes_every_type_and_grants_none():
    assert not move((Way.CLIMB, 3), climb=4, speed_change=-2).values["possible"]
    assert move((Way.CLIMB, 1), speed_change=2, reading=STACKING).values["cost"] == 2


def test_dash_is_a_second_move():
    assert move((Way.WALK, 11), dash=True).values["left"] == 1


@pytest.mark.parametrize(
    ("second", "possible"),
    [(Way.WALK, True), (Way.JUMP, True), (Way.CRAWL, True), (Way.FLY, False), (Way.CLIMB, False)],
)
def test_chilled_allows_one_movement_type(second, possible):
    stretches = ((Way.WALK, 1), (second, 1))
    assert move(*stretches, fly=6).values["possible"]
    result = move(*stretches, fly=6, chilled=True)
    assert (result.values["possible"], not result.warnings) == (possible, possible)


def test_chilled_stops_speed_rising_but_not_falling_or_a_dash():
    assert move(chilled=True, speed_change=2).values["speed"] == 6
    assert move(chilled=True, speed_change=-2).values["speed"] == 4
    assert move((Way.WALK, 12), chilled=True, dash=True).values["possible"]


@pytest.mark.parametrize("before", [(), ((Way.WALK, 2),)])
def test_a_jump_beyond_speed_takes_the_whole_move(before):
    values = move(*before, (Way.JUMP, 8)).values
    assert (values["possible"], values["cost"], values["left"]) == (True, 6, 0)
    assert move(*before, (Way.JUMP, 8), (Way.WALK, 1)).values["over"] == 1


@pytest.mark.parametrize("before", [(Way.WALK, 1), (Way.WALK, 3), (Way.JUMP, 2), (Way.STAND_UP,)])
def test_other_movement_rules_out_a_jump_beyond_speed(before):
    assert not move(before, (Way.JUMP, 8)).values["possible"]


def test_climbing_slows_you_until_you_use_another_movement_type():
    assert move((Way.CLIMB, 1), (Way.CRAWL, 1), reading=STACKING).values["cost"] == 2 + 3
    walked = move((Way.CLIMB, 1), (Way.WALK, 1), (Way.CRAWL, 1), reading=STACKING)
    assert walked.values["cost"] == 2 + 1 + 2


@pytest.mark.parametrize(
    ("stretches", "stacked"),
    [(((Way.CRAWL, 5), (Way.SNEAK, 1)), 12), (((Way.CLIMB, 2), (Way.WALK, 4)), 8)],
)
def test_the_books_own_examples_fit_speed_6(stretches, stacked):
    result = move(*stretches)
    assert (result.values["cost"], result.values["possible"]) == (6, True)
    assert SLOWED_COST in result.rulings
    assert move(*stretches, reading=STACKING).values["cost"] == stacked


def test_difficult_terrain_costs_2_however_you_cross_it():
    assert move((Way.CRAWL, 3, Terrain.DIFFICULT)).values["cost"] == 6


def test_no_one_jumps_60_paces():
    result = move((Way.JUMP, 60))
    assert not result.values["possible"]
    assert result.answers[-1].text == "No"


@pytest.mark.parametrize(
    ("run_up", "size", "most"), [(2, Size.MEDIUM, 3), (0, Size.MEDIUM, 1), (0, Size.LARGE, 3)]
)
def test_strength_limits_a_jump(run_up, size, most):
    fits = [
        move((Way.WALK, run_up), (Way.JUMP, n), strength=15, size=size).values["possible"]
        for n in (most, most + 1)
    ]
    assert fits == [True, False]


def test_a_jump_over_difficult_terrain_costs_the_paces_leaped():
    costs = [move((Way.JUMP, n, Terrain.DIFFICULT)).values for n in (5, 7)]
    assert [(each["cost"], each["possible"]) for each in costs] == [(5, True), (6, True)]


@pytest.mark.parametrize(
    ("reading", "fitting"),
    [("longer-than-speed", [4, 7]), ("whole-move", [4, 5, 6, 7]), ("standing-only", [4])],
)
def test_which_jumps_fit_after_a_run_up(reading, fitting):
    chosen = DEFAULT_READINGS.choosing(JUMP_RUN_UP, reading)
    assert fitting == [
        n
        for n in range(4, 8)
        if move((Way.WALK, 2), (Way.JUMP, n), reading=chosen).values["possible"]
    ]


def test_blank_paces_are_asked_for():
    with pytest.raises(InputError, match="Row 2"):
        under(movement, "", stretch=["way=stand-up", "way=climb"])


def test_says_where_you_run_out():
    result = move((Way.WALK, 1), (Way.WALK, 4, Terrain.DIFFICULT))
    assert result.warnings == ["You run out after 2 of the 4 Paces that you walk."]


@pytest.mark.parametrize(
    ("options", "option"),
    [
        ({}, "fly"),
        ({"walk": 0}, "walk"),
        ({"speed_change": -6}, "speed-change"),
        ({"fly": 2, "speed_change": -2}, "speed-change"),
    ],
)
def test_refusals_name_the_missing_speed(options, option):
    with pytest.raises(InputError) as refusal:
        move((Way.FLY, 1), **options)
    assert refusal.value.option == option


@settings(derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(Way), st.integers(0, 9), st.sampled_from(Terrain))))
def test_the_cost_covers_the_distance_and_balances_speed(stretches):
    values = move(*stretches, fly=8, burrow=2).values
    if all(way is not Way.JUMP for way, _, _ in stretches):
        assert values["cost"] >= values["distance"]
    assert values["cost"] + values["left"] - values["over"] == 8
