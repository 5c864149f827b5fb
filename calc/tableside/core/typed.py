"""Reading numbers and names the way people type and paste them.

Each reader raises `ValueError` with a sentence fit to show beside the input.
"""

import re
import unicodedata

_LOOKALIKES = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-") | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u00ad", "")
)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:[, ]\d{3})+", re.ASCII)
_WHOLE = re.compile(r"([+-]?\d+)(?:[.,]0{0,2})?", re.ASCII)
_DECIMAL = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)", re.ASCII)
_MOST_CHARACTERS_IN_A_NUMBER = 24


def tidy(text: str) -> str:
    """Fold full-width forms, dashes, invisible marks and runs of white space."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).split())


def loose(text: str) -> str:
    """A key under which `Two-Handed`, `two handed` and `TWO_HANDED` are the same name."""
    return "".join(filter(str.isalnum, tidy(text).casefold()))


def quoted(text: str) -> str:
    """What the user typed, short enough to repeat in a message."""
    return f"“{text if len(text) <= 30 else text[:29] + '…'}”"


def whole_number(text: str) -> int:
    """Read `7`, `+3`, `− 1`, `1,000` or `12.0`."""
    number = _number_text(text)
    if _GROUPED.fullmatch(number):
        return int(re.sub("[, ]", "", number))
    if match := _WHOLE.fullmatch(number):
        return int(match[1])
    raise ValueError(f"{quoted(text.strip())} is not a whole number.")


def decimal_number(text: str) -> float:
    """Read `1.5` or `1,5`. `1,500` is refused, as it has two readings."""
    number = _number_text(text)
    if _GROUPED.fullmatch(number) and "," in number:
        raise ValueError(
            f"The comma in {quoted(number)} may mark thousands or decimals. "
            "Leave it out, or use a point."
        )
    if _DECIMAL.fullmatch(number):
        return float(number.replace(",", "."))
    return whole_number(text)


def whole_numbers(text: str) -> tuple[int, ...]:
    """Read a list such as `14, 16 18`, `[3; -1]` or `4 + 2 + 6`."""
    signs_attached = re.sub(r"(?<=[+-]) ", "", tidy(text).strip("[]()"))
    pieces = re.split(r"[,;| ]+|(?<=\d)\+", signs_attached)
    return tuple(whole_number(piece) for piece in pieces if piece)


def _number_text(text: str) -> str:
    number = re.sub(r"^([+-]) ", r"\1", tidy(text))
    if len(number) > _MOST_CHARACTERS_IN_A_NUMBER:
        raise ValueError(f"{quoted(number)} is too long for a number.")
    return number
