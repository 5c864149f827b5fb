import pytest

from tableside.books.fifth_edition.abilities import passive_score, save_dc
from tableside.books.fifth_edition.dying import Health
from tableside.books.fifth_edition.rests import health_after_long_rest, hit_dice_after_long_rest
from tableside.catalog import catalog
from tableside.core.errors import InputError


def values(name, **options):
    texts = {option.replace("_", "-"): [str(value)] for option, value in options.items()}
    return catalog().calculators[f"fifth-edition.{name}"].run(texts).values


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("armor", {"armor": "leather", "dexterity": 20}, {"ac": 16}),
        ("armor", {"armor": "hide", "dexterity": 8}, {"ac": 11}),
        ("armor", {"armor": "plate", "dexterity": 6, "strength": 14}, {"ac": 18, "speed_loss": 10}),
        ("armor", {"armor": "plate", "strength": 15}, {"speed_loss": 0}),
        ("carrying", {"strength": 3, "size": "tiny"}, {"carry": 22.5, "drag": 45}),
        ("fall", {"feet": 9}, {"dice": 0}),
        ("fall", {"feet": 500, "dived": 1, "roll": 71}, {"dice": 20, "taken": 35}),
        ("breath", {"constitution": 14, "edition": 2014}, {"minutes": 3, "rounds": 2}),
        ("breath", {"constitution": 8, "edition": 2014}, {"minutes": 0.5, "rounds": 1}),
        ("breath", {"exhaustion": 2}, {"rounds": 4}),
        ("jump", {"strength": 1}, {"running_long": 1, "running_high": 0}),
        ("short-rest", {"constitution": -2, "roll": 1}, {"healed": 1}),
        ("short-rest", {"constitution": -2, "roll": 1, "edition": 2014}, {"healed": 0}),
        ("damage", {"damage": 9999, "vulnerable": 1, "hit_points": 5}, {"state": "Dying"}),
        ("damage", {"damage": 3, "hit_points": 0, "critical": 1}, {"failures": 2}),
        ("attack", {"bonus": 5, "ac": 16, "exhaustion": 1}, {"hit": 0.4}),
        ("death-saves", {"failures": 1, "roll": 1}, {"state": "Dead"}),
    ],
)
def test_answers(name, options, expected):
    found = values(name, **options)
    assert {key: found[key] for key in expected} == expected


def test_hit_points_above_the_maximum_are_refused():
    with pytest.raises(InputError, match="above the maximum"):
        values("damage", hit_points=9, maximum=8)


def test_a_long_rest():
    assert hit_dice_after_long_rest(0, 8, "2014") == 4
    assert hit_dice_after_long_rest(0, 1, "2014") == 1
    assert hit_dice_after_long_rest(3, 8, "2024") == 8
    assert health_after_long_rest(Health(1, 20, 5)) == Health(20, 20)
    assert health_after_long_rest(Health(0, 20, life="stable")).hit_points == 0


def test_scores_that_need_no_roll():
    assert (passive_score(4), passive_score(4, "advantage"), save_dc(3, 2)) == (14, 19, 13)
