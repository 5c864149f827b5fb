"""The odds of damage dice that Balanced rerolls or Rending adds to.

Advantage or Disadvantage settles each die first. Balanced and then Rending work on what it shows.
"""

from collections import defaultdict
from enum import StrEnum
from functools import lru_cache
from math import comb

import icepool

from tableside.books.satora.attacks.damage_dice import dice_kept
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums


class Rends(StrEnum):
    """When Rending adds a die."""

    NEVER = "never"
    ON_MAXIMUM = "on-maximum"
    ALWAYS = "always"


@lru_cache(maxsize=64)
def fresh_die(sides: int, *, balanced: bool) -> icepool.Die[int]:
    die: icepool.Die[int] = icepool.d(sides)
    return die.map({1: die}) if balanced else die


@lru_cache(maxsize=256)
@reads_enums
def weapon_total(
    count: int, sides: int, mode: RollMode, *, pooled: bool, balanced: bool, rends: Rends
) -> icepool.Die[int]:
    """The total of like dice, where Rending works die by die."""
    fresh = fresh_die(sides, balanced=balanced)

    def rent(face: int) -> icepool.Die[int]:
        adds = rends is Rends.ALWAYS or (rends is Rends.ON_MAXIMUM and face == sides)
        return fresh + face if adds else icepool.Die([face])

    # What a die is worth in the end, by the face that it settled on.
    worth = {face: rent(face) for face in range(1, sides + 1)}
    if balanced:
        worth[1] = icepool.d(sides).map(dict(worth))
    if mode is RollMode.NORMAL:
        return count @ icepool.d(sides).map(worth)
    if not pooled:
        pick = icepool.highest if mode is RollMode.ADVANTAGE else icepool.lowest
        return count @ pick(icepool.d(sides), icepool.d(sides)).map(worth)
    rerolled = (count - dice_kept(count)) @ icepool.d(sides).map(worth)
    return (
        _kept(count, [worth[face] for face in sorted(worth, reverse=mode is RollMode.ADVANTAGE)])
        + rerolled
    )


def _kept(count: int, worths: list[icepool.Die[int]]) -> icepool.Die[int]:
    """The worth of the dice that a pool keeps, given that of each face from most keepable down."""
    keep = dice_kept(count)
    # By how many dice have been dealt a face: the worth of those kept, and the ways to get there.
    dealt: dict[int, tuple[icepool.Die[int], int]] = {0: (icepool.Die([0]), 1)}
    for worth in worths:
        multiples = [n @ worth for n in range(keep + 1)]
        branches: dict[int, list[tuple[icepool.Die[int], int]]] = defaultdict(list)
        for done, (so_far, ways) in dealt.items():
            for more in range(count - done + 1):
                kept = so_far + multiples[min(more, max(0, keep - done))]
                branches[done + more].append((kept, ways * comb(count - done, more)))
        dealt = {done: _merged(each) for done, each in branches.items()}
    return dealt[count][0]


def _merged(branches: list[tuple[icepool.Die[int], int]]) -> tuple[icepool.Die[int], int]:
    dice, weights = zip(*branches, strict=True)
    return icepool.Die(dice, times=weights).simplify(), sum(weights)
