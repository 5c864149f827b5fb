"""Frozen dataclasses to and from JSON's types. Defaults are left out, and reading is strict."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache, cached_property
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from tableside.storage.changes import changed, splices

T = TypeVar("T")
Reader = Callable[[Any], Any]
Subclasses = tuple[tuple[type, type], ...]

_PLAIN = frozenset({int, float, bool, str, type(None)})
_LARGEST = 10**9
_LONGEST = 10_000
"""For a text or a list."""


class EncodedOnce:
    """A large record that stays the same from one save to the next."""

    @cached_property
    def encoded(self) -> dict[str, Any]:
        return _encoded_fields(self)


def encode(value: Any) -> Any:
    kind: Any = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple:
        return [encode(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    return value.encoded if isinstance(value, EncodedOnce) else _encoded_fields(value)


def _encoded_fields(value: Any) -> dict[str, Any]:
    kind: Any = type(value)
    return {
        name: encode(item)
        for name, default in _defaults(kind)
        if (item := getattr(value, name)) != default
    }


def decode(kind: type[T], data: Any, using: Mapping[type, type] | None = None) -> T:
    """`ValueError` says which part does not fit its type or its field's limits.

    `using` gives the subclass to read wherever a field is declared with its base class.
    """
    value: T = _reader(kind, tuple((using or {}).items()))(data)
    return value


def difference(start: Any, end: Any) -> dict[str, Any]:
    """The fields of `end` that differ. A tuple gives only its new items."""
    kind: Any = type(end)
    changes = {}
    for name, _ in _defaults(kind):
        old, new = getattr(start, name), getattr(end, name)
        if old == new:
            continue
        if isinstance(new, tuple) and old and new and len(old) != len(new):
            changes[name] = {span: encode(items) for span, items in splices(old, new)}
        elif isinstance(new, tuple) and len(old) == len(new):
            pairs = enumerate(zip(old, new, strict=True))
            changes[name] = {str(n): encode(b) for n, (a, b) in pairs if a is not b and a != b}
        else:
            changes[name] = encode(new)
    return changes


def patched(start: Any, changes: dict[str, Any]) -> Any:
    """What `difference` was given as `end`, for `decode`.

    Records in a tuple are most of the bulk, so those that do not change are passed on as they are.
    """
    kind: Any = type(start)
    data = {
        name: [each if is_dataclass(each) else encode(each) for each in value]
        if type(value) is tuple
        else encode(value)
        for name, default in _defaults(kind)
        if (value := getattr(start, name)) != default
    }
    return changed(data, changes)


@cache
def _defaults(kind: Any) -> list[tuple[str, Any]]:
    return [(field.name, field.default) for field in fields(kind)]


def _reader(kind: Any, using: Subclasses) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _limited(_reader(parts[0], using), parts[1])
    if origin is tuple:
        item = _reader(parts[0], using)
        return lambda data: tuple(map(item, _plain(data, list)))
    if type(None) in parts:
        present = _reader(parts[0], using)
        return lambda data: None if data is None else present(data)
    if hasattr(kind, "__dataclass_fields__"):
        return _record(dict(using).get(kind, kind), using)
    if issubclass(kind, Enum):
        return lambda data: kind(_plain(data, str))
    return lambda data: _plain(data, kind)


def _plain(data: Any, kind: type) -> Any:
    if type(data) is not kind and (kind, type(data)) != (float, int):
        raise ValueError(f"expected {kind.__name__}")
    if not (
        len(data) <= _LONGEST if isinstance(data, str | list | dict) else abs(data) <= _LARGEST
    ):
        raise ValueError("too large")
    return data


def _limited(read: Reader, field: Any) -> Reader:
    def within_limits(data: Any) -> Any:
        value = read(data)
        return None if value is None else field.read(field.write(value), ())

    return within_limits


@cache
def _record(kind: Any, using: Subclasses) -> Reader:
    hints = get_type_hints(kind, include_extras=True)
    readers = {name: _reader(hints[name], using) for name, _ in _defaults(kind)}
    required = {name for name, default in _defaults(kind) if default is MISSING}

    def read(data: Any) -> Any:
        if type(data) is kind:
            return data
        values = {}
        for name, item in _plain(data, dict).items():
            if name not in readers:
                raise ValueError(f"{name[:30]}: unknown")
            try:
                values[name] = readers[name](item)
            except ValueError as error:
                raise ValueError(f"{name}: {error}") from None
        if missing := required - values.keys():
            raise ValueError(f"{min(missing)}: missing")
        return kind(**values)

    return read
