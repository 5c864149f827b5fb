"""Hit Points, Temporary Hit Points, and what happens at 0."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache

from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import at_least
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

DEATH_SAVE_DC = 10
STABILIZE_DC = 10
SAVES_TO_SETTLE = 3

ABSORBED_AT_0 = Ruling(
    "fifth-edition.absorbed-at-0",
    title="Damage that Temporary Hit Points soak up costs no failure",
    rule="fifth-edition.death-saving-throw",
    book_says="Any damage at 0 Hit Points is a failure, yet 2014 lets Temporary Hit Points absorb "
    "damage there.",
    we_rule="Only the damage that gets past them counts, for a failure and for dying outright.",
)


class Life(StrEnum):
    UP = "up"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


@reads_enums
@dataclass(frozen=True)
class Health:
    hit_points: int
    maximum: int
    temporary: int = 0
    life: Life = Life.UP
    successes: int = 0
    failures: int = 0

    @property
    def bloodied(self) -> bool:
        return 2 * self.hit_points <= self.maximum


@dataclass(frozen=True)
class Wound:
    """What damage did to a creature."""

    health: Health
    absorbed: int = 0
    """By Temporary Hit Points."""
    lost: int = 0
    left_over: int = 0
    """Beyond 0 Hit Points."""
    failures: int = 0
    outright: bool = False
    """The damage left over reached the Hit Point maximum."""


def take_damage(
    health: Health, damage: int, *, critical: bool = False, monster: bool = False
) -> Wound:
    """`damage` is what `damage_taken` leaves. A `monster` dies at 0 and makes no death saves."""
    if health.life is Life.DEAD or damage <= 0:
        return Wound(health)
    absorbed = min(health.temporary, damage)
    lost = min(health.hit_points, damage - absorbed)
    left_over = damage - absorbed - lost
    after = replace(
        health, hit_points=health.hit_points - lost, temporary=health.temporary - absorbed
    )
    if after.hit_points or absorbed == damage:
        return Wound(after, absorbed, lost)
    outright = left_over >= health.maximum
    if outright or monster:
        return Wound(replace(after, life=Life.DEAD), absorbed, lost, left_over, outright=outright)
    failures = 0 if health.hit_points else 2 if critical else 1
    return Wound(_failing(after, failures), absorbed, lost, left_over, failures)


def heal(health: Health, amount: int) -> Health:
    if health.life is Life.DEAD or amount <= 0:
        return health
    return Health(min(health.maximum, health.hit_points + amount), health.maximum, health.temporary)


def stabilize(health: Health) -> Health:
    if health.life is not Life.DYING:
        return health
    return replace(health, life=Life.STABLE, successes=0, failures=0)


def death_save(health: Health, natural: int, modifier: int = 0) -> Health:
    """No ability counts: `modifier` is from spells, features or Exhaustion."""
    if health.life is not Life.DYING:
        return health
    if natural == 20:
        return heal(health, 1)
    if natural == 1:
        return _failing(health, 2)
    if natural + modifier < DEATH_SAVE_DC:
        return _failing(health, 1)
    health = replace(health, successes=health.successes + 1)
    return stabilize(health) if health.successes >= SAVES_TO_SETTLE else health


def survival(successes: int, failures: int, roll: D20Roll) -> Fraction:
    """The chance of ending stable or awake, with no help and no more damage."""
    naturals = roll.naturals()
    odds = {n: at_least(naturals, n) - at_least(naturals, n + 1) for n in range(1, 21)}

    @cache
    def chance(health: Health) -> Fraction:
        if health.life is not Life.DYING:
            return Fraction(health.life is not Life.DEAD)
        ways = (share * chance(death_save(health, n, roll.modifier)) for n, share in odds.items())
        return sum(ways, Fraction())

    return chance(Health(0, 1, 0, Life.DYING, successes, failures))


def _failing(health: Health, more: int) -> Health:
    failures = min(SAVES_TO_SETTLE, health.failures + more)
    life = Life.DEAD if failures == SAVES_TO_SETTLE else Life.DYING
    return replace(health, life=life, failures=failures)
