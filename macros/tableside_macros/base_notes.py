"""The note on a base rule that says which books replace or change it, and links there."""

import re
from collections.abc import Iterator, Mapping

from tableside.books import BOOKS
from tableside.core.wording import listed
from tableside_macros.rule_links import rule_target
from tableside_macros.rules import HEADING, Rule, book_of


def add_base_notes(markdown: str, source: str, rules: Mapping[str, Rule]) -> str:
    """Derived from `data-replaces` and `data-amends` on the other books' headings."""
    book = book_of(source)
    if not any(each.base == book for each in BOOKS.values() if book):
        return markdown

    def noted(heading: re.Match[str]) -> str:
        return "\n\n".join([heading[0], *_notes(f"{book}.{heading[3]}", source, rules)])

    return HEADING.sub(noted, markdown)


def _notes(id: str, source: str, rules: Mapping[str, Rule]) -> Iterator[str]:
    for book in BOOKS.values():
        own = [rule for rule in rules.values() if rule.book == book.id]
        replacing = [rule for rule in own if id in rule.replaces]
        winners = replacing + [rule for rule in own if id in rule.amends]
        if winners:
            links = listed(f"[{rule.title}]{rule_target(rule, source)}" for rule in winners)
            yield (
                f"**{book.short_title}:** {'replaced' if replacing else 'changed'} by {links}.\n"
                f'{{ .ts-base-note .ts-unsearched data-accent="{book.id}" }}'
            )
