"""Which books this build publishes: ours less those left out, and those that a publisher adds."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from tableside.books import BOOKS, Book
from tableside.catalog import catalog
from tableside.html.markup import Markup, el, join
from tableside_macros.environment import Environment
from tableside_macros.rules import Rule


@dataclass
class Publication:
    left_out: frozenset[str] = frozenset()
    """The ids of our books that are not published."""
    absent: set[str] = field(default_factory=set)
    """The addresses that go with them. Whatever lies below one is absent too."""
    added: dict[str, Book] = field(default_factory=dict)
    """These have no Python, and so are not in `BOOKS`."""
    added_rules: dict[str, Rule] = field(default_factory=dict)
    added_pages: dict[str, str] = field(default_factory=dict)
    """Finished HTML, by the page's source."""
    credits: dict[str, str] = field(default_factory=dict)
    colours: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Each added book's, in the light theme and in the dark one."""

    @property
    def books(self) -> Mapping[str, Book]:
        return {**self.added, **BOOKS}

    def leaves_out(self, id: str) -> bool:
        """`id` is a book's, or that of a rule or calculator in it."""
        return id.partition(".")[0] in self.left_out

    def lacks(self, address: str) -> bool:
        return address.startswith(tuple(self.absent))


_current = [Publication()]


def publication() -> Publication:
    return _current[-1]


@contextmanager
def publishing(left_out: frozenset[str]) -> Iterator[Publication]:
    """Take books out of the registry for one build, so that all that is made from it follows."""
    registered = dict(BOOKS)
    for id in left_out:
        del BOOKS[id]
    catalog.cache_clear()
    _current.append(Publication(left_out))
    try:
        yield publication()
    finally:
        _current.pop()
        BOOKS.clear()
        BOOKS.update(registered)
        catalog.cache_clear()


def inert(text: str) -> Markup:
    """An author's words as HTML in which neither Markdown nor a macro can find a sign."""
    return Markup(re.sub(r"[^\w ,.;!?-]|_", lambda sign: f"&#{ord(sign[0])};", text))


def register(env: Environment) -> None:
    def added_book_cards() -> str:
        """For the home page."""
        return join(
            el(
                "a",
                el("strong", inert(book.title)),
                inert(_summary(book)),
                href=f"{book.id}/",
                data_accent=book.id,
                data_icon="book",
            )
            for book in publication().added.values()
        )

    def added_book_credits() -> str:
        """For the credits page."""
        entries = [
            join(
                el("dt", el("a", inert(book.title), href=f"../{book.id}/")),
                el(
                    "dd",
                    inert(publication().credits.get(book.id, "Added by this site's publisher.")),
                ),
            )
            for book in publication().added.values()
        ]
        return el("dl", entries) if entries else ""

    env.macro(added_book_cards)
    env.macro(added_book_credits)
    env.variables["books"] = list(BOOKS)
    env.variables["published"] = lambda address: not publication().lacks(address)


def _summary(book: Book) -> str:
    if book.base:
        return f"Builds on {BOOKS[book.base].title}"
    count = sum(rule.book == book.id for rule in publication().added_rules.values())
    return publication().credits.get(book.id) or f"{count} {'rule' if count == 1 else 'rules'}"
