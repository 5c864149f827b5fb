"""Another game's distances, given in feet, as Paces."""

import re

from tableside.books.satora.setup.grid import FEET_PER_PACE
from tableside.core.wording import number

_FEET = re.compile(
    r"(?<![\d.,])(?P<feet>(?:[0-9]{1,2},)?[0-9]{1,4}(?:(?:/| ?ft\.?/| by | to )[0-9]{1,4})?)"
    r"(?P<joint>[ -]?)(?:(?P<singular>foot)\b|feet\b|ft\b(?P<stop>\.)?)",
    re.IGNORECASE,
)
_NEW_SENTENCE = re.compile(r"\s+[A-Z]|\n")


def in_paces(text: str) -> str:
    """`reach 10 ft.` becomes `reach 2 Paces`, and `a 30-foot Cone` becomes `a 6-Pace Cone`."""
    return _FEET.sub(_converted, text)


def _converted(found: re.Match[str]) -> str:
    feet = re.sub(r"(?i),| ?ft\.?", "", found["feet"])
    paces = re.sub("[0-9]+", lambda each: number(int(each[0]) / FEET_PER_PACE), feet)
    joined = found["joint"] == "-"
    unit = "Pace" if paces == "1" or joined or found["singular"] else "Paces"
    # The full stop of "ft." may also be the one that ends the sentence.
    stop = "." if found["stop"] and _NEW_SENTENCE.match(found.string, found.end()) else ""
    return f"{paces}{'-' if joined else ' '}{unit}{stop}"
