"""Reading the `Rules` of a stored table, which a later release or another site may have written."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from tableside.books import BOOKS
from tableside.core.book import Rules
from tableside.core.errors import InputError
from tableside.forms.fields import Choices
from tableside.forms.records import form_of
from tableside.storage.codec import decode


def rules_class(book: str) -> type[Rules]:
    kind: type[Rules] = BOOKS[book].module("rules").Rules if BOOKS[book].fights else Rules
    return kind


def rules_of(book: str, stored: Mapping[str, Any]) -> Rules:
    """The choices that this release knows and the book allows. The page keeps the others.

    Readings pass unchecked, since finding their rulings would import the whole book.
    """
    kind = rules_class(book)
    usable: dict[str, Any] = {}
    for name, value in stored.items():
        for attempt in _attempts(usable, name, value):
            with suppress(ValueError, InputError):
                decode(kind, usable | {name: attempt}).check()
                usable[name] = attempt
    return decode(kind, usable | _in_declared_order(kind, usable))


def _in_declared_order(kind: type[Rules], usable: Mapping[str, Any]) -> dict[str, list[str]]:
    """Lists are stored as they were ticked, and the same choices have to be equal `Rules`."""
    return {
        name: [str(item) for item in parameter.field.labels if item in usable[name]]
        for name, parameter in form_of(kind).items()
        if name in usable and isinstance(parameter.field, Choices)
    }


def _attempts(usable: Mapping[str, Any], name: str, value: Any) -> Iterator[Any]:
    """A list grows by one item at a time, so that an unknown variant costs no other."""
    if isinstance(value, list):
        yield from ([*usable.get(name, ()), item] for item in value)
    else:
        yield value
