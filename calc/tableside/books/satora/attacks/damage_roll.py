"""One damage roll: its dice, a Critical Hit, Advantage and halving."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import prod

import icepool

from tableside.books.satora.attacks.damage_dice import (
    is_pool,
    mixed_damage_die,
)
from tableside.books.satora.attacks.weapon_dice import Rends, fresh_die, weapon_total
from tableside.books.satora.weapons.rulings import RENDING
from tableside.core.dice.damage import Formula
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

_MOST_POOL_WORK = 150_000
"""Ways to split a mixed pool, times its highest total. This much takes about 0.2 s."""

CRITICAL_POOL = Ruling(
    "satora.critical-damage-pool",
    title="Double the dice before counting them",
    rule="satora.damage-advantage",
    book_says="Nothing on whether a Critical Hit's extra dice count toward the limit of three.",
    we_rule="A Critical Hit's extra dice count: a critical 2d6 is a pool of four.",
    reading="doubled",
    others=(
        Reading(
            "before-doubling",
            "Count the dice before doubling them",
            "A Critical Hit's extra dice do not count: each die of a critical 2d6 is rolled twice.",
        ),
    ),
)
NO_NEGATIVE_DAMAGE = Ruling(
    "satora.no-negative-damage",
    title="Damage stops at 0",
    rule="satora.damage-rolls",
    book_says="Nothing on a negative modifier that outweighs the dice.",
    we_rule="Such a hit deals 0, and so does an Unarmed Strike whose total is negative.",
    minor=True,
)
HALF_DAMAGE = Ruling(
    "satora.half-damage",
    title="Half damage rounds down",
    rule="satora.damage-rolls",
    book_says="Several rules halve damage without saying how to round.",
    we_rule="Add the modifiers, halve, then round down.",
    minor=True,
)
MAXIMUM_CRITICAL = Ruling(
    "satora.maximum-critical",
    title="Maximum damage includes the doubled dice",
    rule="satora.degrees-of-success",
    book_says="The dice count as their maximum, with nothing on doubling them first.",
    we_rule="Double the dice, take their maximum, and add modifiers once.",
)


class Critical(StrEnum):
    NO = "no"
    DOUBLE = "double"
    PLUS_MAXIMUM = "plus-maximum"
    MAXIMUM = "maximum"
    """Under Degrees of Success, a natural 20 that also beats the AC by 10."""


@reads_enums
@dataclass(frozen=True)
class DamageRoll:
    """The dice of one damage type. With `balanced` or `rends`, they are all alike."""

    base: Formula
    mode: RollMode = RollMode.NORMAL
    critical: Critical = Critical.NO
    halved: bool = False
    _: KW_ONLY
    type: str = ""
    undoubled: tuple[int, ...] = ()
    """Further dice, which a Critical Hit leaves alone."""
    declared_half: bool = False
    """Halved by the attacker's choice, which stacks with `halved`."""
    balanced: bool = False
    rends: Rends = Rends.NEVER
    readings: Readings = DEFAULT_READINGS

    @cached_property
    def formula(self) -> Formula:
        """What is really rolled and added."""
        dice, modifier, further = self.base.dice, self.base.modifier, self.undoubled
        match self.critical:
            case Critical.NO:
                return Formula(dice + further, modifier)
            case Critical.DOUBLE:
                return Formula(tuple(Counter(dice * 2 + further).elements()), modifier)
            case Critical.PLUS_MAXIMUM:
                return Formula(dice + further, modifier + sum(dice))
            case Critical.MAXIMUM:
                return Formula((), modifier + 2 * sum(dice) + sum(further))

    @property
    def pooled(self) -> bool:
        """Whether Advantage rerolls half of the dice, in place of rolling each twice."""
        if self.readings.chose(CRITICAL_POOL, "before-doubling"):
            return is_pool(self.base.dice + self.undoubled)
        return is_pool(self.formula.dice)

    @property
    def rends_as_a_whole(self) -> bool:
        return self.rends is not Rends.NEVER and self.readings.chose(RENDING, "whole-roll")

    def dealt(self, dice_total: int) -> int:
        """The damage when the dice come to `dice_total`."""
        divisor = (2 if self.halved else 1) * (2 if self.declared_half else 1)
        return max(0, dice_total + self.formula.modifier) // divisor

    def totals(self) -> icepool.Die[int]:
        """What the dice come to, or `InputError` for a mixed pool too large to work out."""
        dice = self.formula.dice
        if dice and (self.balanced or self.rends is not Rends.NEVER):
            return self._weapon_totals(len(dice), dice[0])
        work = prod(count + 1 for count in Counter(dice).values()) * sum(dice)
        if self.mode is not RollMode.NORMAL and work > _MOST_POOL_WORK:
            raise InputError(
                "damage",
                f"{self.formula} mixes too many dice for exact odds with "
                f"{self.mode.capitalize()}. Use fewer dice or fewer sizes.",
            )
        return mixed_damage_die(dice, self.mode, singly=not self.pooled)

    def die(self) -> icepool.Die[int]:
        """The damage dealt."""
        ways = Counter[int]()
        for total, count in self.totals().items():
            ways[self.dealt(total)] += count
        return icepool.Die(ways)

    def mean(self) -> Fraction:
        totals = self.totals()
        dealt = sum(self.dealt(total) * count for total, count in totals.items())
        return Fraction(dealt, totals.denominator())

    def _weapon_totals(self, count: int, sides: int) -> icepool.Die[int]:
        each = Rends.NEVER if self.rends_as_a_whole else self.rends
        totals = weapon_total(
            count, sides, self.mode, pooled=self.pooled, balanced=self.balanced, rends=each
        )
        if not self.rends_as_a_whole:
            return totals
        added, highest = fresh_die(sides, balanced=self.balanced), count * sides
        return (
            totals + added if self.rends is Rends.ALWAYS else totals.map({highest: added + highest})
        )
