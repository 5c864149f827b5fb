"""One damage roll: its dice, a Critical Hit, Advantage and halving."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import prod

import icepool

from tableside.books.satora.attacks.damage_dice import (
    explain_mode,
    is_pool,
    mixed_damage_die,
    read_roll,
)
from tableside.books.satora.attacks.damage_formula import Formula
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import Ruling
from tableside.forms.result import Result

_MOST_POOL_WORK = 150_000
"""Ways to split a mixed pool, times its highest total. This much takes about 0.2 s."""

CRITICAL_POOL = Ruling(
    "satora.critical-damage-pool",
    title="Double the dice before counting them",
    rule="satora.damage-advantage",
    book_says="Nothing on whether a Critical Hit's extra dice count toward the limit of three.",
    we_rule="They do: a critical 2d6 is a pool of four.",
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
    base: Formula
    mode: RollMode = RollMode.NORMAL
    critical: Critical = Critical.NO
    halved: bool = False

    @property
    def formula(self) -> Formula:
        """What is really rolled and added."""
        dice, modifier = self.base.dice, self.base.modifier
        match self.critical:
            case Critical.NO:
                return self.base
            case Critical.DOUBLE:
                return Formula(tuple(Counter(dice * 2).elements()), modifier)
            case Critical.PLUS_MAXIMUM:
                return Formula(dice, modifier + sum(dice))
            case Critical.MAXIMUM:
                return Formula((), modifier + 2 * sum(dice))

    def dealt(self, dice_total: int) -> int:
        """The damage when the dice come to `dice_total`."""
        return self._finish(dice_total + self.formula.modifier)

    def die(self) -> icepool.Die[int]:
        """The damage dealt, or `InputError` for a mixed pool too large to work out."""
        dice, modifier = self.formula.dice, self.formula.modifier
        work = prod(count + 1 for count in Counter(dice).values()) * sum(dice)
        if self.mode is not RollMode.NORMAL and work > _MOST_POOL_WORK:
            raise InputError(
                "damage",
                f"{self.formula} mixes too many dice for exact odds with "
                f"{self.mode.capitalize()}. Use fewer dice or fewer sizes.",
            )
        ways = Counter[int]()
        for total, count in mixed_damage_die(dice, self.mode).items():
            ways[self._finish(total + modifier)] += count
        return icepool.Die(ways)

    def explain(self, result: Result) -> None:
        """Add the working that says what to roll."""
        rolled, rule = self.formula, "satora.critical-damage"
        match self.critical:
            case Critical.NO:
                result.step(f"Damage is {rolled}.", rule="satora.damage-rolls")
            case _ if not self.base.dice:
                result.step(f"A Critical Hit adds only dice, so {rolled} is unchanged.", rule=rule)
            case Critical.DOUBLE:
                pooled = is_pool(rolled.dice) and not is_pool(self.base.dice)
                result.step(
                    f"A Critical Hit doubles only the dice: {self.base} becomes {rolled}.",
                    rule=rule,
                    ruling=CRITICAL_POOL if pooled and self.mode is not RollMode.NORMAL else None,
                )
            case Critical.PLUS_MAXIMUM:
                result.step(
                    f"A Critical Hit adds the dice's maximum: {self.base} becomes {rolled}.",
                    rule="satora.in-critical-conditions",
                )
            case Critical.MAXIMUM:
                result.step(
                    f"Doubled dice at their maximum: {self.base} becomes {rolled}.",
                    rule="satora.degrees-of-success",
                    ruling=MAXIMUM_CRITICAL,
                )
        explain_mode(result, rolled.dice, self.mode)
        if len(rolled.dice) + rolled.modifier < 0:
            result.step("A total below 0 counts as 0.", ruling=NO_NEGATIVE_DAMAGE)
        if self.halved:
            result.step("Halve the total, rounding down.", ruling=HALF_DAMAGE)

    def resolve(self, result: Result, parameter: str, shown: Sequence[int]) -> int | None:
        """The damage from real dice, or `None` until they are rolled."""
        rolled = self.formula
        if not rolled.dice:
            return self.dealt(0)
        total = read_roll(result, parameter, shown, rolled.dice, self.mode)
        if total is None:
            return None
        sign = "−" if rolled.modifier < 0 else "+"
        working = f"{total} on the dice"
        if rolled.modifier:
            working += f" {sign} {abs(rolled.modifier)}"
        result.step(f"{working}{', halved' if self.halved else ''}: {self.dealt(total)} damage.")
        return self.dealt(total)

    def _finish(self, total: int) -> int:
        return max(0, total) // (2 if self.halved else 1)
