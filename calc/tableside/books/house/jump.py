"""How far and how high a creature jumps, in feet."""

from enum import StrEnum
from fractions import Fraction
from math import ceil, floor

from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

RUN_UP = 10
ROUNDED_TO = 5
ATHLETICS_DC = 10
LANDING_DC = 10

STRENGTH_SCORE = Ruling(
    "house.jump-strength",
    title="Jumps use the Strength score",
    rule="house.jump",
    book_says="Its formulas say only “Strength”, and its examples work only with the score.",
    we_rule="Use the score, never the modifier, for high jumps too.",
    minor=True,
)
JUMP_ROUNDING = Ruling(
    "house.jump-rounding",
    title="Rounding has no extras",
    rule="house.jump",
    book_says="Nothing on a failed Athletics check, an exact multiple of 5, or a shortest jump.",
    we_rule="A failed check rounds down as usual. A success adds nothing to an exact multiple of "
    "5. A jump of under 5 feet rounds down to 0.",
)
SHORT_JUMP = Ruling(
    "house.short-jump",
    title="You may jump short",
    rule="house.jump",
    book_says="A jump needs enough movement. Nothing on choosing a shorter one.",
    we_rule="If you cannot pay for the run-up and the whole jump, jump as many whole 5 feet as "
    "you can pay for.",
    reading="jump-short",
    others=(
        Reading(
            "all-or-nothing",
            "A jump is paid for in full",
            "If you cannot pay for the run-up and the whole jump, you cannot make that jump.",
        ),
    ),
)


class Jump(StrEnum):
    RUNNING_LONG = "running_long"
    STANDING_LONG = "standing_long"
    RUNNING_HIGH = "running_high"
    STANDING_HIGH = "standing_high"

    @property
    def running(self) -> bool:
        return self in (Jump.RUNNING_LONG, Jump.RUNNING_HIGH)

    @property
    def added_feet(self) -> int:
        return 3 if self in (Jump.RUNNING_HIGH, Jump.STANDING_HIGH) else 0

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


@reads_enums
def unrounded_feet(kind: Jump, strength: int) -> Fraction:
    return Fraction(kind.added_feet + strength, 1 if kind.running else 2)


@reads_enums
def jump_feet(kind: Jump, strength: int, *, athletics_success: bool = False) -> int:
    """The jump with ample movement. The Athletics check helps running jumps only."""
    rounded = ceil if athletics_success and kind.running else floor
    return ROUNDED_TO * rounded(unrounded_feet(kind, strength) / ROUNDED_TO)


def affordable_feet(feet: int, movement: int, readings: Readings = DEFAULT_READINGS) -> int:
    """As much of a jump as the movement left at take-off pays for."""
    if readings.chose(SHORT_JUMP, "all-or-nothing") and feet > movement:
        return 0
    return min(feet, max(0, movement) // ROUNDED_TO * ROUNDED_TO)


@table("house.jump-examples")
def examples() -> Cells:
    yield "Str", *(kind.label for kind in Jump)
    for strength in (10, 12, 15, 20):
        yield strength, *(jump_feet(kind, strength) for kind in Jump)
