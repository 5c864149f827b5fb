"""Jumping and travel."""

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.core.tables import Cells, table

RUN_UP = 10


def long_jump(strength: int, *, running: bool) -> int:
    """In feet, from the Strength score."""
    return strength if running else strength // 2


def high_jump(strength: int, *, running: bool) -> int:
    height = max(0, 3 + ability_modifier(strength))
    return height if running else height // 2


@table("fifth-edition.travel")
def travel_table() -> Cells:
    yield "Pace", "Minute", "Hour", "Day"
    for pace, hourly, daily in (("Fast", 4, 30), ("Normal", 3, 24), ("Slow", 2, 18)):
        yield pace, f"{100 * hourly} ft", f"{hourly} miles", f"{daily} miles"
