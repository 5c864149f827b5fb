"""The books. Each has a package here, which uses the core and never another book."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Book:
    id: str
    title: str
    short_title: str

    @property
    def package(self) -> str:
        return f"{__name__}.{self.id.replace('-', '_')}"


BOOKS = {
    book.id: book
    for book in (
        Book("satora", "Satora's Arms & Armor", "Satora"),
        Book("house", "House rules", "House"),
        Book("blocks", "Block combat", "Blocks"),
        Book("pen-and-dagger", "The Pen & Dagger RPG", "Pen & Dagger"),
        Book("behin-batean", "Behin Batean", "Behin Batean"),
        # Holds what belongs to no one book.
        Book("dice", "Dice", "Dice"),
    )
}
