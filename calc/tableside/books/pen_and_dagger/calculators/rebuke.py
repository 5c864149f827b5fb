"""The Rebuke calculator."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from tableside.books.pen_and_dagger.calculators.success import Success
from tableside.books.pen_and_dagger.rebuke import (
    BUDGET,
    DAMAGE,
    DURATION,
    RANGE_FEET,
    Fate,
    Mode,
    Outsider,
    duration_unit,
    fates,
    turning_dice,
)
from tableside.books.pen_and_dagger.success import TWENTY, UNLISTED, SuccessLevel
from tableside.core import wording
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Text, Values
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.lists import Listing


@dataclass(frozen=True)
class OutsiderRow:
    name: Annotated[str, Text("Name", limit=40)] = ""
    hp: Annotated[int, Integer("HP", 1, 9999, required=True)] = 1
    feet: Annotated[int | None, Integer("Feet", 0, 9999, unit="ft")] = None
    tried: Annotated[bool, Flag("Tried today")] = False


def _deals_damage(values: Values) -> bool:
    return values["mode"] is Mode.TURN and turning_dice(values["level"], values["success"]) > 0


_EXAMPLE = (
    OutsiderRow("Zombie", 12, 10),
    OutsiderRow("Skeleton", 7, 20),
    OutsiderRow("Ghoul", 18, 15),
)


@calculator(
    "pen-and-dagger.rebuke",
    title="Rebuke",
    summary="Which outsiders you turn or command, for how long, and the damage.",
    rule="pen-and-dagger.rebuke",
    aliases=("turning damage", "rebuke targets", "command duration"),
)
def rebuke(
    mode: Annotated[Mode, Choice("Rebuke to", Mode)] = Mode.TURN,
    success: Success = SuccessLevel.NORMAL,
    level: Annotated[int, Integer("Your level", 1, 100)] = 3,
    max_hp: Annotated[int, Integer("Your maximum HP", 1, 9999)] = 24,
    outsider: Annotated[
        tuple[OutsiderRow, ...], Rows("Outsiders", OutsiderRow, noun="outsider")
    ] = _EXAMPLE,
    roll: Annotated[
        tuple[int, ...], Faces("Damage dice", follows=("success",), when=_deals_damage)
    ] = (),
) -> Result:
    result = Result()
    if not success.reaches(SuccessLevel.NORMAL):
        result.step("Rebuke lists no result below a normal success.", ruling=UNLISTED)
        result.answer("Result", "{outcome}", outcome="Not stated")
        return result
    if success is SuccessLevel.TWENTY:
        result.step("A 20 acts as a critical success.", ruling=TWENTY)
    if outsider and not _targets(result, _outsiders(result, outsider), max_hp):
        return result
    unit = duration_unit(mode, success)
    early = "it loses sight of you or " if mode is Mode.TURN else ""
    result.step(
        f"Level {level}: each {'flees' if mode is Mode.TURN else 'obeys'} for "
        f"{wording.counted(level, unit)}, or until {early}your side acts against it.",
        rule=f"pen-and-dagger.{mode}",
        ruling=None if unit == "round" else DURATION,
    )
    result.answer("Lasts", f"{{duration:{unit}}}", duration=level)
    dice = turning_dice(level, success) if mode is Mode.TURN else 0
    result.record(unit=unit, dice=dice)
    if dice:
        result.step(
            f"A d10 for each odd level up to {level}: {dice}d10 true damage to each.",
            ruling=None if success is SuccessLevel.MAJOR else DAMAGE,
        )
        if (damage := result.total("roll", roll, [10] * dice)) is None:
            result.answer("Damage", "{dice}d10")
        else:
            result.answer("Damage", "{damage}", damage=damage)
    return result


def _outsiders(result: Result, rows: Sequence[OutsiderRow]) -> list[Outsider]:
    """A blank distance counts as the edge of the range, and the working says so."""
    found = []
    for number, row in enumerate(rows, 1):
        name = row.name or f"Outsider {number}"
        if row.feet is None:
            result.step(f"{name} has no distance, so it is taken to be within {RANGE_FEET} feet.")
        found.append(
            Outsider(name, row.hp, RANGE_FEET if row.feet is None else row.feet, row.tried)
        )
    return found


def _targets(result: Result, outsiders: Sequence[Outsider], maximum_hp: int) -> bool:
    """Answer with who is affected, and return whether anyone is."""
    reached = fates(outsiders, maximum_hp)
    affected = [each for each, fate in reached if fate is Fate.AFFECTED]
    limited = any(fate is Fate.OVER_LIMIT for _, fate in reached)
    result.step(
        f"Lowest hit points first, then nearest, within {RANGE_FEET} feet: "
        f"{sum(each.hp for each in affected)} of your {maximum_hp} hit points' worth.",
        ruling=BUDGET if limited else None,
    )
    result.answer("Affected", "{count} of {outsiders}", count=len(affected), outsiders=len(reached))
    result.record(affected=[each.name for each in affected])
    rows = [(each.name, each.hp, fate) for each, fate in reached]
    result.show(Listing("Targets in order", ("Outsider", "HP", "Result"), rows))
    return bool(affected)
