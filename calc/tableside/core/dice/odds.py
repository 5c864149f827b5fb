"""Exact odds for the rolls that every book shares, as icepool dice."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate

import icepool

from tableside.core.enums import reads_enums


class RollMode(StrEnum):
    NORMAL = "normal"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"

    @classmethod
    def of(cls, *, advantage: bool, disadvantage: bool) -> "RollMode":
        """The mode where one of each cancels out."""
        if advantage == disadvantage:
            return cls.NORMAL
        return cls.ADVANTAGE if advantage else cls.DISADVANTAGE

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides of each die to roll."""
        return (20,) if self is RollMode.NORMAL else (20, 20)

    def kept(self, faces: Sequence[int]) -> int:
        return min(faces) if self is RollMode.DISADVANTAGE else max(faces)


@cache
@reads_enums
def d20(mode: RollMode = RollMode.NORMAL) -> icepool.Die[int]:
    """The natural result of a d20 test."""
    die = icepool.d(20)
    if mode is RollMode.NORMAL:
        return die
    return die.highest(2) if mode is RollMode.ADVANTAGE else die.lowest(2)


@lru_cache(maxsize=128)
def total(count: int, sides: int) -> icepool.Die[int]:
    """The sum of `count` dice.

    A running sum adds each die in one pass, where icepool's `count @ die` multiplies every pair
    of outcomes, which is too slow to follow typing at 50d12.
    """
    ways = [1]
    for _ in range(count):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return icepool.Die(dict(enumerate(ways, count)))


def at_least(die: icepool.Die[int], target: int) -> Fraction:
    """The chance of `target` or more."""
    return Fraction(sum(ways for face, ways in die.items() if face >= target), die.denominator())


def chances(die: icepool.Die[int]) -> dict[int, float]:
    """Each outcome with its chance, as a chart takes them."""
    whole = die.denominator()
    return {outcome: ways / whole for outcome, ways in die.items()}
