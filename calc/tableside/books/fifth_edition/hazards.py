"""Falling and suffocation."""

from tableside.books.fifth_edition.conditions import FATAL_EXHAUSTION
from tableside.books.fifth_edition.editions import Edition
from tableside.core.enums import reads_enums

FALL_DIE = 6
FEET_PER_DIE = 10
MOST_FALL_DICE = 20
DIVE_DC = 15


def fall_dice(feet: int) -> int:
    return min(MOST_FALL_DICE, feet // FEET_PER_DIE)


def breath_minutes(constitution_modifier: int) -> float:
    return max(0.5, 1 + constitution_modifier)


@reads_enums
def rounds_without_air(constitution_modifier: int, edition: Edition, exhaustion: int = 0) -> int:
    """Once its breath is gone: until it drops to 0 Hit Points in 2014, or dies in 2024."""
    if edition is Edition.OF_2014:
        return max(1, constitution_modifier)
    return FATAL_EXHAUSTION - exhaustion
