"""Choosing which of our books to publish."""

import re
from collections.abc import Iterable

from tableside.books import BOOKS

ALWAYS_PUBLISHED = "dice"


def named_books(text: str) -> tuple[str, ...]:
    """The ids in a list such as `Blocks, house`. It may also be `all` or `none`."""
    known = {_spelling(name): book.id for book in BOOKS.values() for name in (book.title, book.id)}
    ids: list[str] = []
    for item in re.split("[,;]", text):
        for name in [item] if _spelling(item) in known else item.split():
            if _spelling(name) == "all":
                ids += BOOKS
            elif _spelling(name) in known:
                ids.append(known[_spelling(name)])
            elif _spelling(name) != "none":
                choices = ", ".join(id for id in BOOKS if id != ALWAYS_PUBLISHED)
                raise ValueError(f"“{name}” is no book. Choose from {choices}, all or none.")
    return tuple(dict.fromkeys(ids))


def with_bases(ids: Iterable[str | None]) -> list[str]:
    """Each book followed by those that it builds on."""
    found = []
    for id in ids:
        while id:
            found.append(id)
            id = BOOKS[id].base
    return list(dict.fromkeys(found))


def _spelling(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower().replace("&", "and")))
