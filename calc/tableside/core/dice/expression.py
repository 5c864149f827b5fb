"""A roll as a tree. `str` of any part is notation that reads back as that part."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from math import ceil, log10
from typing import TypeAlias


@dataclass(frozen=True)
class Constant:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Span:
    """The faces from `low` to `high`."""

    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    def __contains__(self, face: int) -> bool:
        return self.low <= face <= self.high

    def __str__(self) -> str:
        if self.size == 1:
            return str(self.low)
        return f"{self.low} {'or' if self.size == 2 else 'to'} {self.high}"

    @property
    def notation(self) -> str:
        if self.size == 1:
            return f"={self.low}"
        return f"<={self.high}" if self.low == 1 else f">={self.low}"


@dataclass(frozen=True)
class Pool:
    """`count` like dice, of which the `kept` highest, or lowest, are added up."""

    count: int
    sides: int
    kept: int
    lowest: bool = False
    _: KW_ONLY
    rerolls: tuple[Span, ...] = ()
    rerolls_once: bool = False
    explodes: Span | None = None
    compounds: bool = False
    """An explosion adds to the die that caused it, and is kept or dropped with it."""
    bounds: Span | None = None
    """A face outside them counts as the nearest one inside."""
    successes: Span | None = None
    failures: Span | None = None
    fudge: bool = False
    """Its faces 1, 2 and 3 count as −1, 0 and +1."""

    @property
    def keeps_all(self) -> bool:
        return self.kept == self.count

    @property
    def is_plain(self) -> bool:
        """Each die is rolled once, and counts as its face."""
        return self == Pool(self.count, self.sides, self.kept, self.lowest)

    @property
    def most_explosions(self) -> int:
        """For one die. The chain is cut where going on has a chance of under one in a billion."""
        return ceil(9 / log10(self.sides / self.explodes.size)) if self.explodes else 0

    @property
    def drawn_sides(self) -> int:
        """A Fudge die has its three values on a cube."""
        return 6 if self.fudge else self.sides

    def face_shown(self, face: int) -> str:
        return "−0+"[face - 1] if self.fudge else str(face)

    def is_rerolled(self, face: int) -> bool:
        return any(face in span for span in self.rerolls)

    def explodes_on(self, face: int) -> bool:
        return self.explodes is not None and face in self.explodes

    def worth(self, face: int) -> int:
        """What a face adds to the total."""
        if self.successes:
            return (face in self.successes) - (self.failures is not None and face in self.failures)
        if self.bounds:
            return min(max(face, self.bounds.low), self.bounds.high)
        return face - 2 if self.fudge else face

    def __str__(self) -> str:
        text = f"{self.count}d{'F' if self.fudge else self.sides}"
        for span in self.rerolls:
            text += ("ro" if self.rerolls_once else "rr") + span.notation.lstrip("=")
        if self.explodes:
            text += "!!" if self.compounds else "!"
            if self.explodes != Span(self.sides, self.sides):
                text += self.explodes.notation
        if self.bounds:
            text += f"min{self.bounds.low}" if self.bounds.low > 1 else ""
            text += f"max{self.bounds.high}" if self.bounds.high < self.sides else ""
        text += f"cs{self.successes.notation}" if self.successes else ""
        text += f"f{self.failures.notation}" if self.failures else ""
        return text if self.keeps_all else f"{text}k{'l' if self.lowest else 'h'}{self.kept}"


@dataclass(frozen=True)
class Sum:
    terms: tuple[tuple[int, "Expression"], ...]
    """Each with its sign, 1 or -1."""

    def __str__(self) -> str:
        text = " ".join(f"{'−' if sign < 0 else '+'} {_operand(term)}" for sign, term in self.terms)
        return text[2:] if text[0] == "+" else f"−{text[2:]}"


@dataclass(frozen=True)
class Product:
    left: "Expression"
    right: "Expression"

    def __str__(self) -> str:
        right = self.right if isinstance(self.right, Constant | Pool) else f"({self.right})"
        return f"{_operand(self.left)} × {right}"


@dataclass(frozen=True)
class Quotient:
    """Rounded down."""

    dividend: "Expression"
    divisor: int

    def __str__(self) -> str:
        return f"{_operand(self.dividend)} ÷ {self.divisor}"


Expression: TypeAlias = Constant | Pool | Sum | Product | Quotient


def parts(expression: Expression) -> Iterator[Expression]:
    """The expression and everything in it, in reading order."""
    yield expression
    match expression:
        case Sum(terms):
            for _, term in terms:
                yield from parts(term)
        case Product(left, right):
            yield from parts(left)
            yield from parts(right)
        case Quotient(dividend):
            yield from parts(dividend)


def pools(expression: Expression) -> list[Pool]:
    return [part for part in parts(expression) if isinstance(part, Pool)]


def _operand(expression: Expression) -> str:
    return f"({expression})" if isinstance(expression, Sum) else str(expression)
