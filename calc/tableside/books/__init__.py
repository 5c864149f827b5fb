"""The books. Each has a package here, which uses the core and no other book but its base."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any

from tableside.core.book import Combat


@dataclass(frozen=True)
class Book:
    id: str
    title: str
    short_title: str
    base: str | None = None
    """The id of the book whose rules apply wherever this one is silent."""
    fights: bool = False
    """Whether its package has a `combat` and a `turn_order`, so that the tracker can play it."""

    @property
    def package(self) -> str:
        return f"{__name__}.{self.id.replace('-', '_')}"

    def module(self, name: str) -> ModuleType:
        """Imported on first use, so that nobody pays for a book that they do not play."""
        return import_module(f"{self.package}.{name}")

    @property
    def combat(self) -> Combat[Any, Any]:
        """Its `sheet` and `rules` are the book's `Sheet` and `Rules`."""
        combat: Combat[Any, Any] = self.module("combat").Combat()
        return combat


BOOKS = {
    book.id: book
    for book in (
        Book("satora", "Satora's Arms & Armor", "Satora", base="fifth-edition", fights=True),
        Book("house", "House rules", "House", base="fifth-edition", fights=True),
        Book("blocks", "Block combat", "Blocks", fights=True),
        Book("pen-and-dagger", "The Pen & Dagger RPG", "Pen & Dagger", fights=True),
        Book("behin-batean", "Behin Batean", "Behin Batean", fights=True),
        Book("fifth-edition", "Fifth edition", "Base game"),
        # Holds what belongs to no one book.
        Book("dice", "Dice", "Dice"),
    )
}
