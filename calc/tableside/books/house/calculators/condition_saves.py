"""The calculators for the saves against fear and Blackout."""

from typing import Annotated

from tableside.books.house.condition_saves import stays_awake
from tableside.books.house.conditions import (
    BLACKOUT_BASE_DC,
    BLACKOUT_DC,
    COWERING_MARGIN,
    blackout_dc,
    rises_after,
    starts_cowering,
)
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Integer
from tableside.forms.readings import readings_of
from tableside.forms.result import Result


@calculator(
    "house.fear",
    title="Fear",
    summary="Whether a Frightened creature starts Cowering at a second fright.",
    rule="house.frightened",
    aliases=("cowering chance", "fear save"),
)
def fear(
    dc: Annotated[int, Integer("DC of the new fear", 1, 100)] = 13,
    bonus: Annotated[int, Integer("Save bonus", -20, 50)] = 0,
    mode: Annotated[
        RollMode, Choice("Rolled with", RollMode, help="Drunk gives Advantage.")
    ] = RollMode.NORMAL,
    roll: Annotated[tuple[int, ...], Faces("d20")] = (),
) -> Result:
    result = Result()
    save, highest = D20Roll(bonus, mode), dc - COWERING_MARGIN
    cowers, resists = 1 - save.chance(highest + 1), save.chance(dc)
    result.step(
        f"If Frightened, you cower on a total of {dc} - {COWERING_MARGIN} = {highest} or less.",
        rule="house.cowering",
    )
    which = f"a d20 of {highest - bonus} or less" if cowers < 1 else "every roll"
    result.step(f"At {signed(bonus)}, that is {which if cowers else 'impossible'}.")
    result.answer("Chance of Cowering", "{cowering_chance:%}", cowering_chance=cowers)
    result.detail("Save passes", "{save_chance:%}", save_chance=resists)
    if rolled := result.d20("roll", roll, save):
        total = rolled.total
        failure = "Cowering" if starts_cowering(dc, total) else "Frightened"
        result.step(f"Rolled: {rolled.natural} {signed(bonus)} = {total} against DC {dc}.")
        result.answer("This roll", "{outcome}", outcome="Saved" if total >= dc else failure)
    return result


@calculator(
    "house.blackout",
    title="Blackout",
    summary="The hourly save against passing out, and the odds of lasting the night.",
    rule="house.blackout",
    aliases=("drinking contest", "intoxication save"),
)
def blackout(
    hours: Annotated[int, Integer("Hours Blackout", 1, 48)] = 1,
    bonus: Annotated[int, Integer("Con save bonus", -20, 50)] = 0,
    mode: Annotated[RollMode, Choice("Rolled with", RollMode)] = RollMode.NORMAL,
    rise: Annotated[int, Integer("DC added per hour", 0, 10)] = 1,
    roll: Annotated[tuple[int, ...], Faces("d20", follows=("hours",))] = (),
    reading: Annotated[Readings, readings_of(BLACKOUT_DC)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    dc, rises = blackout_dc(hours, rise, reading), rises_after(hours, reading)
    save = D20Roll(bonus, mode)
    chance = save.chance(dc)
    result.step(
        f"DC {BLACKOUT_BASE_DC} + {rise} × {counted(rises, 'hour')} = {dc}.",
        ruling=BLACKOUT_DC if rise == 1 or reading else None,
    )
    result.step(f"A save at {signed(bonus)} reaches it {percent(chance)} of the time.")
    result.answer("Con save DC", "{dc}", dc=dc)
    result.answer("Chance to pass", "{chance:%}", chance=chance)
    if hours > 1:
        awake = stays_awake(hours, bonus, mode, rise, reading)
        result.detail(f"Passing all {hours} saves", "{all_saves:%}", all_saves=awake)
    if rolled := result.d20("roll", roll, save):
        total = rolled.total
        result.step(f"Rolled: {rolled.natural} {signed(bonus)} = {total} against DC {dc}.")
        result.answer("You are", "{outcome}", outcome="Awake" if total >= dc else "Unconscious")
    return result
