"""A book that leans on its base game has to link to the rule that it leans on."""

import re
from collections.abc import Iterable, Iterator, Mapping

from tableside.books import BOOKS
from tableside.core.rulings import Ruling
from tableside_macros.rules import HEADING, Rule, book_of

_NAMES_THE_BASE = re.compile(r"(?i)\b(?:(?:fifth|5th)[\s-]+edition|5e|base[\s-]+(?:game|rules?))\b")
_NOT_PROSE = re.compile(r"\A---\n.*?\n---\n|<!--.*?-->|\{\{.*?\}\}|\]\([^)]*\)", re.DOTALL)
_ANY_HEADING = re.compile(r"^ *#{1,6} .*$", re.MULTILINE)
_BLOCK_START = re.compile(r"\n\s*\n|\n(?= *(?:[-*:]|\d+\.) )")
_QUOTED_LENGTH = 70


def base_problems(
    pages: Mapping[str, str], rules: Mapping[str, Rule], rulings: Iterable[Ruling]
) -> Iterator[str]:
    for rule in rules.values():
        for id in (*rule.replaces, *rule.amends):
            if id not in rules:
                name = id.partition(".")[2]
                yield f"{rule.source}: {rule.id} overrides {name}, which its base game lacks"
    for source, markdown in pages.items():
        if base := _base_of(source):
            for block in _BLOCK_START.split(_ANY_HEADING.sub("", markdown)):
                if _NAMES_THE_BASE.search(_NOT_PROSE.sub("", block)) and not _links(block, base):
                    quoted = " ".join(block.split())[:_QUOTED_LENGTH]
                    yield f"{source}: “{quoted}” defers to the base game without a base: link"
    # A ruling is plain text, so the link has to stand in the rule beside it.
    for ruling in rulings:
        beside = rules.get(ruling.rule)
        if not beside or not (base := _base_of(beside.source)):
            continue
        defers = any(_NAMES_THE_BASE.search(each.we_rule) for each in ruling.readings.values())
        if defers and not _links(_text_of(beside, pages[beside.source]), base):
            yield f"{beside.source}: ruling {ruling.id} defers to the base game without a link"


def _base_of(source: str) -> str | None:
    book = book_of(source)
    return BOOKS[book].base if book else None


def _links(markdown: str, base: str) -> bool:
    """To a rule, calculator or page of the base, or to the book's own rule on what its base is."""
    by_id = rf"\]\((?:base:|(?:rule|calc):{base}\.|rule:base-game\))"
    by_path = rf'[("](?:\.\./)+{base}/'
    return bool(re.search(f"{by_id}|{by_path}", markdown))


def _text_of(rule: Rule, markdown: str) -> str:
    start = next(found.end() for found in HEADING.finditer(markdown) if found[3] == rule.anchor)
    following = HEADING.search(markdown, start)
    return markdown[start : following.start() if following else None]
