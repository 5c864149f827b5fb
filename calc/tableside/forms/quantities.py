"""A number as it stands on a character sheet or in a stat block: with a unit or a label."""

import re
from fractions import Fraction

from tableside.core import typed
from tableside.core.wording import number

_FEET_IN = {
    "paces?": Fraction(5),
    "ft|feet|foot|'": Fraction(1),
    'in|inch|inches|"': Fraction(1, 12),
}
_OTHER_UNITS = ("lbs?|pounds?", "degrees?|deg|°|o", "hours?|hrs?|h")
_MARKS = str.maketrans({"’": "'", "‘": "'", "′": "'", "”": '"', "“": '"'})
_NUMBER = r"[+-]? ?[\d.,][\d., ]*?"
_WITH_UNIT = re.compile(rf"({_NUMBER}) ?-?([a-z]+|['\"°])\.?", re.ASCII)
_FEET_AND_INCHES = re.compile(
    r"(\d{1,6}) ?(?:'|ft\.?|feet|foot) ?(\d{1,2}) ?(?:\"|in\.?|inch|inches)?", re.ASCII
)
_SCORE_AND_MODIFIER = re.compile(r"(\d{1,3}) ?\( ?([+-]) ?(\d{1,3}) ?\)", re.ASCII)
_LABEL = re.compile(r"^(?:ac|dc|hp):? ?(?=\d)|(?<=\d) ?(?:to hit|hp|hit points)\.?$")
# What a stat block adds after Armor Class and hit points.
_REMARK = re.compile(r"(?<=\d) ?\((?:[a-z][a-z ,]*|\d+d\d+(?: ?[+-] ?\d+)?)\)$", re.ASCII)
_LONGEST = 60


def read_quantity(text: str, unit: str, *, whole: bool, modifier: bool) -> float:
    """The number in `text`, converted to `unit`, or `ValueError` with the reason.

    Of `16 (+3)`, a box for a `modifier` takes the 3 and any other the 16.
    """
    if len(text) > _LONGEST:
        raise ValueError(f"{typed.quoted(text)} is too long for a number.")
    bare = typed.tidy(text).casefold().translate(_MARKS).replace("''", '"')
    bare = _LABEL.sub("", _REMARK.sub("", bare))
    read = typed.whole_number if whole else typed.decimal_number
    if match := _SCORE_AND_MODIFIER.fullmatch(bare):
        return int(match[2] + match[3] if modifier else match[1])
    if (match := _FEET_AND_INCHES.fullmatch(bare)) and int(match[2]) < 12:
        return _from_feet(text, int(match[1]) + Fraction(int(match[2]), 12), unit, whole=whole)
    if match := _WITH_UNIT.fullmatch(bare):
        if _same_unit(match[2], unit.casefold()):
            return read(match[1])
        if feet := _feet_in(match[2]):
            amount = Fraction(str(typed.decimal_number(match[1])))
            return _from_feet(text, amount * feet, unit, whole=whole)
        raise _wrong_unit(text, unit)
    return read(bare)


def _feet_in(unit: str) -> Fraction | None:
    return next((feet for names, feet in _FEET_IN.items() if re.fullmatch(names, unit)), None)


def _same_unit(given: str, unit: str) -> bool:
    spellings = (*_FEET_IN, *_OTHER_UNITS, re.escape(unit.rstrip("s")) + "s?")
    return bool(unit) and any(
        re.fullmatch(names, given) and re.fullmatch(names, unit) for names in spellings
    )


def _from_feet(text: str, feet: Fraction, unit: str, *, whole: bool) -> float:
    feet_in_unit = _feet_in(unit.casefold())
    if feet_in_unit is None:
        raise _wrong_unit(text, unit)
    amount = feet / feet_in_unit
    if not whole:
        return round(float(amount), 4)
    if amount.denominator > 1:
        below = amount // 1
        raise ValueError(
            f"{typed.quoted(text)} is {number(amount)} {unit}. Enter {below} or {below + 1}."
        )
    return int(amount)


def _wrong_unit(text: str, unit: str) -> ValueError:
    wanted = f"a number in {unit}" if unit else "a plain number"
    return ValueError(f"This box takes {wanted}, not {typed.quoted(text)}.")
