"""Initiative against the book's own examples and its lists of forbidden variants."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.initiative.calculators.initiative import initiative
from tableside.books.satora.initiative.costs import Act, gm_interruption_points, point_cost
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.order import concurrent_groups
from tableside.books.satora.initiative.scores import Entrant
from tableside.books.satora.initiative.variants import Variant
from tableside.core.errors import InputError

FORBIDDEN = {
    frozenset(pair.split("+"))
    for pair in [
        *("d4+passive", "concurrent+dynamic", "concurrent+reflective", "concurrent+tactical"),
        *("continuous+dynamic", "continuous+passive", "dynamic+dropping", "dynamic+points"),
        *("dynamic+turning", "points+tactical", "points+turning", "reflective+turning"),
    ]
}
DISCOURAGED = {frozenset({"d4", "points"}), frozenset({"concurrent", "points"})}


def run(*combatants, **options):
    texts = {name.replace("_", "-"): [text] for name, text in options.items()}
    return initiative.run({"combatant": [f"name={each}" for each in combatants], **texts})


def order(*combatants, **options):
    turns = run(*combatants, **options).values["order"]
    return " ".join(f"{turn['name']}{turn['score']}" for turn in turns)


@pytest.mark.parametrize("pair", list(combinations(Variant, 2)), ids="+".join)
def test_every_pair_of_variants(pair):
    if frozenset(pair) in FORBIDDEN:
        with pytest.raises(InputError, match="cannot be combined") as refusal:
            run("A,roll=3", variants=",".join(pair))
        assert refusal.value.option == "variants"
        assert all(variant.label in refusal.value.message for variant in pair)
    else:
        warnings = run("A,roll=3", variants=",".join(pair)).warnings
        assert bool(warnings) == (frozenset(pair) in DISCOURAGED)


@pytest.mark.parametrize(
    ("combatants", "options", "expected"),
    [
        (["A,roll=5,modifier=-1", "B,roll=16,modifier=3"], {}, "B19 A4"),
        (["A,roll=10", "B,roll=11", "C,roll=19"], {"variants": "turning"}, "C19 B11 A10 C9 B1"),
        (["A,roll=20,modifier=3"], {"variants": "turning"}, "A23 A13"),
        (["A,roll=20,modifier=3"], {"variants": "turning", "repeat_turns": "1"}, "A23 A13 A3"),
        (["A,roll=20"], {"variants": "turning", "repeat_turns": "1"}, "A20 A10"),
        (["A,modifier=3,roll=16"], {"variants": "passive,turning"}, "A13 A3"),
        (
            ["A,modifier=3,proficiency=4"],
            {"variants": "passive", "passive_proficiency": "1"},
            "A15",
        ),
        (["A,roll=9,modifier=3,intelligence=1"], {"variants": "strategic"}, "A10"),
        (
            ["A,roll=9,modifier=3,intelligence=1"],
            {"variants": "strategic", "either_ability": "1"},
            "A12",
        ),
        (["F,side=foes,roll=9", "A,roll=9"], {}, "A9 F9"),
        (["A,roll=9", "F,side=foes,roll=7,modifier=2"], {"ties": "quickest"}, "F9 A9"),
        (["A,roll=9,tie-roll=4", "B,roll=9,tie-roll=5"], {"ties": "fate"}, "B9 A9"),
        (["A,roll=4,second-roll=15,prepared=1"], {}, "A15"),
        (["A,roll=4,modifier=2,prepared=1"], {"planned": "passive"}, "A12"),
        (["A,roll=4,proficiency=3,prepared=1"], {"planned": "proficiency"}, "A7"),
        (["A,roll=15,second-roll=4,surprised=1"], {"surprise": "disadvantage"}, "A4"),
        (["A,roll=19,modifier=9", "B,roll=20"], {"critical": "heroic-speed"}, "B20 A28"),
        (["A,roll=1,modifier=9", "B,roll=2"], {"critical": "heroic-speed"}, "A10 B2"),
        (
            ["A,roll=1,modifier=9", "B,roll=2"],
            {"critical": "heroic-speed", "fumbles": "1"},
            "B2 A10",
        ),
        (
            ["A,roll=1,modifier=9", "B,roll=2"],
            {"variants": "d4", "critical": "heroic-speed", "fumbles": "1"},
            "A10 B2",
        ),
        (["A,roll=5", "F,side=foes,roll=9", "B,roll=20"], {"variants": "tactical"}, "F9 A5 B5"),
        (
            ["A,roll=5", "F,side=foes,roll=9", "B,roll=20,leader=1"],
            {"variants": "tactical"},
            "A20 B20 F9",
        ),
        (
            ["A,roll=15", "B", "C", "F,side=foes,roll=9"],
            {"variants": "tactical", "alternate": "1"},
            "A15 F9 B15 C15",
        ),
        (["A,roll=15", "B,roll=2,starter=1", "F,side=foes"], {"variants": "reflective"}, "B2 A15"),
        (["A", "F,side=foes,starter=1"], {"variants": "dynamic"}, "FNone ANone"),
    ],
)
def test_order(combatants, options, expected):
    assert order(*combatants, **options) == expected


def test_being_beaten_by_exactly_ten_surprises():
    fight = ("A,roll=15", "F,side=foes,roll=5", "G,side=foes,roll=6", "H,side=foes,roll=20")
    assert run(*fight, outpacing="1").values["surprised"] == ["F"]


def test_the_surprised_do_not_go_first():
    assert run("A,roll=15,surprised=1", "B,roll=2").values["first"] == "B"


@pytest.mark.parametrize(
    ("roll", "options"),
    [(5, {"variants": "d4"}), (2, {"variants": "points", "points_dice": "3d4"})],
)
def test_a_roll_that_the_dice_cannot_show_is_refused(roll, options):
    with pytest.raises(InputError, match="cannot show"):
        run(f"A,roll={roll}", **options)


def test_roll_for_all_uses_the_variant_die():
    roll = run("A", variants="d4", die="d6").rolls["combatant"]
    assert {roll(Random(seed))[0].roll for seed in range(100)} == {1, 2, 3, 4, 5, 6}


def test_point_costs():
    itemised = Options(itemised=True)
    acts = [(Act.MOVE, 4), (Act.RANGED_ATTACK, 0), (Act.BONUS_ACTION, 0)]
    assert sum(point_cost(act, itemised, amount) for act, amount in acts) == 8
    assert [point_cost(Act.SPELL, itemised, circle) for circle in (0, 1, 5)] == [1, 1, 5]
    assert point_cost(Act.MOVE, itemised, 5) == 3
    assert point_cost(Act.RANGED_ATTACK, Options()) == 3
    assert point_cost(Act.ACTION, Options((Variant.D4,), quarter_costs=True)) == 0.75


def test_at_most_ten_share_a_turn():
    assert concurrent_groups((who, "Foes", None) for who in range(12)) == [0] * 10 + [1] * 2


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 20), st.integers(-5, 12)), min_size=1, max_size=8))
def test_turning_gives_each_its_turns_from_high_to_low(rolls):
    fight = [f"N{n},roll={roll},modifier={modifier}" for n, (roll, modifier) in enumerate(rolls)]
    totals = [roll + modifier for roll, modifier in rolls]
    expected = sorted(totals + [total - 10 for total in totals if total >= 11], reverse=True)
    assert [turn["score"] for turn in run(*fight, variants="turning").values["order"]] == expected


def test_only_hostile_creatures_give_the_gm_interruption_points():
    entrants = [Entrant("Party", 7), Entrant("Allies", 5), Entrant("Foes", 2)]
    assert gm_interruption_points(entrants, Options(gm_points="modifier")) == 2
