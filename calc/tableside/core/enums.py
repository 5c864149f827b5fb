"""Accepting a plain string wherever an enum is meant.

Rules compare members by identity, so a bare "normal" would silently count as some other member.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache, partial, wraps
from types import UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Declared = TypeVar("Declared", bound=Callable[..., Any])
Reader = Callable[[Any], Any]


def reads_enums(declared: Declared) -> Declared:
    """Have a function or a record class turn strings into the members that its annotations name.

    A string that names no member raises `ValueError`.
    """
    if not isinstance(declared, type):
        return cast(Declared, _reading(declared, declared, skipped=0))
    # A named tuple is filled in by `__new__`, and a dataclass by `__init__`.
    maker = "__new__" if issubclass(declared, tuple) else "__init__"
    setattr(declared, maker, _reading(getattr(declared, maker), declared, skipped=1))
    return declared


def _reading(function: Callable[..., Any], declared: Any, skipped: int) -> Callable[..., Any]:
    @wraps(function)
    def reading(*args: Any, **kwargs: Any) -> Any:
        given = list(args)
        for position, name, read in enum_parameters(declared):
            if name in kwargs:
                kwargs[name] = read(kwargs[name])
            elif position is not None and position + skipped < len(given):
                given[position + skipped] = read(given[position + skipped])
        return function(*given, **kwargs)

    vars(reading)["reads_enums"] = True
    return reading


@cache
def enum_parameters(declared: Any) -> list[tuple[int | None, str, Reader]]:
    """The position, if it has one, the name and the reader of each parameter that takes enums."""
    hints = get_type_hints(declared)
    return [
        (None if parameter.kind is parameter.KEYWORD_ONLY else position, name, read)
        for position, (name, parameter) in enumerate(inspect.signature(declared).parameters.items())
        if (read := _reader(hints.get(name)))
    ]


def _reader(hint: Any) -> Reader | None:
    origin, parts = get_origin(hint), get_args(hint)
    is_union = origin in (Union, UnionType)
    kinds = parts if is_union else (hint,)
    enums = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Enum)]
    if enums:
        return None if str in kinds else partial(_member, enums)
    if is_union:
        return next(filter(None, map(_reader, parts)), None)
    holds_one_kind = origin is not tuple or parts[-1:] == (...,)
    if isinstance(origin, type) and issubclass(origin, Iterable) and holds_one_kind and parts:
        read = _reader(parts[0])
        return partial(_members, read) if read else None
    return None


def _member(enums: list[type[Enum]], value: Any) -> Any:
    if type(value) is not str:
        return value
    members = [member for enum in enums for member in enum]
    for member in members:
        if str(member.value).casefold() == value.strip().casefold():
            return member
    raise ValueError(f"{value!r} is not one of: {', '.join(str(m.value) for m in members)}.")


def _members(read: Reader, values: Any) -> Any:
    if values is None:
        return None
    if type(values) in (tuple, list, set, frozenset):
        return type(values)(map(read, values))
    if isinstance(values, Mapping):
        plain = any(type(key) is str for key in values)
        return {read(key): item for key, item in values.items()} if plain else values
    return tuple(map(read, values))
