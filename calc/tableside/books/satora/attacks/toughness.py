"""Toughness Thresholds: the variant in which a hit costs 0 to 3 Hit Points."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

import icepool

from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

RULE = "satora.toughness-thresholds"
HIGHEST_THRESHOLD = Ruling(
    "satora.highest-threshold",
    title="Only the highest threshold passed counts",
    rule=RULE,
    book_says="Damage above each threshold costs 1, 2 or 3 points, without saying whether these "
    "add up.",
    we_rule="One Attack costs at most 3 Hit Points.",
    minor=True,
)
THRESHOLD_LEVELS = Ruling(
    "satora.threshold-levels",
    title="Levels in any Class raise thresholds",
    rule=RULE,
    book_says="Each Level gained adds 1, with nothing on Levels in a second Class.",
    we_rule="Add 1 for every character Level after the first.",
    minor=True,
)


class HitDie(StrEnum):
    D6 = "d6"
    D8 = "d8"
    D10 = "d10"
    D12 = "d12"

    @property
    def sides(self) -> int:
        return int(self[1:])


class Thresholds(NamedTuple):
    minor: int
    moderate: int
    major: int

    def lost(self, damage: int) -> int:
        """The Hit Points that an Attack for `damage` costs."""
        return sum(damage > threshold for threshold in self)


_AT_FIRST_LEVEL = {
    HitDie.D6: (1, 5, 10),
    HitDie.D8: (1, 6, 12),
    HitDie.D10: (2, 8, 15),
    HitDie.D12: (3, 10, 18),
}


@reads_enums
def thresholds(hit_die: HitDie, level: int = 1) -> Thresholds:
    return Thresholds(*(base + level - 1 for base in _AT_FIRST_LEVEL[hit_die]))


def thresholds_of(hit_die: str | None, level: int | None) -> Thresholds | None:
    """From a sheet's fields. A creature without a Class's Hit Die has none."""
    return thresholds(HitDie(hit_die), level or 1) if hit_die and hit_die in list(HitDie) else None


@table("satora.toughness-thresholds")
def threshold_table() -> Cells:
    yield "Hit Die", "Minor", "Moderate", "Major"
    for die in HitDie:
        yield die, *thresholds(die)


def hit_points_lost(damage: icepool.Die[int], limits: Thresholds) -> icepool.Die[int]:
    """What a damage roll costs a creature that has Toughness Thresholds."""
    ways = Counter[int]()
    for total, count in damage.items():
        ways[limits.lost(total)] += count
    return icepool.Die(ways)
