"""The step that runs once every page is rendered, and before any is written."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from tableside.catalog import catalog
from tableside_build.content.page import Page
from tableside_build.content.table_files import table_files
from tableside_build.lookup.entries import (
    Entry,
    book_names,
    calculator_entry,
    manual_entries,
    page_entries,
    rule_entry,
)
from tableside_build.lookup.gists import fill_gists
from tableside_build.lookup.parts import FOLDER as FOLDER
from tableside_build.lookup.parts import in_parts
from tableside_build.lookup.passages import Passage, passages_of
from tableside_build.lookup.quotes import fill_leads, fill_quotes, quotes_of
from tableside_macros.publication import publication
from tableside_macros.rules import Rule

_HEADING_ID = re.compile(r'(<h[1-6]\b[^>]*? id="([\w-]+)")')


def publish(pages: Sequence[Page], rules: Mapping[str, Rule]) -> dict[str, str]:
    """Finish the pages' content, and return the files that scripts read, by address."""
    declared: dict[str, list[Rule]] = {}
    for rule in rules.values():
        declared.setdefault(rule.source, []).append(rule)
    passages = [
        passage
        for page in pages
        if page.file.src_uri in declared
        for passage in passages_of(page.content or "", declared[page.file.src_uri])
    ]
    quotes = quotes_of(passages)
    by_id = {each.rule.id: each for each in passages}
    for page in pages:
        marked = mark_rules(page.content or "", declared.get(page.file.src_uri, ()))
        page.content = fill_gists(fill_leads(fill_quotes(marked, page.url, quotes), by_id), by_id)
    return dict(
        [*_search_files(pages, passages), *_book_files(passages, quotes), *table_files(passages)]
    )


def mark_rules(html: str, rules: Iterable[Rule]) -> str:
    """Give each rule's heading its full id, which tells it from a heading that is no rule."""
    marks = {rule.anchor: f' data-rule="{rule.id}"' for rule in rules}
    return _HEADING_ID.sub(lambda found: found[1] + marks.get(found[2], ""), html)


def _search_files(pages: Sequence[Page], passages: Sequence[Passage]) -> Iterator[tuple[str, str]]:
    calculators = catalog().calculators.values()
    found_otherwise = {
        "",
        *(each.page for each in calculators),
        *(each.rule.address.partition("#")[0] for each in passages if each.rule.level == 1),
    }
    groups: dict[str, list[Entry]] = {}
    for passage in passages:
        groups.setdefault(passage.rule.book, []).append(rule_entry(passage))
    groups["calculators"] = [
        *map(calculator_entry, calculators),
        *page_entries(page for page in pages if page.url not in found_otherwise),
    ]
    groups["manual"] = list(manual_entries(pages))
    published = publication().books.values()
    head = {
        "books": {book.id: book.short_title for book in published},
        "bases": {book.id: book.base for book in published if book.base},
        "names": {book.id: book_names(book) for book in published if book.id != "dice"},
    }
    return in_parts("search", head, groups)


def _book_files(
    passages: Sequence[Passage], quotes: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    for book in publication().books.values():
        rules = [
            {
                "id": each.rule.id,
                "name": each.name,
                "label": each.label,
                "address": each.rule.address,
                "html": quotes[each.rule.id],
            }
            for each in passages
            if each.rule.book == book.id
        ]
        calculators = {
            id: each.title for id, each in catalog().calculators.items() if each.book == book.id
        }
        head = {"title": book.short_title, "calculators": calculators}
        yield from in_parts(book.id, head, {"rules": rules})
