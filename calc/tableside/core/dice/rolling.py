"""What a roll comes to, given the face of each die."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tableside.core.dice.expression import Constant, Expression, Pool, Product, Quotient, Sum, pools


@dataclass(frozen=True)
class RolledPool:
    pool: Pool
    faces: tuple[int, ...]
    dropped: frozenset[int]
    """Positions in `faces`."""

    @property
    def total(self) -> int:
        return sum(face for place, face in enumerate(self.faces) if place not in self.dropped)


@dataclass(frozen=True)
class Roll:
    pools: tuple[RolledPool, ...]
    arithmetic: Expression
    """The expression with each pool replaced by its total."""
    total: int


def face_value(face: int, sides: int) -> int:
    """A real d10 shows 0 for 10, and percentile dice show 00 for 100."""
    return sides if face == 0 and sides in (10, 100) else face


def dice_needed(expression: Expression) -> list[int]:
    """The sides of each die to roll, in reading order."""
    return [pool.sides for pool in pools(expression) for _ in range(pool.count)]


def resolve(expression: Expression, faces: Sequence[int]) -> Roll:
    """`faces` holds one face for each of `dice_needed`."""
    if len(faces) != len(dice_needed(expression)):
        raise ValueError(f"{expression} cannot be rolled with {len(faces)} dice")
    unused = iter(faces)
    rolled = tuple(_rolled(pool, tuple(islice(unused, pool.count))) for pool in pools(expression))
    arithmetic, total = _filled_in(expression, (each.total for each in rolled))
    return Roll(rolled, arithmetic, total)


def _rolled(pool: Pool, faces: tuple[int, ...]) -> RolledPool:
    best_first = sorted(range(pool.count), key=faces.__getitem__, reverse=not pool.lowest)
    return RolledPool(pool, faces, frozenset(best_first[pool.kept :]))


def _filled_in(expression: Expression, totals: Iterator[int]) -> tuple[Expression, int]:
    """The expression with the next of `totals` in place of each pool, and its value."""
    match expression:
        case Constant(value):
            return expression, value
        case Pool():
            value = next(totals)
            return Constant(value), value
        case Sum(terms):
            filled = [(sign, *_filled_in(term, totals)) for sign, term in terms]
            value = sum(sign * amount for sign, _, amount in filled)
            return Sum(tuple((sign, term) for sign, term, _ in filled)), value
        case Product(left, right):
            (left, a), (right, b) = _filled_in(left, totals), _filled_in(right, totals)
            return Product(left, right), a * b
        case Quotient(dividend, divisor):
            dividend, value = _filled_in(dividend, totals)
            return Quotient(dividend, divisor), value // divisor
