"""`[Prone](rule:prone)` and `[a long drop](calc:fall?paces=40)`, resolved to addresses."""

import posixpath
import re
from collections.abc import Callable, Mapping

from tableside.catalog import catalog
from tableside_macros.rules import Rule, book_of

# Code is matched first so that the manual can show links without having them resolved.
_LINK = re.compile(r"(`+)[\s\S]*?\1|\]\((rule|calc):([^)?\s]*)(\?[^)\s]*)?\)")


def resolve_links(
    markdown: str, source: str, rules: Mapping[str, Rule], problem: Callable[[str], None]
) -> str:
    book = book_of(source)

    def relative(target: str) -> str:
        return posixpath.relpath(target, posixpath.dirname(source) or ".")

    def resolve(match: re.Match[str]) -> str:
        code, kind, name, query = match.groups("")
        if code:
            return match[0]
        id = name if "." in name else f"{book}.{name}"
        if book and id.partition(".")[0] not in (book, "dice"):
            problem(f"{kind}:{name} leads into another book")
        elif kind == "rule" and id in rules:
            return f']({relative(rules[id].source)}#{rules[id].anchor}){{ data-rule="{id}" }}'
        elif kind == "calc" and id in catalog().calculators:
            return f"]({relative(catalog().calculators[id].page.rstrip('/'))}.md{query})"
        else:
            problem(f"{kind}:{name} does not exist")
        return "](#)"

    return _LINK.sub(resolve, markdown)
