"""`new_characters()`: a button that starts a card, for each book that can be played."""

from tableside.books import BOOKS
from tableside.html.markup import Markup, el
from tableside.html.symbols import emblem
from tableside_macros.environment import Environment


def register(env: Environment) -> None:
    env.macro(new_characters)


def new_characters() -> Markup:
    buttons = (
        el(
            "button",
            emblem(book.id),
            book.title,
            type="button",
            class_="ts-button",
            data_new_character=book.id,
        )
        for book in BOOKS.values()
        if book.fights
    )
    deleted = el("div", data_deleted_characters=True, class_="pc-chooser")
    return el("div", el("div", buttons, class_="pc-chooser"), deleted, class_="ts-unsearched")
