"""`[Prone](rule:prone)`, `[cover](base:cover)` and `[a drop](calc:fall?paces=40)`, as addresses."""

import posixpath
import re
from collections.abc import Callable, Mapping

from tableside.books import BOOKS
from tableside.catalog import catalog
from tableside_macros.rules import Rule, book_of

# Code is matched first so that the manual can show links without having them resolved.
_LINK = re.compile(r"(`+)[\s\S]*?\1|\]\((rule|base|calc):([^)?\s]*)(\?[^)\s]*)?\)")


def resolve_links(
    markdown: str, source: str, rules: Mapping[str, Rule], problem: Callable[[str], None]
) -> str:
    book = book_of(source)
    base = BOOKS[book].base if book else None

    def resolve(match: re.Match[str]) -> str:
        code, kind, name, query = match.groups("")
        if code:
            return match[0]
        id = name if "." in name else f"{base if kind == 'base' else book}.{name}"
        owner = id.partition(".")[0]
        if kind == "base" and not base:
            problem(f"base:{name} stands in a page that has no base game")
        elif book and owner not in (book, base, "dice"):
            problem(f"{kind}:{name} leads into another book")
        elif kind != "calc" and id in rules:
            return f"]{rule_target(rules[id], source)}"
        elif kind == "calc" and id in catalog().calculators:
            page = catalog().calculators[id].page.rstrip("/")
            return f"]({_relative(page, source)}.md{query})"
        else:
            problem(f"{kind}:{name} does not exist")
        return "](#)"

    return _LINK.sub(resolve, markdown)


def rule_target(rule: Rule, source: str) -> str:
    """What follows a link's text, for a link from the page `source`."""
    book = book_of(source)
    label = " .ts-base-link" if book and BOOKS[book].base == rule.book else ""
    return f'({_relative(rule.source, source)}#{rule.anchor}){{ data-rule="{rule.id}"{label} }}'


def _relative(target: str, source: str) -> str:
    return posixpath.relpath(target, posixpath.dirname(source) or ".")
