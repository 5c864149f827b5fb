"""The jump calculator."""

from typing import Annotated

from tableside.books.house.jump import (
    ATHLETICS_DC,
    JUMP_ROUNDING,
    LANDING_DC,
    ROUNDED_TO,
    RUN_UP,
    SHORT_JUMP,
    Jump,
    affordable_feet,
    jump_feet,
    unrounded_feet,
)
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import number, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.drawings.jump import JumpDrawing
from tableside.html.figures.lists import Listing


def _check_is_open(values: Values) -> bool:
    return not values["athletics_success"]


_CHECK = "Roll the Athletics check"


@calculator(
    "house.jump",
    title="Jump",
    summary="Long and high jumps, with the Athletics check and the movement they cost.",
    rule="house.jump",
    aliases=("jump distance", "jump height", "leap"),
)
def jump(
    strength: Annotated[int, Integer("Strength score", 1, 100)] = 10,
    movement: Annotated[
        int | None, Integer("Movement left", 0, 1000, unit="ft", step=5, help="Blank for plenty.")
    ] = None,
    athletics_success: Annotated[bool, Flag("Passed DC 10 Athletics")] = False,
    run_up_made: Annotated[bool, Flag("Already ran 10 ft")] = False,
    athletics: Annotated[
        int, Integer("Athletics bonus", -20, 50, section=_CHECK, when=_check_is_open)
    ] = 0,
    mode: Annotated[
        RollMode, Choice("Rolled with", RollMode, section=_CHECK, when=_check_is_open)
    ] = RollMode.NORMAL,
    roll: Annotated[
        tuple[int, ...],
        Faces("d20", follows=("strength", "movement"), section=_CHECK, when=_check_is_open),
    ] = (),
    acrobatics: Annotated[
        int | None, Integer("Acrobatics bonus", -20, 50, section="Land in Difficult Terrain")
    ] = None,
    landing_roll: Annotated[
        tuple[int, ...],
        Faces("Landing d20", follows=("strength", "movement"), section="Land in Difficult Terrain"),
    ] = (),
    reading: Annotated[Readings, readings_of(SHORT_JUMP)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    check = D20Roll(athletics, mode)
    rolled = None if athletics_success else result.d20("roll", roll, check)
    if rolled:
        athletics_success = rolled.total >= ATHLETICS_DC
        outcome = "passed" if athletics_success else "failed"
        result.step(
            f"Athletics: {rolled.natural} {signed(athletics)} = {rolled.total} against "
            f"DC {ATHLETICS_DC}, {outcome}.",
            ruling=None if athletics_success else JUMP_ROUNDING,
        )

    costs = []
    for kind in Jump:
        feet = _work_out(result, kind, strength, athletics_success)
        run_up = RUN_UP if kind.running and not run_up_made else 0
        if movement is not None:
            feet = _pay_for(result, feet, movement, run_up, reading)
        show = result.answer if kind.running else result.detail
        show(kind.label, f"{{{kind}}} ft", **{kind.value: feet})
        cost = feet + run_up if feet else 0
        left = [] if movement is None else [f"{movement - cost} ft"]
        costs.append([kind.label, f"{run_up} + {feet} ft" if cost > feet else f"{cost} ft", *left])
    long, high = (result.values[kind] for kind in Jump if kind.running)
    result.show(JumpDrawing(long, high, RUN_UP, unit="ft", square=ROUNDED_TO))
    header = ["Jump", "Costs", *([] if movement is None else ["Leaves"])]
    result.show(Listing("Movement, with any run-up", header, costs))

    if not athletics_success and not rolled:
        chance = check.chance(ATHLETICS_DC)
        result.detail("Athletics passes", "{athletics_chance:%}", athletics_chance=chance)
        result.step(
            f"Athletics at {signed(athletics)} reaches DC {ATHLETICS_DC}, which rounds a running "
            f"jump up, {percent(chance)} of the time."
        )
    _land(result, acrobatics, landing_roll)
    return result


def _work_out(result: Result, kind: Jump, strength: int, athletics_success: bool) -> int:
    exact = unrounded_feet(kind, strength)
    feet = jump_feet(kind, strength, athletics_success=athletics_success)
    formula = f"Strength {strength}"
    if kind.added_feet:
        formula = f"{kind.added_feet} + {formula}"
    if not kind.running:
        formula = f"({formula}) ÷ 2" if kind.added_feet else f"{formula} ÷ 2"
    rounding = "" if feet == exact else f", rounded {'up' if feet > exact else 'down'} to {feet} ft"
    wasted_check = athletics_success and kind.running and feet == exact
    result.step(
        f"{kind.label}: {formula} = {number(exact)} ft{rounding}.",
        ruling=JUMP_ROUNDING if wasted_check or not feet else None,
    )
    return feet


def _pay_for(result: Result, feet: int, movement: int, run_up: int, readings: Readings) -> int:
    paid = affordable_feet(feet, movement - run_up, readings)
    if movement < run_up:
        result.step(f"{movement} ft of movement is too little for the {run_up} ft run-up.")
    elif paid < feet:
        after = f" after the {run_up} ft run-up" if run_up else ""
        result.step(
            f"You have {movement - run_up} ft left{after}, which cuts it to {paid} ft.",
            ruling=SHORT_JUMP if affordable_feet(feet, movement - run_up) else None,
        )
    return paid


def _land(result: Result, acrobatics: int | None, roll: tuple[int, ...]) -> None:
    bonus = acrobatics or 0
    if rolled := result.d20("landing_roll", roll, D20Roll(bonus)):
        total = rolled.total
        result.step(f"Landing: {rolled.natural} {signed(bonus)} = {total} against DC {LANDING_DC}.")
        result.detail(
            "You land", "{landing}", landing="Upright" if total >= LANDING_DC else "Prone"
        )
    elif acrobatics is not None:
        chance = D20Roll(bonus).chance(LANDING_DC)
        result.step(f"Landing: Acrobatics at {signed(bonus)} must reach DC {LANDING_DC}.")
        result.detail("Land on your feet", "{landing_chance:%}", landing_chance=chance)
