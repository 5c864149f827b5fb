"""A roll as a tree. `str` of any part is notation that reads back as that part."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Constant:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Pool:
    """`count` like dice, of which the `kept` highest, or lowest, are added up."""

    count: int
    sides: int
    kept: int
    lowest: bool = False

    @property
    def keeps_all(self) -> bool:
        return self.kept == self.count

    def __str__(self) -> str:
        keep = "" if self.keeps_all else f"k{'l' if self.lowest else 'h'}{self.kept}"
        return f"{self.count}d{self.sides}{keep}"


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
