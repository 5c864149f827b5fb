"""The exact odds of a roll, and a budget that refuses one too slow to count.

icepool's operators pair every outcome with every other and give no cost in advance. The running
sums here are far quicker on large pools, and their cost follows from the notation alone.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from math import comb, log2

import icepool

from tableside.core.dice.expression import Constant, Expression, Pool, Product, Quotient, Sum
from tableside.core.dice.one_die import die_ways
from tableside.core.errors import InputError

BUDGET = 1_200_000
"""In steps, each about one addition of small numbers inside a list."""
LARGEST_TOTAL = 10**12

_STEPS_PER_PAIR = 3
_STEPS_PER_OUTCOME = 45
"""To turn one total into a chance and chart it."""
_BITS_PER_STEP = 700
"""Counts of this many bits take twice as long to add as small ones."""

Ways = dict[int, int]
"""How many of the equally likely rolls give each total."""


def distribution(expression: Expression) -> icepool.Die[int]:
    """Every total with its odds, or `InputError` at once if that would exceed `BUDGET`."""
    if cost(expression) > BUDGET:
        raise InputError("dice", "This roll is too large to work out. Use fewer or smaller dice.")
    return icepool.Die(_ways(expression))


def cost(expression: Expression) -> float:
    """The steps that `distribution` and a chart of it would take."""
    estimate = _estimate(expression)
    return estimate.steps + estimate.outcomes * _STEPS_PER_OUTCOME * _slowdown(estimate.bits)


def _ways(expression: Expression) -> Ways:
    match expression:
        case Constant(value):
            return {value: 1}
        case Pool() if not expression.is_plain:
            return _modified_ways(expression)
        case Pool() if not expression.keeps_all:
            return _kept_ways(expression)
        case Product(left, right):
            return _paired(_ways(left), _ways(right), operator.mul)
        case Quotient(dividend, divisor):
            return _paired(_ways(dividend), {divisor: 1}, operator.floordiv)
        case _:
            plain, others = _split(expression)
            counts, lowest = [1], 0
            for sign, pool in plain:
                lowest += pool.count * (1 if sign > 0 else -pool.sides)
                for _ in range(pool.count):
                    counts = _with_die(counts, pool.sides)
            ways = dict(enumerate(counts, lowest))
            for sign, term in others:
                ways = _paired(ways, _ways(term), operator.add if sign > 0 else operator.sub)
            return ways


def _split(whole: Sum | Pool) -> tuple[list[tuple[int, Pool]], list[tuple[int, Expression]]]:
    """The terms that are dice all kept, which can be added a die at a time, and the others."""
    plain: list[tuple[int, Pool]] = []
    others: list[tuple[int, Expression]] = []
    for sign, term in whole.terms if isinstance(whole, Sum) else ((1, whole),):
        if isinstance(term, Pool) and term.keeps_all and term.is_plain:
            plain.append((sign, term))
        else:
            others.append((sign, term))
    return plain, others


def _with_die(counts: list[int], sides: int) -> list[int]:
    """The counts of consecutive totals once one more die is added."""
    running = [0] * sides + list(accumulate(counts + [0] * (sides - 1)))
    return list(map(operator.sub, running[sides:], running))


def _paired(left: Ways, right: Ways, combine: Callable[[int, int], int]) -> Ways:
    ways: Ways = {}
    for a, a_ways in left.items():
        for b, b_ways in right.items():
            total = combine(a, b)
            ways[total] = ways.get(total, 0) + a_ways * b_ways
    return ways


def _modified_ways(pool: Pool) -> Ways:
    one = die_ways(pool)
    if not pool.keeps_all:
        die: icepool.Die[int] = icepool.Die(one)
        keep = die.lowest if pool.lowest else die.highest
        return dict(keep(pool.count, pool.kept).items())
    ways = one
    for _ in range(pool.count - 1):
        ways = _paired(ways, one, operator.add)
    return ways


def _kept_ways(pool: Pool) -> Ways:
    """Count rolls by their lowest kept face, and by how many dice lie above and below it."""
    count, sides, kept = pool.count, pool.sides, pool.kept
    placings = [
        [comb(count, above) * comb(count - above, below) for below in range(count - kept + 1)]
        for above in range(kept)
    ]
    counts = [0] * (kept * (sides - 1) + 1)
    for face in range(1, sides + 1):
        # Horner's rule, in `above` outside and `below` inside. excess[n] counts the rolls whose
        # kept dice add up to kept × face + n.
        excess: list[int] = []
        for above in reversed(range(kept if face < sides else 1)):
            ways = 0
            for placing in reversed(placings[above]):
                ways = ways * (face - 1) + placing
            excess = [ways, *(_with_die(excess, sides - face) if excess else ())]
        for index, ways in enumerate(excess, kept * (face - 1)):
            counts[index] += ways
    # Keeping the lowest mirrors keeping the highest.
    return dict(enumerate(reversed(counts) if pool.lowest else counts, kept))


@dataclass(frozen=True)
class _Estimate:
    lowest: int
    highest: int
    outcomes: int
    bits: float = 0
    """The size of the number of possible rolls."""
    steps: float = 0


def _estimate(expression: Expression) -> _Estimate:
    """Follows `_ways` case by case, without doing the counting."""
    match expression:
        case Constant(value):
            return _Estimate(value, value, 1)
        case Pool() if not expression.is_plain:
            return _modified_estimate(expression)
        case Pool(count, sides, kept) if not expression.keeps_all:
            bits = count * log2(sides)
            placing = kept * (count - kept + 1) * (2 * sides + count / 4)
            adding = (kept * sides) ** 2 / 4 * (kept - 1) / kept + (kept - 1) * sides**2
            steps = (placing + adding + 20 * kept * sides) * _slowdown(bits)
            return _Estimate(kept, kept * sides, kept * (sides - 1) + 1, bits, steps)
        case Product(left, right):
            return _paired_estimate(_estimate(left), _estimate(right), operator.mul)
        case Quotient(dividend, divisor):
            by = _estimate(Constant(divisor))
            return _paired_estimate(_estimate(dividend), by, operator.floordiv)
        case _:
            plain, others = _split(expression)
            lowest, outcomes, bits, steps = 0, 1, 0.0, 0.0
            for sign, pool in plain:
                growth = pool.count * (pool.sides - 1)
                lowest += pool.count * (1 if sign > 0 else -pool.sides)
                bits += pool.count * log2(pool.sides)
                steps += pool.count * (outcomes + growth / 2 + pool.sides) * _slowdown(bits)
                outcomes += growth
            estimate = _Estimate(lowest, lowest + outcomes - 1, outcomes, bits, steps)
            for sign, term in others:
                combine = operator.add if sign > 0 else operator.sub
                estimate = _paired_estimate(estimate, _estimate(term), combine)
            return estimate


def _modified_estimate(pool: Pool) -> _Estimate:
    rolls = 1 + pool.most_explosions
    values = rolls * (2 if pool.successes else pool.sides) + 1
    outcomes = pool.kept * values
    bits = pool.count * (rolls + pool.rerolls_once) * log2(pool.sides)
    one_die = rolls * (20 * pool.sides + 4 * values * (pool.explodes.size if pool.explodes else 1))
    pairs = (pool.count - 1) * values * outcomes / 2 * (1 if pool.keeps_all else 4 * pool.count)
    steps = (one_die + pairs * _STEPS_PER_PAIR) * _slowdown(bits)
    return _Estimate(-outcomes, outcomes, outcomes, bits, steps)


def _paired_estimate(a: _Estimate, b: _Estimate, combine: Callable[[int, int], int]) -> _Estimate:
    ends = [combine(x, y) for x in (a.lowest, a.highest) for y in (b.lowest, b.highest)]
    if max(map(abs, ends)) > LARGEST_TOTAL:
        raise InputError("dice", f"Totals go up to {LARGEST_TOTAL:,}.")
    pairs, bits = a.outcomes * b.outcomes, a.bits + b.bits
    # Multiplying two counts takes time in proportion to both their lengths.
    each = _STEPS_PER_PAIR * _slowdown(bits) + a.bits * b.bits / 30_000
    outcomes = min(pairs, max(ends) - min(ends) + 1)
    return _Estimate(min(ends), max(ends), outcomes, bits, a.steps + b.steps + pairs * each)


def _slowdown(bits: float) -> float:
    return 1 + bits / _BITS_PER_STEP
