"""Macros that embed a calculator or list a book's calculators."""

from tableside.catalog import catalog
from tableside.html.markup import el
from tableside.widgets.widget import widget
from tableside_macros.context import PageContext
from tableside_macros.environment import Environment
from tableside_macros.publication import publication


def register(env: Environment) -> None:
    def calculator(id: str) -> str:
        page = PageContext.of(env)
        if publication().leaves_out(page.full_id(id)):
            return ""
        found = catalog().calculators[page.full_id(id)]
        own_page = page.path == found.page.rstrip("/") + ".md"
        # Markdown leaves the inside of a div alone, but would not know the custom element.
        return el("div", widget(found, page.links, f"calc-{found.name}", own_page=own_page))

    def calculators(book: str) -> str:
        if publication().leaves_out(book):
            return ""
        root = PageContext.of(env).links.root
        cards = (
            el("a", el("strong", each.title), el("span", each.summary), href=root + each.page)
            for each in sorted(catalog(book).calculators.values(), key=lambda each: each.title)
        )
        return el("div", cards, class_="ts-cards ts-cards--names", data_accent=book)

    env.macro(calculator)
    env.macro(calculators)
