"""How far a creature jumps, what that costs, and how far it can stretch."""

from enum import StrEnum
from fractions import Fraction

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

RUN_UP = 2
DC_PER_EXTRA_PACE = 5
HIGHEST_STRENGTH = 30

JUMP_ROUNDING = Ruling(
    "satora.jump-rounding",
    title="Jumps round down",
    rule="satora.jumping",
    book_says="Size and a standing start halve a jump, with no rounding given.",
    we_rule="Apply size, halve for a standing start, then round down once, to at least 1 Pace. "
    "Out of combat, keep fractions of a foot.",
)
JUMP_SIZE = Ruling(
    "satora.jump-size",
    title="Size doubles a jump again at each step",
    rule="satora.jumping",
    book_says="Each size above Medium doubles a jump, which could mean ×2, ×4, ×8 or ×2, ×3, ×4.",
    we_rule="Large is ×2, Huge ×4 and Gargantuan ×8; Tiny is ×½ and Diminutive ×¼. "
    "This holds in and out of combat.",
    reading="doubling",
    others=(
        Reading(
            "adding",
            "Each size adds one more jump's length",
            "Large is ×2, Huge ×3 and Gargantuan ×4; Tiny is ×½ and Diminutive ×¼. This "
            "holds in and out of combat.",
        ),
    ),
)
JUMP_RUN_UP = Ruling(
    "satora.jump-run-up",
    title="Only a jump longer than your Speed may overrun it",
    rule="satora.reaching-new-heights",
    book_says="Such a jump needs all your movement unspent, yet a running start spends 2 Paces.",
    we_rule="A jump must fit in what is left after its run-up, unless the jump alone is "
    "longer than your Speed. That one may still have its 2-Pace run-up, and takes "
    "your whole Move.",
    reading="longer-than-speed",
    others=(
        Reading(
            "whole-move",
            "The run-up is part of any jump that overruns your Move",
            "If you have not moved otherwise, you can make the run-up and the jump for your"
            " whole Move, however long they are together.",
        ),
        Reading(
            "standing-only",
            "A jump beyond your Speed has no run-up",
            "A run-up is movement spent, so a running jump must always fit in what is left.",
        ),
    ),
)
JUMP_EXTENSION = Ruling(
    "satora.jump-extension",
    title="Limits on extending a jump",
    rule="satora.reaching-new-heights",
    book_says="Half a modifier is not rounded, and neither size nor a failed check is covered.",
    we_rule="Round the limit down, to no less than 0. Size does not change it. "
    "On a failure you jump your usual distance.",
)


class Jump(StrEnum):
    LONG = "long"
    HIGH = "high"

    @property
    def label(self) -> str:
        return f"{self.capitalize()} Jump"

    @property
    def rule(self) -> str:
        return f"satora.{self}-jump"

    @property
    def strength_step(self) -> int:
        """The score to exceed, and also the points beyond it that earn each further Pace."""
        return 5 if self is Jump.LONG else 10


@reads_enums
def size_factor(size: Size, readings: Readings = DEFAULT_READINGS) -> Fraction:
    above, below = max(0, size.rank - Size.MEDIUM.rank), max(0, Size.SMALL.rank - size.rank)
    return Fraction(1 + above if readings.chose(JUMP_SIZE, "adding") else 2**above, 2**below)


@reads_enums
def base_paces(kind: Jump, strength: int) -> int:
    """A running jump by a Small or Medium creature."""
    return 1 + max(0, (strength - kind.strength_step) // kind.strength_step)


@reads_enums
def unrounded_paces(
    kind: Jump, strength: int, size: Size, *, standing: bool, readings: Readings = DEFAULT_READINGS
) -> Fraction:
    return base_paces(kind, strength) * size_factor(size, readings) / (2 if standing else 1)


@reads_enums
def jump_paces(
    kind: Jump,
    strength: int,
    size: Size = Size.MEDIUM,
    *,
    standing: bool = False,
    readings: Readings = DEFAULT_READINGS,
) -> int:
    """The distance in Turn-Based Time."""
    return max(1, int(unrounded_paces(kind, strength, size, standing=standing, readings=readings)))


@reads_enums
def jump_feet(
    kind: Jump,
    strength: int,
    size: Size = Size.MEDIUM,
    *,
    standing: bool = False,
    readings: Readings = DEFAULT_READINGS,
) -> Fraction:
    """The distance outside Turn-Based Time, which is a rule of its own and not a conversion."""
    running = Fraction(strength, 1 if kind is Jump.LONG else 2) * size_factor(size, readings)
    return running / 2 if standing else running


def strength_modifier(strength: int) -> int:
    return ability_modifier(strength)


@reads_enums
def extension_limit(kind: Jump, strength: int) -> int:
    """The most Paces that an Athletics check can add."""
    modifier = max(0, strength_modifier(strength))
    return modifier if kind is Jump.LONG else modifier // 2


def movement_cost(
    paces: int, *, standing: bool, speed: int, moved: int = 0, readings: Readings = DEFAULT_READINGS
) -> int | None:
    """What a jump and its run-up spend, or `None` if they do not fit in what is left."""
    cost = paces if standing else paces + RUN_UP
    if moved + cost <= speed:
        return cost
    if speed == 0 or moved:
        return None
    if standing or readings.chose(JUMP_RUN_UP, "whole-move"):
        return speed
    return speed if paces > speed and readings.chose(JUMP_RUN_UP, "longer-than-speed") else None


def paces_that_fit(
    paces: int, *, standing: bool, speed: int, moved: int = 0, readings: Readings = DEFAULT_READINGS
) -> int:
    """How much of a jump the movement that is left allows."""
    if movement_cost(paces, standing=standing, speed=speed, moved=moved, readings=readings) is None:
        return max(0, speed - moved - (0 if standing else RUN_UP))
    return paces


@table("satora.jump-distances")
def jump_distances() -> Cells:
    yield "Strength", "Long", "High"
    for least, most in ((1, 9), (10, 14), (15, 19), (20, 24), (25, 29), (30, 30)):
        yield (
            f"{least}-{most}" if least < most else least,
            *(
                f"{jump_paces(kind, least)} ({jump_paces(kind, most, standing=True)})"
                for kind in Jump
            ),
        )
