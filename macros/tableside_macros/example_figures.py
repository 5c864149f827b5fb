"""Whether a figure typed in an example, such as `[55%](=hit)`, is the engine's value."""

import re
from collections.abc import Mapping
from typing import Any

from tableside.core import typed

FIGURE = re.compile(r"\[([^\[\]]+)\]\(=([\w.-]+)\)")
_NUMBER = re.compile(r"([+-]?\d+(?:\.(\d+))?)(%?)")


def value_at(values: Mapping[str, Any], key: str) -> Any:
    """`order.0.score` reaches into lists and records. `LookupError` if nothing is there."""
    value: Any = values
    for step in key.split("."):
        if isinstance(value, list) and re.fullmatch(r"-?\d+", step):
            value = value[int(step)]
        elif isinstance(value, Mapping):
            value = value[step]
        else:
            raise KeyError(key)
    return value


def difference(shown: str, key: str, values: Mapping[str, Any]) -> str | None:
    # Words cannot be compared with a yes or a no, so the key says which of them they mean.
    path = key.removeprefix("not-")
    try:
        value = value_at(values, path)
    except LookupError:
        return f"the engine gives no value {path}; it gives {', '.join(values)}"
    agrees = value is (path == key) if isinstance(value, bool) else _agrees(shown, value)
    if agrees and (path == key or isinstance(value, bool)):
        return None
    return f"the page has “{shown}” for {key}, the engine “{value}”"


def _agrees(shown: str, value: Any) -> bool:
    shown = typed.tidy(shown).strip()
    if isinstance(value, list):
        items = re.split(r", (?:and |then )?| and ", shown)
        return len(items) == len(value) and all(map(_agrees, items, value))
    if not isinstance(value, int | float):
        return shown.casefold() == typed.tidy(str(value)).casefold()
    number = _NUMBER.fullmatch(re.sub(r"(?<=\d),(?=\d{3})", "", shown))
    if number is None:
        return False
    digits, decimals, percent = number.groups("")
    # A percentage or a decimal may be rounded to its last digit. A whole number must be exact.
    slack = 0.5 * 10.0 ** -len(decimals) if decimals or percent else 0
    return abs(float(digits) - value * (100 if percent else 1)) <= slack + 1e-9
