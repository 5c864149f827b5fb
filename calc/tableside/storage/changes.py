"""The difference between two records, as plain data. Undo histories are made of these.

Each key is a field. Its value is the field's new value or, for a list of unchanged length, the new
items by index. Where a list's length changes, a key such as `2:3` gives the items that replace
that span of it. The key `-` lists the fields that go back to their defaults.
"""

from collections.abc import Hashable, Iterator
from typing import Any

Data = dict[str, Any]

_RESET = "-"


def changes_between(start: Data, end: Data) -> Data:
    changes: Data = {}
    for name, new in end.items():
        old = start.get(name)
        if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
            pairs = enumerate(zip(old, new, strict=True))
            if items := {str(index): b for index, (a, b) in pairs if a != b}:
                changes[name] = items
        elif name not in start or old != new:
            changes[name] = new
    if reset := [name for name in start if name not in end]:
        changes[_RESET] = reset
    return changes


def splices(
    old: tuple[Hashable, ...], new: tuple[Hashable, ...]
) -> Iterator[tuple[str, tuple[Hashable, ...]]]:
    """The spans of `old` to replace, and with what. Items that both have in one order are left."""
    places = {item: place for place, item in reversed(list(enumerate(old)))}
    passed = taken = 0
    for index, item in enumerate(new):
        place = passed if old[passed : passed + 1] == (item,) else places.get(item, -1)
        if place >= passed:
            if place > passed or index > taken:
                yield f"{passed}:{place}", new[taken:index]
            passed, taken = place + 1, index + 1
    if passed < len(old) or taken < len(new):
        yield f"{passed}:{len(old)}", new[taken:]


def changed(start: Data, changes: Data) -> Data:
    data = {name: value for name, value in start.items() if name not in changes.get(_RESET, ())}
    for name, change in changes.items():
        if isinstance(data.get(name), list) and isinstance(change, dict):
            data[name] = list(data[name])
            # From the back, so that one span's change of length does not move the others.
            for place in sorted(change, key=lambda place: -int(place.partition(":")[0])):
                first, is_span, last = place.partition(":")
                data[name][slice(int(first), int(last)) if is_span else int(first)] = change[place]
        elif name != _RESET:
            data[name] = change
    return data
