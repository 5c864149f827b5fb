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
_ADDENDS = re.compile(r"\d+(?: ?\+ ?\d+)+", re.ASCII)
_SUM = re.compile(r"\d[+-]|\d [+-] |(?<![\d+-])\d+ \+", re.ASCII)
_DIFFERENCE = re.compile(r"\d+ -", re.ASCII)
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


class Addends(tuple[int, ...]):
    """Numbers typed as `4 + 2 + 6`. They may be dice, or a die and its modifier."""


def whole_numbers(text: str) -> tuple[int, ...]:
    """Read a list such as `14, 16 18` or `[3; -1]`. A sum inside a list is refused."""
    bare = tidy(re.sub(r"[\t\r\n]+", ",", text.strip())).strip("[]() ")
    if _ADDENDS.fullmatch(bare):
        return Addends(map(whole_number, bare.split("+")))
    groups = [group.strip() for group in re.split("[,;|]", bare) if group.strip()]
    for group in groups:
        # Between commas, `12 -3` may be one number. Without any, it is a list of two.
        if _SUM.search(group) or (len(groups) > 1 and _DIFFERENCE.match(group)):
            raise ValueError(sum_refusal(group))
    pieces = re.sub(r"(?<=[+-]) ", "", " ".join(groups)).split()
    return tuple(map(whole_number, pieces))


def sum_refusal(text: str) -> str:
    return f"{quoted(text)} may be one number or several. Type its total, or use commas."


def _number_text(text: str) -> str:
    number = re.sub(r"^([+-]) ", r"\1", tidy(text))
    if len(number) > _MOST_CHARACTERS_IN_A_NUMBER:
        raise ValueError(f"{quoted(number)} is too long for a number.")
    return number
