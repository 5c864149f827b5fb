"""The jump calculator."""

from typing import Annotated

from tableside.books.satora.movement import jumping
from tableside.books.satora.movement.jumping import Jump
from tableside.books.satora.setup.size import Size
from tableside.core import wording
from tableside.core.dice import odds
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
from tableside.forms.result import Result

_EXTEND = "Extend the jump"
_MOVEMENT = "Movement it costs"


def _extending(values: Values) -> bool:
    return bool(values["extend"])


@calculator(
    "satora.jump",
    title="Jump",
    summary="How far and how high you jump, and your odds of going further.",
    rule="satora.jumping",
    aliases=("jump distance", "jump calculator", "leap"),
)
def jump(
    strength: Annotated[int, Integer("Strength score", 1, 50)] = 10,
    size: Annotated[Size, Choice("Size", Size)] = Size.MEDIUM,
    standing: Annotated[bool, Flag("No 2-Pace run-up")] = False,
    extend: Annotated[int, Integer("Extend by", 0, 20, unit="Paces", section=_EXTEND)] = 0,
    kind: Annotated[
        Jump, Choice("Which jump", {kind: kind.label for kind in Jump}, section=_EXTEND)
    ] = Jump.LONG,
    athletics: Annotated[
        int | None,
        Integer(
            "Athletics", -20, 40, help="Blank: Strength modifier", section=_EXTEND, when=_extending
        ),
    ] = None,
    check: Annotated[tuple[int, ...], Faces("d20", section=_EXTEND, when=_extending)] = (),
    speed: Annotated[int, Integer("Speed", 0, 200, unit="Paces", section=_MOVEMENT)] = 6,
    moved: Annotated[
        int, Integer("Moved", 0, 200, unit="Paces", help="Before the run-up", section=_MOVEMENT)
    ] = 0,
) -> Result:
    if speed == 0:
        raise InputError("speed", "You cannot jump with a Speed of 0.")
    result = Result()
    if speed < jumping.RUN_UP and not standing:
        result.warn(f"Speed {speed} is too little for a run-up, unless you Dash.")
    paces = {each: _distance(result, each, strength, size, standing) for each in Jump}
    result.answer("Long Jump", "{long:Pace}", long=paces[Jump.LONG])
    result.answer("High Jump", "{high:Pace}", high=paces[Jump.HIGH])
    _out_of_combat(result, strength, size, standing)
    limits = {each: jumping.extension_limit(each, strength) for each in Jump}
    result.detail(
        "Can extend by",
        "{long_extension} long, {high_extension} high",
        long_extension=limits[Jump.LONG],
        high_extension=limits[Jump.HIGH],
    )
    if extend > limits[kind]:
        most = f"{wording.counted(limits[kind], 'Pace')} at most" if limits[kind] else "nothing"
        raise InputError("extend", f"Strength {strength} can add {most} to a {kind.label}.")
    if extend:
        modifier = jumping.strength_modifier(strength) if athletics is None else athletics
        paces[kind] = _extended(result, paces[kind], extend, modifier, standing, check)
    _movement(result, paces, standing, speed, moved)
    return result


def _distance(result: Result, kind: Jump, strength: int, size: Size, standing: bool) -> int:
    base, factor = jumping.base_paces(kind, strength), jumping.size_factor(size)
    exact = jumping.unrounded_paces(kind, strength, size, standing=standing)
    paces = jumping.jump_paces(kind, strength, size, standing=standing)
    step = kind.strength_step
    result.step(
        f"{kind.label}: 1 Pace, plus 1 per {step} full points of Strength above {step}, "
        f"is {base} at Strength {strength}.",
        rule=kind.rule,
    )
    if factor != 1:
        result.step(
            f"{size.label}: {base} × {factor} = {wording.number(base * factor)}.",
            ruling=None if size in (Size.TINY, Size.LARGE) else jumping.JUMP_SIZE,
        )
    # The book itself gives a standing jump its least distance.
    if standing and exact < 1:
        result.step("No run-up halves that, but to no less than 1 Pace.")
        return paces
    if standing:
        result.step(f"No run-up halves that to {wording.number(exact)}.")
    if exact != paces:
        result.step(f"In whole Paces, and at least 1: {paces}.", ruling=jumping.JUMP_ROUNDING)
    return paces


def _out_of_combat(result: Result, strength: int, size: Size, standing: bool) -> None:
    long, high = (jumping.jump_feet(kind, strength, size, standing=standing) for kind in Jump)
    result.detail("Long, out of combat", "{long_feet} ft", long_feet=long)
    result.detail("High, out of combat", "{high_feet} ft", high_feet=high)
    factor = jumping.size_factor(size)
    scaled = f" × {factor} for size" if factor != 1 else ""
    halved = " ÷ 2 with no run-up" if standing else ""
    result.step(
        f"Out of combat: Strength {strength}{scaled}{halved} gives {wording.number(long)} ft long, "
        f"and half that, {wording.number(high)} ft, high."
    )


def _extended(
    result: Result, paces: int, extra: int, modifier: int, standing: bool, shown: tuple[int, ...]
) -> int:
    """The distance jumped, taking a check that has not been rolled to succeed."""
    dc = jumping.DC_PER_EXTRA_PACE * extra
    mode = RollMode.of(advantage=False, disadvantage=standing)
    chance = odds.at_least(odds.d20(mode), dc - modifier)
    result.detail("Extension DC", "{extension_dc}", extension_dc=dc)
    result.step(
        f"Give up a Dash for an Athletics check: DC {jumping.DC_PER_EXTRA_PACE} × {extra} = {dc}. "
        f"d20{wording.signed(modifier)}{' with Disadvantage (no run-up)' if standing else ''} "
        f"makes it {wording.percent(chance)} of the time.",
        rule="satora.reaching-new-heights",
    )
    faces = result.faces("check", shown, mode.dice)
    if faces is None:
        result.answer(f"To reach {paces + extra}", "{extension_chance:%}", extension_chance=chance)
        return paces + extra
    total = mode.kept(faces) + modifier
    if total >= dc:
        paces += extra
        result.step(f"Your check totals {total}: a success.")
    else:
        result.step(f"Your check totals {total}: a failure.", ruling=jumping.JUMP_EXTENSION)
    result.detail("Chance", "{extension_chance:%}", extension_chance=chance)
    result.answer("Made it" if total >= dc else "Fell short", "{jumped:Pace}", jumped=paces)
    return paces


def _movement(
    result: Result, paces: dict[Jump, int], standing: bool, speed: int, moved: int
) -> None:
    run_up = 0 if standing else jumping.RUN_UP
    costs = {}
    for kind, distance in paces.items():
        costs[kind] = jumping.movement_cost(distance, standing=standing, speed=speed, moved=moved)
        if costs[kind] is None:
            room = max(0, speed - moved - run_up)
            result.warn(
                f"A full {kind.label} no longer fits: you have movement left "
                f"to jump {wording.counted(room, 'Pace')}."
            )
        elif distance + run_up > speed:
            result.step(
                f"The {kind.label} goes beyond your Speed of {speed}, so it takes your whole Move.",
                rule="satora.reaching-new-heights",
                ruling=None if standing else jumping.JUMP_RUN_UP,
            )
    result.detail(
        "Movement used" if standing else "Movement, with run-up",
        "{long_cost} long, {high_cost} high",
        long_cost=costs[Jump.LONG],
        high_cost=costs[Jump.HIGH],
    )
