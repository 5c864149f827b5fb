"""Dice belong to the roll that they were made for, in every calculator."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.catalog import catalog
from tableside.core.errors import InputError
from tableside.forms.calculator import calculator
from tableside.forms.fields import Faces, Flag, Integer, Text
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.widgets import dice_boxes
from tableside.widgets.evaluation import evaluate
from tests.strategies import plausible_texts

CALCULATORS = catalog().calculators
with_dice = pytest.mark.parametrize(
    "each", [c for c in CALCULATORS.values() if dice_boxes.boxes(c)], ids=lambda c: c.id
)


def texts(**options):
    return {name.replace("_", "-"): [str(text)] for name, text in options.items()}


def cleared(id, before, **changes):
    return set(dice_boxes.stale(CALCULATORS[id], before, before | texts(**changes)))


def test_damage_goes_with_the_attack_roll_that_it_followed():
    before = texts(rolled=15, damage_rolled=6)
    for face in (16, 20, 2, ""):
        assert cleared("satora.attack", before, rolled=face) == {"damage-rolled"}
    again = dice_boxes.stale(CALCULATORS["satora.attack"], before, before, ["rolled"])
    assert set(again) == {"damage-rolled"}


def test_correcting_a_number_keeps_the_dice():
    assert not cleared("satora.attack", texts(rolled=15, damage_rolled=6), ac=14)


def test_one_die_does_not_become_the_total_of_four():
    assert cleared("satora.fall", texts(paces=2, rolled=4), paces=8) == {"rolled"}


def test_a_half_typed_number_clears_nothing():
    assert not cleared("satora.fall", texts(paces=2, rolled=4), paces="")


def test_dice_typed_before_their_roll_was_set_up_are_kept():
    assert not cleared("satora.attack", texts(rolled="4, 15"), mode="advantage")


def test_a_critical_die_goes_with_its_d20():
    assert cleared("behin-batean.check", texts(roll=20, d10=7), roll=1) == {"d10"}


def test_the_dice_page_forgets_the_roll_of_other_dice():
    assert cleared("dice.odds", texts(dice="d6", faces=4), dice="d8") == {"faces"}


def test_a_reroll_keeps_the_first_dice():
    given = texts(damage="4d6", mode="advantage", rolled="6, 1, 5, 2")
    changes, _ = dice_boxes.roll(CALCULATORS["satora.damage"], given, "rolled", 1, ())
    assert changes["rolled"][0].startswith("6, 1, 5, 2, ")
    assert CALCULATORS["satora.damage"].run(given | changes).answers


@dataclass(frozen=True)
class Runner:
    name: Annotated[str, Text("Name")] = ""
    roll: Annotated[int | None, Integer("Roll", 1, 20)] = None
    second_roll: Annotated[int | None, Integer("Second", 1, 20)] = None
    twice: Annotated[bool, Flag("Twice")] = False


@calculator("dice.race", title="Race", summary="", rule="dice.notation")
def race(
    runner: Annotated[tuple[Runner, ...], Rows("Runners", Runner, rollable=True)] = (),
    sides: Annotated[int, Integer("Sides", 1, 20)] = 20,
) -> Result:
    def rolled(each, random):
        first = random.randint(1, sides)
        return replace(
            each, roll=first, second_roll=random.randint(1, sides) if each.twice else None
        )

    result = Result()
    result.offer_roll("runner", lambda random: [rolled(each, random) for each in runner])
    return result


def runners(changes):
    return race.read(changes)[0]["runner"]


def test_roll_for_all_rolls_only_for_those_without_real_dice_and_again():
    given, made, seen = texts(runner="name=Ada,roll=17\nname=Wolf"), set(), set()
    for seed in range(8):
        given, made = dice_boxes.roll(race, given, "runner", seed, made)
        assert runners(given)[0].roll == 17
        seen.add(runners(given)[1].roll)
    assert len(seen) > 3


def test_roll_for_all_first_adds_a_die_that_is_missing():
    given, made = dice_boxes.roll(race, texts(runner="name=Wolf"), "runner", 1, ())
    first = runners(given)[0].roll
    given, _ = dice_boxes.roll(
        race, texts(runner=f"name=Wolf,roll={first},twice=1"), "runner", 5, made
    )
    assert runners(given)[0].roll == first
    assert runners(given)[0].second_roll


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (texts(runner="name=Ada,roll=9,second-roll=2,twice=1"), (9, None)),
        (texts(runner="name=Ada,roll=3,second-roll=2"), (3, None)),
        (texts(sides=4), (None, None)),
    ],
)
def test_stale_cells_are_emptied(change, left):
    before = texts(runner="name=Ada,roll=3,second-roll=2,twice=1")
    (ada,) = runners(dice_boxes.stale(race, before, before | change))
    assert (ada.roll, ada.second_roll) == left


@with_dice
@settings(max_examples=12)
@given(data=st.data())
def test_roll_never_replaces_real_dice(each, data):
    given = data.draw(plausible_texts(each))
    now = evaluate(each, given)
    for option, box in dice_boxes.boxes(each).items():
        changes, _ = dice_boxes.roll(each, given, option, 1, ()) or ({}, None)
        after = evaluate(each, given | changes).values[box.name]
        real = dice_boxes.marks(box, now.values[box.name])
        assert real.items() <= dice_boxes.marks(box, after).items()


@with_dice
@settings(max_examples=12)
@given(data=st.data())
def test_no_rolled_dice_outlive_a_change_of_dice(each, data):
    boxes = dice_boxes.boxes(each)
    before, other = (
        {k: v for k, v in data.draw(plausible_texts(each)).items() if k not in boxes} for _ in "ab"
    )
    for option in boxes:
        before |= (dice_boxes.roll(each, before, option, 1, ()) or [{}])[0]
    assert not dice_boxes.stale(each, before, before), "a link keeps its dice"
    after = before | other
    after |= dice_boxes.stale(each, before, after)
    old, new = evaluate(each, before), evaluate(each, after)
    for option, box in boxes.items() if old.result and new.result else ():
        if isinstance(box.field, Faces) and not box.field.appends and option not in old.errors:
            was = old.result.dice.get(option)
            assert not (was and new.values[box.name]) or new.result.dice.get(option) == was


@with_dice
def test_roll_for_all_fills_only_columns_that_are_named_as_dice(each):
    for option, box in dice_boxes.boxes(each).items():
        if isinstance(box.field, Rows):
            blank = dict.fromkeys(box.field.dice_columns)
            rolled = each.run({}).rolls[option](Random(1))
            assert [replace(r, **blank) for r in rolled] == [
                replace(r, **blank) for r in box.default
            ]


@with_dice
def test_a_die_and_its_modifier_are_never_taken_for_two_d20s(each):
    for option, box in dice_boxes.boxes(each).items():
        mode = {"mode": ["advantage"]} if "mode" in each.parameters else {}
        if isinstance(box.field, Faces):
            with pytest.raises(InputError):
                each.run({option: ["12+3"], **mode})


def test_dice_that_are_added_up_may_be_typed_as_a_sum():
    assert CALCULATORS["satora.fall"].run(texts(paces=6, rolled="4 + 2 + 6")).values["damage"] == 12


@pytest.mark.parametrize(("dice", "faces", "total"), [("2d10", "0 3", 13), ("d%", "00", 100)])
def test_the_zero_on_a_real_die(dice, faces, total):
    assert CALCULATORS["dice.odds"].run(texts(dice=dice, faces=faces)).values["total"] == total
