"""What a creature's size decides: its space, what it can carry and what it eats."""

from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.tables import Cells, table
from tableside.core.wording import number

SQUARE = 5
"""In feet."""
DRAGGING_SPEED = 5
"""The most feet that a creature moves while it shifts more than it can carry."""


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"

    @property
    def steps(self) -> int:
        """Above Medium, which Small counts as."""
        return -1 if self is Size.TINY else max(0, list(Size).index(self) - 2)

    @property
    def side(self) -> float:
        """Of its space, in feet."""
        return SQUARE / 2 if self is Size.TINY else SQUARE * (1 + self.steps)


@reads_enums
def carrying_capacity(strength: int, size: Size = Size.MEDIUM) -> float:
    """In pounds."""
    return strength * 15 * 2.0**size.steps


@reads_enums
def dragging_capacity(strength: int, size: Size = Size.MEDIUM) -> float:
    """Also what it can lift or push."""
    return 2 * carrying_capacity(strength, size)


@table("fifth-edition.sizes")
def size_table() -> Cells:
    yield "Size", "Side", "Squares"
    for size in Size:
        yield size.capitalize(), f"{number(size.side)} ft", number((size.side / SQUARE) ** 2)


@table("fifth-edition.carrying")
def carrying_table() -> Cells:
    yield "Size", "Carry, lb", "Drag, lift or push, lb"
    for size in Size:
        loads = carrying_capacity(1, size), dragging_capacity(1, size)
        yield size.capitalize(), *(f"Str × {number(load)}" for load in loads)


@table("fifth-edition.daily-needs")
def needs_table() -> Cells:
    yield "Size", "Gallons, and pounds"
    for size in Size:
        yield size.capitalize(), number(4.0**size.steps)
