"""Numbers and lists as they read in a sentence."""

from collections.abc import Iterable, Sequence
from fractions import Fraction


def number(value: float | Fraction) -> str:
    """At most two decimals, and none that are zero."""
    text = f"{float(value):.2f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def signed(value: float | Fraction) -> str:
    """A modifier: `+3`, `+0`, `-1`."""
    return number(value) if value < 0 else f"+{number(value)}"


def percent(chance: float | Fraction) -> str:
    """One decimal. Only the certain reads 100%, and only the impossible 0%."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1:
        return ">99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def counted(count: float | Fraction, one: str, many: str = "") -> str:
    """`1 Pace`, `3 Paces`."""
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def first_few(names: Sequence[str], most: int = 3) -> str:
    """`a, b, c +2`, for a line that has to stay short."""
    shown = ", ".join(names[:most])
    return f"{shown} +{len(names) - most}" if len(names) > most else shown
