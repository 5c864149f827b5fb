"""The difference between two records, as plain data. Undo histories are made of these.

Each key is a field. Its value is the field's new value or, for a list of unchanged length, the new
items by index. The key `-` lists the fields that go back to their defaults.
"""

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


def changed(start: Data, changes: Data) -> Data:
    data = {name: value for name, value in start.items() if name not in changes.get(_RESET, ())}
    for name, change in changes.items():
        if isinstance(data.get(name), list) and isinstance(change, dict):
            data[name] = list(data[name])
            for index, item in change.items():
                data[name][int(index)] = item
        elif name != _RESET:
            data[name] = change
    return data
