"""What a roll comes to, given the face of each die."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tableside.core.dice.expression import Constant, Expression, Pool, Product, Quotient, Sum, pools


@dataclass(frozen=True)
class RolledPool:
    pool: Pool
    faces: tuple[int, ...]
    dropped: frozenset[int]
    """Positions in `faces` that were dropped or rerolled."""

    @property
    def total(self) -> int:
        kept = (face for place, face in enumerate(self.faces) if place not in self.dropped)
        return sum(map(self.pool.worth, kept))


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
    """`faces` holds one face for each of `dice_needed`, then each reroll and explosion."""
    unused = list(reversed(faces))
    try:
        roll = throw(expression, lambda _: unused.pop())
    except IndexError:
        roll = None
    if roll is None or unused:
        raise ValueError(f"{expression} cannot be rolled with {len(faces)} dice")
    return roll


def throw(expression: Expression, face_of: Callable[[int], int]) -> Roll:
    """Asks `face_of(sides)` for every die, and then for each reroll and explosion in turn."""
    first = [(pool, [face_of(pool.sides) for _ in range(pool.count)]) for pool in pools(expression)]
    rolled = tuple(_rolled(pool, faces, face_of) for pool, faces in first)
    arithmetic, total = _filled_in(expression, (each.total for each in rolled))
    return Roll(rolled, arithmetic, total)


def _rolled(pool: Pool, first: list[int], face_of: Callable[[int], int]) -> RolledPool:
    faces: list[int] = []
    counted: list[range] = []
    for face in first:
        faces.append(face)
        while pool.is_rerolled(faces[-1]):
            faces.append(face_of(pool.sides))
            if pool.rerolls_once:
                break
        start = len(faces) - 1
        while pool.explodes_on(faces[-1]) and len(faces) - start <= pool.most_explosions:
            faces.append(face_of(pool.sides))
        counted.append(range(start, len(faces)))
    counted.sort(key=lambda die: sum(pool.worth(faces[n]) for n in die), reverse=not pool.lowest)
    kept = {place for die in counted[: pool.kept] for place in die}
    return RolledPool(pool, tuple(faces), frozenset(range(len(faces))) - kept)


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
