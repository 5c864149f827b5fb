"""Damage as players write it: `2d6+3`, `1D8 + 1d6 − 1`, `10 (2d6 + 3) slashing`."""

import re
from collections import Counter
from dataclasses import dataclass

from tableside.core import typed
from tableside.core.errors import InputError

MOST_DICE = 40
MOST_SIDES = 20
MOST_FROM_DICE = 400
MOST_FLAT = 1000

_DAMAGE_TYPE = re.compile(
    r"\b(?:acid|bludg(?:eoning)?|cold|damage|dmg|fire|force|lightning|necrotic|pierc(?:ing)?"
    r"|poison|psychic|radiant|slash(?:ing)?|thunder)\b\.?"
)
_WITH_AVERAGE = re.compile(r"(?<![\dd])\d+ ?\(([^()]*d[^()]*)\)(?= ?(?:\+|$))", re.ASCII)
_TERM = re.compile(r" ?([+-]|\+ ?-)? ?(?:(\d{1,6})? ?d ?(\d{1,6})|(\d{1,6}))(?!\d) ?", re.ASCII)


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
    """The dice and modifier in `text`, or `InputError` at `parameter`."""
    counts, modifier = Counter[int](), 0
    for negative, count, sides in _terms(text, parameter):
        if sides is None:
            modifier += -count if negative else count
        elif negative:
            raise InputError(parameter, "Damage dice can be added, not subtracted.")
        elif not count or not 1 <= sides <= MOST_SIDES:
            reason = f"Use one or more dice of 1 to {MOST_SIDES} sides, not {count}d{sides}."
            raise InputError(parameter, reason)
        else:
            counts[sides] += count
    if counts.total() > MOST_DICE or sum(counts.elements()) > MOST_FROM_DICE:
        reason = f"Use at most {MOST_DICE} dice that total at most {MOST_FROM_DICE}."
        raise InputError(parameter, reason)
    if abs(modifier) > MOST_FLAT:
        raise InputError(parameter, f"Add or subtract at most {MOST_FLAT}.")
    return Formula(tuple(counts.elements()), modifier)


def _terms(text: str, parameter: str) -> list[tuple[bool, int, int | None]]:
    """Each term as its sign, its number and, if it is dice, their sides."""
    bare = typed.tidy(_DAMAGE_TYPE.sub(" ", typed.tidy(text).casefold().replace("plus", "+")))
    bare = _WITH_AVERAGE.sub(r"\1", bare)
    if not bare:
        raise InputError(parameter, "Enter damage, such as 2d6+3.")
    terms: list[tuple[bool, int, int | None]] = []
    position = 0
    while position < len(bare):
        term = _TERM.match(bare, position)
        # Without a sign, `2d6 3` could as well be a slip for 2d63 or 2d6-3.
        if term is None or (terms and not term[1]):
            reason = f"Cannot read {typed.quoted(bare[position:])}. Write damage like 2d6+3."
            raise InputError(parameter, reason)
        sign, count, sides, flat = term.groups("")
        terms.append((sign.endswith("-"), int(count or flat or 1), int(sides) if sides else None))
        position = term.end()
    return terms
