"""The jump calculator."""

from dataclasses import dataclass
from typing import Annotated

from tableside.books.satora.movement import jumping
from tableside.books.satora.movement.jumping import Jump
from tableside.books.satora.setup.size import Size
from tableside.core import wording
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.drawings.jump import JumpDrawing

_EXTEND = "Extend the jump"
_MOVEMENT = "Movement it costs"


def _extending(values: Values) -> bool:
    return bool(values["extend"])


@dataclass(frozen=True)
class _Jumper:
    strength: int
    size: Size
    standing: bool
    speed: int
    moved: int
    readings: Readings

    def fitting(self, paces: int) -> int:
        return jumping.paces_that_fit(
            paces,
            standing=self.standing,
            speed=self.speed,
            moved=self.moved,
            readings=self.readings,
        )

    def cost(self, paces: int) -> int | None:
        return jumping.movement_cost(
            paces,
            standing=self.standing,
            speed=self.speed,
            moved=self.moved,
            readings=self.readings,
        )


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
    check: Annotated[
        tuple[int, ...], Faces("d20", follows=("extend", "kind"), section=_EXTEND, when=_extending)
    ] = (),
    speed: Annotated[int, Integer("Speed", 0, 200, unit="Paces", section=_MOVEMENT)] = 6,
    moved: Annotated[
        int, Integer("Moved", 0, 200, unit="Paces", help="Before the run-up", section=_MOVEMENT)
    ] = 0,
    reading: Annotated[
        Readings, readings_of(jumping.JUMP_SIZE, jumping.JUMP_RUN_UP)
    ] = DEFAULT_READINGS,
) -> Result:
    if speed == 0:
        raise InputError("speed", "You cannot jump with a Speed of 0.")
    result = Result()
    if speed < jumping.RUN_UP and not standing:
        result.warn(f"Speed {speed} is too little for a run-up, unless you Dash.")
    jumper = _Jumper(strength, size, standing, speed, moved, reading)
    paces = {each: _distance(result, each, jumper) for each in Jump}
    for each, full in paces.items():
        result.record(**{f"{each}": full, f"{each}_fits": jumper.fitting(full)})
        part = "" if jumper.fitting(full) == full else f"Room for {{{each}_fits}} of "
        result.answer(each.label, f"{part}{{{each}:Pace}}")
    _out_of_combat(result, jumper)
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
        result.assume("athletics", modifier)
        paces[kind] = _extended(result, jumper, paces[kind], extend, modifier, check)
    _movement(result, jumper, paces)
    long, high = (jumper.fitting(paces[each]) for each in Jump)
    result.show(JumpDrawing(long, high, 0 if standing else jumping.RUN_UP, unit="Pace"))
    return result


def _distance(result: Result, kind: Jump, jumper: _Jumper) -> int:
    strength, size, standing = jumper.strength, jumper.size, jumper.standing
    base, factor = jumping.base_paces(kind, strength), jumping.size_factor(size, jumper.readings)
    exact = jumping.unrounded_paces(
        kind, strength, size, standing=standing, readings=jumper.readings
    )
    paces = jumping.jump_paces(kind, strength, size, standing=standing, readings=jumper.readings)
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
    # The book states this minimum itself, so no ruling is cited.
    if standing and exact < 1:
        result.step("No run-up halves that, but to no less than 1 Pace.")
        return paces
    if standing:
        result.step(f"No run-up halves that to {wording.number(exact)}.")
    if exact != paces:
        result.step(f"In whole Paces, and at least 1: {paces}.", ruling=jumping.JUMP_ROUNDING)
    return paces


def _out_of_combat(result: Result, jumper: _Jumper) -> None:
    strength, size, standing = jumper.strength, jumper.size, jumper.standing
    long, high = (
        jumping.jump_feet(kind, strength, size, standing=standing, readings=jumper.readings)
        for kind in Jump
    )
    result.detail("Long, out of combat", "{long_feet} ft", long_feet=long)
    result.detail("High, out of combat", "{high_feet} ft", high_feet=high)
    factor = jumping.size_factor(size, jumper.readings)
    scaled = f" × {factor} for size" if factor != 1 else ""
    halved = " ÷ 2 with no run-up" if standing else ""
    result.step(
        f"Out of combat: Strength {strength}{scaled}{halved} gives {wording.number(long)} ft long, "
        f"and half that, {wording.number(high)} ft, high."
    )


def _extended(
    result: Result, jumper: _Jumper, paces: int, extra: int, modifier: int, shown: tuple[int, ...]
) -> int:
    """The distance jumped, taking a check that has not been rolled to succeed."""
    dc, goal = jumping.DC_PER_EXTRA_PACE * extra, paces + extra
    roll = D20Roll(modifier, RollMode.of(advantage=False, disadvantage=jumper.standing))
    chance = roll.chance(dc)
    result.detail("Extension DC", "{extension_dc}", extension_dc=dc)
    hindered = " with Disadvantage (no run-up)" if jumper.standing else ""
    result.step(
        f"Give up a Dash for an Athletics check: DC {jumping.DC_PER_EXTRA_PACE} × {extra} = {dc}. "
        f"d20{wording.signed(modifier)}{hindered} makes it {wording.percent(chance)} of the time.",
        rule="satora.reaching-new-heights",
    )
    check = result.d20("check", shown, roll)
    if check is None and jumper.fitting(goal) == goal:
        result.answer(f"To reach {goal}", "{extension_chance:%}", extension_chance=chance)
        return goal
    result.detail("Chance", "{extension_chance:%}", extension_chance=chance)
    if check is None:
        result.answer(f"To reach {goal}", "Too little movement")
        return goal
    passed = check.total >= dc
    result.step(
        f"Your check totals {check.total}: a {'success' if passed else 'failure'}.",
        ruling=None if passed else jumping.JUMP_EXTENSION,
    )
    reached = goal if passed else paces
    jumped = jumper.fitting(reached)
    if jumped == goal:
        result.answer("Made it", "{jumped:Pace}", jumped=jumped)
    else:
        result.answer("Jumped", "{jumped:Pace}, {short} short", jumped=jumped, short=goal - jumped)
    return reached


def _movement(result: Result, jumper: _Jumper, paces: dict[Jump, int]) -> None:
    run_up, rule = 0 if jumper.standing else jumping.RUN_UP, "satora.reaching-new-heights"
    ruling = None if jumper.standing or jumper.moved else jumping.JUMP_RUN_UP
    for kind, distance in paces.items():
        if jumper.cost(distance) is None:
            result.warn(
                f"A full {kind.label} does not fit in Speed {jumper.speed}: you have movement "
                f"left to jump {wording.counted(jumper.fitting(distance), 'Pace')}."
            )
            needed = jumper.moved + run_up + distance
            text = f"With the movement before it, the {kind.label} would take {needed} Paces."
            result.step(text, rule=rule, ruling=ruling)
        elif distance + run_up > jumper.speed:
            text = (
                f"The {kind.label} goes beyond Speed {jumper.speed}, so it takes your whole Move."
            )
            result.step(text, rule=rule, ruling=ruling)
    result.detail(
        "Movement used" if jumper.standing else "Movement, with run-up",
        "{long_cost} long, {high_cost} high",
        long_cost=jumper.cost(paces[Jump.LONG]),
        high_cost=jumper.cost(paces[Jump.HIGH]),
    )
