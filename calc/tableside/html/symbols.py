"""Icons and dice, which the site's styles draw."""

from tableside.html.markup import Markup, el


def icon(name: str) -> Markup:
    """A name from `styles/icons.json`. It is decoration, so put the word beside it."""
    return el("i", data_icon=name)


def emblem(book: str) -> Markup:
    """A book's icon on a seal of its colour."""
    return el("i", class_="ts-emblem", data_icon=book, data_accent=book)


def die(sides: int, face: int, *, dropped: bool = False, small: bool = False) -> Markup:
    kind = "die die--small" if small else "die"
    return el("s" if dropped else "b", face, class_=kind, data_sides=sides)
