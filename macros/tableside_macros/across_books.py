"""Macros that gather rules from several books: the A–Z, comparisons and ready-made screens."""

from collections.abc import Iterable
from html import unescape
from itertools import groupby
from urllib.parse import urlencode

from tableside.books import BOOKS
from tableside.html.markup import Markup, el, join
from tableside_macros.context import PageContext
from tableside_macros.environment import Environment
from tableside_macros.publication import publication
from tableside_macros.rules import Rule


def register(env: Environment) -> None:
    def a_to_z() -> str:
        page = PageContext.of(env)
        return index_of((page.rules | publication().added_rules).values(), page.links.root)

    def compare(*ids: str) -> str:
        page = PageContext.of(env)
        books = [list(rules) for _, rules in groupby(_known(page, ids), lambda rule: rule.book)]
        cards = (_card(rules, page.links.root) for rules in books)
        glance = el("dl", (_glance(rules[0]) for rules in books), class_="compare-glance")
        return el("div", glance, el("div", cards, class_="compare"))

    def shared_screen(title: str, *ids: str) -> str:
        page = PageContext.of(env)
        if not (rules := _known(page, ids)):
            return ""
        query = urlencode([("v", 1), *(("rule", rule.id) for rule in rules)])
        return el("a", title, href=f"{page.links.root}screen/?{query}", class_="ts-button")

    for macro in (a_to_z, compare, shared_screen):
        env.macro(macro)


def index_of(rules: Iterable[Rule], root: str) -> Markup:
    """One line for each name, with a link for each book that uses it."""
    letters: dict[str, list[Markup]] = {}
    for key, alike in groupby(sorted(rules, key=_sort_key), _sort_key):
        letter = key[0].upper() if key[:1].isalpha() else "0–9"
        letters.setdefault(letter, []).append(_line(list(alike), root))
    anchors = {letter: letter.lower().replace("–", "-") for letter in letters}
    jumps = (el("a", letter, href=f"#{anchors[letter]}", class_="ts-button") for letter in letters)
    return el(
        "div",
        el("nav", jumps, class_="az-letters", aria_label="Letters"),
        (
            join(el("h2", letter, id=anchors[letter]), el("ul", lines, class_="az-names"))
            for letter, lines in letters.items()
        ),
    )


def _name(rule: Rule) -> str:
    return unescape(rule.title)


def _sort_key(rule: Rule) -> str:
    return _name(rule).casefold().removeprefix("the ").lstrip("\"“'‘")


def _line(alike: list[Rule], root: str) -> Markup:
    def link(rule: Rule, shown: str | None) -> Markup:
        book = publication().books[rule.book].short_title
        return el(
            "a",
            shown,
            el("span", book, class_="ts-tag"),
            href=root + rule.address,
            data_accent=rule.book,
            aria_label=None if shown else f"{_name(rule)} {book}",
        )

    first, *others = alike
    return el("li", link(first, f"{_name(first)} "), (link(rule, None) for rule in others))


def _known(page: PageContext, ids: Iterable[str]) -> list[Rule]:
    for id in ids:
        if id not in page.rules and not publication().leaves_out(id):
            page.problem(f"rule:{id} does not exist")
    return [page.rules[id] for id in ids if id in page.rules]


# The build fills `data-lead` and `data-quote` once the rule's own page has been rendered.
def _glance(rule: Rule) -> Markup:
    name = el("a", BOOKS[rule.book].short_title, href=f"#{rule.book}")
    return el(
        "div",
        el("dt", name, data_icon=rule.book),
        el("dd", data_lead=rule.id),
        data_accent=rule.book,
    )


def _card(rules: list[Rule], root: str) -> Markup:
    book = BOOKS[rules[0].book]
    return el(
        "section",
        el("h2", book.title, id=book.id, data_icon=book.id),
        (
            join(
                el("h3", el("a", _name(rule), href=root + rule.address), data_rule=rule.id),
                el("div", el("div", data_quote=rule.id), class_="ts-quote"),
            )
            for rule in rules
        ),
        class_="compare-card",
        data_accent=book.id,
    )
