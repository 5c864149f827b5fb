"""An attack roll against Armor Class, with cover, conditions and Critical Hits."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from tableside.books.fifth_edition.conditions import CLOSE, Conditions, Roll
from tableside.core.dice.d20 import D20Outcome, D20Roll
from tableside.core.dice.odds import RollMode, at_least
from tableside.core.enums import reads_enums
from tableside.core.tables import Cells, table

REACH = 5
"""In feet, unless a rule gives more."""


class Cover(StrEnum):
    NONE = "none"
    HALF = "half"
    THREE_QUARTERS = "three-quarters"
    TOTAL = "total"

    @property
    def bonus(self) -> int:
        """To AC and to Dexterity saves. Total cover has none: it stops the attack instead."""
        return {Cover.HALF: 2, Cover.THREE_QUARTERS: 5}.get(self, 0)

    @property
    def hides(self) -> float:
        """The share of the body that is behind it."""
        return {Cover.HALF: 0.5, Cover.THREE_QUARTERS: 0.75, Cover.TOTAL: 1}.get(self, 0)


class Strike(StrEnum):
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


@reads_enums
@dataclass(frozen=True)
class Attack:
    roll: D20Roll
    ac: int
    cover: Cover = Cover.NONE
    hits_are_critical: bool = False
    """As on a Paralyzed or Unconscious target within 5 feet."""

    @property
    def needed(self) -> int:
        """The lowest total that hits."""
        return self.ac + self.cover.bonus

    def strike(self, outcome: D20Outcome) -> Strike:
        return self._strike(outcome.natural, outcome.total)

    def chances(self) -> dict[Strike, Fraction]:
        """They add up to 1, so `HIT` leaves out the Critical Hits."""
        chances = dict.fromkeys(Strike, Fraction())
        naturals, changes = self.roll.naturals(), self.roll.changes()
        for natural, ways in naturals.items():
            share = Fraction(ways, naturals.denominator())
            enough = at_least(changes, self.needed - natural)
            chances[self._strike(natural, self.needed)] += share * enough
            chances[self._strike(natural, self.needed - 1)] += share * (1 - enough)
        return chances

    def _strike(self, natural: int, total: int) -> Strike:
        if self.cover is Cover.TOTAL or natural == 1:
            return Strike.MISS
        if natural >= self.roll.critical_from:
            return Strike.CRITICAL
        if total < self.needed:
            return Strike.MISS
        return Strike.CRITICAL if self.hits_are_critical else Strike.HIT


@reads_enums
def attack_between(
    attacker: Conditions,
    target: Conditions,
    bonus: int,
    ac: int,
    *,
    distance: int = CLOSE,
    cover: Cover = Cover.NONE,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Attack:
    """`advantage` and `disadvantage` are from anything but the two creatures' conditions."""
    helped = attacker.advantages(Roll.ATTACK) + target.giving_attackers(
        RollMode.ADVANTAGE, distance
    )
    hindered = attacker.disadvantages(Roll.ATTACK) + target.giving_attackers(
        RollMode.DISADVANTAGE, distance
    )
    mode = RollMode.of(
        advantage=advantage or bool(helped), disadvantage=disadvantage or bool(hindered)
    )
    roll = D20Roll(bonus - attacker.d20_penalty, mode)
    return Attack(roll, ac, cover, bool(target.making_hits_critical(distance)))


def critical_dice(dice: Sequence[int]) -> tuple[int, ...]:
    """The sides of each die to roll for a Critical Hit. Modifiers are not doubled."""
    return (*dice, *dice)


@table("fifth-edition.cover")
def cover_table() -> Cells:
    yield "Cover", "Hides", "AC and Dex saves"
    for cover, hides in ((Cover.HALF, "Half the body"), (Cover.THREE_QUARTERS, "Three quarters")):
        yield cover.capitalize(), hides, f"+{cover.bonus}"
    yield Cover.TOTAL.capitalize(), "All of it", "Cannot be targeted"
