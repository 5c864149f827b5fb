"""The exact damage of a fall while some of its rolls are still to come."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import lcm

import icepool

from tableside.books.satora.attacks.damage_dice import damage_die
from tableside.books.satora.movement.falling import Break, Fall, break_outcome, share
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums

Outcomes = Mapping[Break, Fraction]
"""The chance of each way that breaking the fall can still turn out."""

UNBROKEN: Outcomes = {Break.FAILURE: Fraction(1)}


@reads_enums
def break_odds(modifier: int, dc: int, mode: RollMode, *, critical_failures: bool) -> Outcomes:
    die = D20Roll(modifier, mode).naturals()
    ways = Counter[Break]()
    for natural, count in die.items():
        ways[break_outcome(natural, modifier, dc, critical_failures=critical_failures)] += count
    return {outcome: Fraction(count, die.denominator()) for outcome, count in ways.items()}


@reads_enums
def damage_mode(outcome: Break) -> RollMode:
    return RollMode.ADVANTAGE if outcome is Break.CRITICAL_FAILURE else RollMode.NORMAL


@reads_enums
def damage_taken(
    fall: Fall,
    outcomes: Outcomes = UNBROKEN,
    shared: Fraction = Fraction(0),
    rolled: int | None = None,
) -> icepool.Die[int]:
    """What the faller takes, given the chance that it is `shared` and any total `rolled`."""
    pools = {
        outcome: damage_die(fall.dice, fall.die, damage_mode(outcome))
        if rolled is None
        else icepool.Die([rolled])
        for outcome in outcomes
    }
    weights = {outcome: outcomes[outcome] / pool.denominator() for outcome, pool in pools.items()}
    whole = lcm(*(weight.denominator for weight in weights.values()))
    hit, missed = shared.numerator, shared.denominator - shared.numerator
    ways = Counter[int]()
    for outcome, pool in pools.items():
        weight = int(weights[outcome] * whole)
        for total, count in pool.items():
            damage = fall.damage(total, outcome)
            ways[damage] += count * weight * missed
            ways[share(damage)] += count * weight * hit
    return icepool.Die({damage: count for damage, count in ways.items() if count})
