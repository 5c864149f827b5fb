"""Macros for a book's quick reference, which holds no rule's words or figures of its own."""

from collections.abc import Callable
from html import unescape

from tableside.books import BOOKS
from tableside.catalog import catalog
from tableside.html.markup import Markup, el, join
from tableside.widgets.controls import button
from tableside_macros.context import PageContext
from tableside_macros.environment import Environment
from tableside_macros.rules import book_of


def register(env: Environment) -> None:
    def quick_reference(caller: Callable[[], str]) -> str:
        """The sheet around the body of a `{% call quick_reference() %}`."""
        book = BOOKS[book_of(PageContext.of(env).path) or ""]
        head = join(
            el(
                "p",
                book.title,
                el("small", "Quick reference"),
                data_icon=book.id,
                class_="quick-title",
            ),
            el("div", data_our_rules=book.id),
        )
        key = el("p", "A rule that ends in “…” goes on, on its own page.", class_="quick-key")
        print_button = button("Print on one page", data_print_quick=True)
        return "\n\n".join(
            (
                el("div", print_button, class_="quick-tools ts-unsearched"),
                f'<div class="quick ts-unsearched" markdown>\n{head}',
                '<div class="quick-columns" markdown>',
                caller(),
                f"</div>\n{key}\n</div>",
            )
        )

    def gists(names: str, words: int = 30) -> str:
        """The opening sentences of each rule named. The build fills them in from its page."""
        page = PageContext.of(env)
        ids = [page.full_id(name) for name in names.split()]
        for id in ids:
            if id not in page.rules:
                page.problem(f"rule:{id} does not exist")
        return el("div", (_entry(page, id, words) for id in ids if id in page.rules))

    def engine_table(name: str) -> str:
        head, *rows = catalog().tables[PageContext.of(env).full_id(name)].rows()
        table = el(
            "table",
            el("thead", el("tr", (el("th", cell) for cell in head))),
            el("tbody", (el("tr", (el("td", cell) for cell in row)) for row in rows)),
            class_="calc-table",
        )
        return el("div", table)

    for macro in (quick_reference, gists, engine_table):
        env.macro(macro)


def _entry(page: PageContext, id: str, words: int) -> Markup:
    rule = page.rules[id]
    name = el("b", page.links.rule(id, unescape(rule.title)), data_icon=rule.anchor)
    return el("p", name, " ", el("span", data_gist=id, data_words=words), class_="quick-rule")
