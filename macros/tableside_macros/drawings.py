"""The macro that shows one of a book's drawings."""

from tableside.books import BOOKS
from tableside.html.figures.base import Context, Figure
from tableside_macros.context import PageContext
from tableside_macros.environment import Environment


def register(env: Environment) -> None:
    def drawing(id: str) -> str:
        page = PageContext.of(env)
        book, _, name = page.full_id(id).partition(".")
        figure: Figure = getattr(BOOKS[book].module("drawings"), name)()
        # Outside a calculator there are no inputs for a figure to set.
        return figure.html(Context(page.links, setting=lambda _: ""))

    env.macro(drawing)
