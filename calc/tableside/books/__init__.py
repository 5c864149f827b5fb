"""The books. Each has a package here, which uses the core and no other book but its base."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Book:
    id: str
    title: str
    short_title: str
    base: str | None = None
    """The id of the book whose rules apply wherever this one is silent."""

    @property
    def package(self) -> str:
        return f"{__name__}.{self.id.replace('-', '_')}"


BOOKS = {
    book.id: book
    for book in (
        Book("satora", "Satora's Arms & Armor", "Satora", base="fifth-edition"),
        Book("house", "House rules", "House", base="fifth-edition"),
        Book("blocks", "Block combat", "Blocks"),
        Book("pen-and-dagger", "The Pen & Dagger RPG", "Pen & Dagger"),
        Book("behin-batean", "Behin Batean", "Behin Batean"),
        Book("fifth-edition", "Fifth edition", "Base game"),
        # Holds what belongs to no one book.
        Book("dice", "Dice", "Dice"),
    )
}
