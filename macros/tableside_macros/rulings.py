"""Macros that show one ruling beside its rule, or all of a book's."""

from itertools import groupby

from mkdocs_macros.plugin import MacrosPlugin

from tableside.catalog import catalog
from tableside.markup import Markup, el
from tableside.render.answer import ruling_tag
from tableside.rulings import Ruling
from tableside_macros.context import PageContext


def register(env: MacrosPlugin) -> None:
    def ruling(id: str) -> str:
        return _box(catalog().rulings[PageContext.of(env).full_id(id)])

    def rulings(book: str) -> str:
        page = PageContext.of(env)
        links, order = page.links, list(page.rules)
        placed = [each for each in catalog(book).rulings.values() if each.rule in page.rules]
        placed.sort(key=lambda each: order.index(each.rule))
        page_titles: dict[str, str] = {}
        for rule in page.rules.values():
            page_titles.setdefault(rule.source, rule.title)
        blocks = []
        for source, together in groupby(placed, key=lambda each: page.rules[each.rule].source):
            blocks.append(f"## {page_titles[source]}")
            blocks += [_box(each, el("p", "Rule: ", links.rule(each.rule))) for each in together]
        return "\n\n".join(blocks)

    env.macro(ruling)
    env.macro(rulings)


def _box(ruling: Ruling, footer: Markup | None = None) -> Markup:
    return el(
        "div",
        el("p", ruling_tag(ruling), " ", el("strong", f"{ruling.title}."), " ", ruling.we_rule),
        el("p", el("em", "The book: "), ruling.book_says, class_="ruling-source"),
        footer,
        class_="ruling",
        id=ruling.anchor,
        role="note",
    )
