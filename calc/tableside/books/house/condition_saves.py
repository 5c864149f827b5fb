"""The two saves that conditions call for: against more fear, and against passing out."""

from fractions import Fraction
from math import prod

from tableside.books.house.conditions import blackout_dc
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings


@reads_enums
def stays_awake(
    hours: int,
    bonus: int,
    mode: RollMode,
    rise_per_hour: int = 1,
    readings: Readings = DEFAULT_READINGS,
) -> Fraction:
    """The chance to pass every hourly Blackout save up to `hours`."""
    dcs = (blackout_dc(hour, rise_per_hour, readings) for hour in range(1, hours + 1))
    return prod((D20Roll(bonus, mode).chance(dc) for dc in dcs), start=Fraction(1))
