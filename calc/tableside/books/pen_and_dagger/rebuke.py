"""Commanding and turning outsiders."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from tableside.books.pen_and_dagger.success import TWENTY, UNLISTED, Success, SuccessLevel
from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Text, Values
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.lists import Listing

RANGE_FEET = 30

BUDGET = Ruling(
    "pen-and-dagger.rebuke-budget",
    title="The limit is your own maximum hit points",
    rule="pen-and-dagger.rebuke",
    book_says="The targets' total hit points may not pass “their maximum”, without saying whose.",
    we_rule="Take targets in order for as long as their total is no more than the hero's maximum "
    "hit points.",
)
DURATION = Ruling(
    "pen-and-dagger.command-duration",
    title="Your level counts minutes and hours too",
    rule="pen-and-dagger.command",
    book_says="It gives a number for rounds, and just names the two longer units.",
    we_rule="A command lasts one round, minute or hour per level. Turning is always in rounds.",
)
DAMAGE = Ruling(
    "pen-and-dagger.turning-damage",
    title="A critical turning deals damage too",
    rule="pen-and-dagger.turn",
    book_says="Only a major success is named for the damage.",
    we_rule="Any success of major or better deals it.",
)


class Mode(StrEnum):
    TURN = "turn"
    COMMAND = "command"


class Fate(StrEnum):
    AFFECTED = "Affected"
    OVER_LIMIT = "Over the limit"
    OUT_OF_RANGE = "Out of range"
    ALREADY_TRIED = "Tried today"


@dataclass(frozen=True)
class Outsider:
    name: Annotated[str, Text("Name", limit=40)] = ""
    hp: Annotated[int, Integer("HP", 1, 9999)] = 1
    feet: Annotated[int, Integer("Feet", 0, 9999)] = 0
    tried: Annotated[bool, Flag("Tried today")] = False


def fates(outsiders: Sequence[Outsider], maximum_hp: int) -> list[tuple[Outsider, Fate]]:
    """What a successful rebuke does to each, in the order that it reaches them."""
    found, spent = [], 0
    for outsider in sorted(outsiders, key=lambda each: (each.hp, each.feet)):
        if outsider.feet > RANGE_FEET:
            fate = Fate.OUT_OF_RANGE
        elif outsider.tried:
            fate = Fate.ALREADY_TRIED
        else:
            spent += outsider.hp
            fate = Fate.AFFECTED if spent <= maximum_hp else Fate.OVER_LIMIT
        found.append((outsider, fate))
    return found


@reads_enums
def duration_unit(mode: Mode, success: SuccessLevel) -> str:
    """A successful rebuke lasts one of these for each of the hero's levels."""
    if mode is Mode.TURN or not success.reaches(SuccessLevel.MAJOR):
        return "round"
    return "hour" if success.reaches(SuccessLevel.CRITICAL) else "minute"


@reads_enums
def turning_dice(level: int, success: SuccessLevel = SuccessLevel.MAJOR) -> int:
    """The d10s of true damage: one for each odd level up to `level`."""
    return (level + 1) // 2 if success.reaches(SuccessLevel.MAJOR) else 0


@table("pen-and-dagger.command-duration")
def duration_table() -> Cells:
    yield "Success", "Lasts, per level"
    for success in (SuccessLevel.NORMAL, SuccessLevel.MAJOR, SuccessLevel.CRITICAL):
        yield success.label, f"1 {duration_unit(Mode.COMMAND, success)}"


def _deals_damage(values: Values) -> bool:
    return values["mode"] is Mode.TURN and turning_dice(values["level"], values["success"]) > 0


_EXAMPLE = (Outsider("Zombie", 12, 10), Outsider("Skeleton", 7, 20), Outsider("Ghoul", 18, 15))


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
        tuple[Outsider, ...], Rows("Outsiders", Outsider, noun="outsider")
    ] = _EXAMPLE,
    roll: Annotated[tuple[int, ...], Faces("Damage dice", when=_deals_damage)] = (),
) -> Result:
    result = Result()
    if not success.reaches(SuccessLevel.NORMAL):
        result.step("Rebuke lists no result below a normal success.", ruling=UNLISTED)
        result.answer("Result", "{outcome}", outcome="Not stated")
        return result
    if success is SuccessLevel.TWENTY:
        result.step("A 20 acts as a critical success.", ruling=TWENTY)
    if outsider and not _targets(result, outsider, max_hp):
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
    rows = [(each.name or "Outsider", each.hp, fate) for each, fate in reached]
    result.show(Listing("Targets in order", ("Outsider", "HP", "Result"), rows))
    return bool(affected)
