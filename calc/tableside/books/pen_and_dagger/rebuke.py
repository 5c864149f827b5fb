"""Commanding and turning outsiders."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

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
    minor=True,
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
    name: str = ""
    hp: int = 1
    feet: int = 0
    tried: bool = False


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
