"""Damage as players write it: `2d6+3`, `10 (2d6 + 3) slashing`, `1d8+3 slashing + 1d6 fire`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tableside.core.dice import notation
from tableside.core.dice.expression import Constant, Expression, Pool, Sum
from tableside.core.errors import InputError

MOST_DICE = 40
MOST_SIDES = 20
MOST_FROM_DICE = 400
MOST_FLAT = 1000


@dataclass(frozen=True)
class Formula:
    dice: tuple[int, ...]
    """The sides of each die, in the order written."""
    modifier: int = 0

    def __str__(self) -> str:
        dice = " + ".join(f"{count}d{sides}" for sides, count in Counter(self.dice).items())
        if not dice or not self.modifier:
            return dice or str(self.modifier)
        return f"{dice} {'+' if self.modifier > 0 else '−'} {abs(self.modifier)}"


def read_formula(text: str, parameter: str = "damage") -> Formula:
    """All the dice and the modifier in `text`, or `InputError` at `parameter`."""
    return _formula((term for term, _ in _terms(text, parameter)), parameter)


def read_parts(text: str, parameter: str = "damage") -> tuple[tuple[Formula, str], ...]:
    """Each formula with its label, such as `fire`, which is empty where none was written.

    A label covers the terms back to the label before it. Terms after the last label share it.
    """
    terms = _terms(text, parameter)
    _formula((term for term, _ in terms), parameter)
    labels = [label for _, label in terms]
    last = next(filter(None, reversed(labels)), "")
    parts: dict[str, list[int | Pool]] = {}
    for place, (term, label) in enumerate(terms):
        ahead = next(filter(None, labels[place:]), last)
        # In `1d8[slashing] + 3 + 1d6[fire]` the 3 belongs to the dice before it.
        follows_dice = place and labels[place - 1] and isinstance(terms[place - 1][0], Pool)
        name = label or (labels[place - 1] if follows_dice and isinstance(term, int) else ahead)
        parts.setdefault(name, []).append(term)
    return tuple((_formula(each, parameter), name) for name, each in parts.items())


def _terms(text: str, parameter: str) -> list[tuple[int | Pool, str]]:
    if not text.strip():
        raise InputError(parameter, "Enter damage, such as 2d6+3.")
    try:
        read = notation.read(text)
        return list(zip(list(_added(read.expression, 1)), read.labels, strict=True))
    except InputError as error:
        raise InputError(parameter, error.message) from None


def _added(expression: Expression, sign: int) -> Iterator[int | Pool]:
    match expression:
        case Constant(value):
            yield sign * value
        case Sum(terms):
            for own_sign, term in terms:
                yield from _added(term, sign * own_sign)
        case Pool() if expression.is_plain and expression.keeps_all:
            if sign < 0:
                raise InputError("dice", "Damage dice can be added, not subtracted.")
            yield expression
        case _:
            reason = f"Damage is plain dice and numbers, like 2d6+3. For {expression}, see Dice."
            raise InputError("dice", reason)


def _formula(terms: Iterable[int | Pool], parameter: str) -> Formula:
    counts, modifier = Counter[int](), 0
    for term in terms:
        if isinstance(term, int):
            modifier += term
        elif term.sides > MOST_SIDES:
            raise InputError(parameter, f"Use dice of 1 to {MOST_SIDES} sides, not {term}.")
        else:
            counts[term.sides] += term.count
    if counts.total() > MOST_DICE or sum(counts.elements()) > MOST_FROM_DICE:
        reason = f"Use at most {MOST_DICE} dice that total at most {MOST_FROM_DICE}."
        raise InputError(parameter, reason)
    if abs(modifier) > MOST_FLAT:
        raise InputError(parameter, f"Add or subtract at most {MOST_FLAT}.")
    return Formula(tuple(counts.elements()), modifier)
