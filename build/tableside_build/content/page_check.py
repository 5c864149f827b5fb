"""Everything about the Markdown that can be checked without building the site."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from tableside.catalog import Catalog
from tableside_build.content.base_check import base_problems
from tableside_build.content.table_check import differences, tables_in_markdown
from tableside_macros.examples import resolve_examples
from tableside_macros.rule_links import resolve_links
from tableside_macros.rules import Rule, book_of, declared_rules


def holds_rules(source: str) -> bool:
    """The manual's tables describe the product, so the engine has nothing to say about them."""
    return not source.startswith("manual/")


def problems(docs: Path, catalog: Catalog) -> Iterator[str]:
    pages = {
        path.relative_to(docs).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(docs.rglob("[!.]*.md"))
    }
    rules: dict[str, Rule] = {}
    for rule in declared_rules(docs):
        if (first := rules.setdefault(rule.id, rule)) is not rule:
            yield f"{rule.source}: the id {rule.id} is already used in {first.source}"
    yield from _table_problems(pages, catalog)
    for source, markdown in pages.items():
        found: list[str] = []
        resolve_links(resolve_examples(markdown, source, found.append), source, rules, found.append)
        yield from (f"{source}: {problem}" for problem in found)
    yield from _placement_problems(pages, rules, catalog)
    yield from base_problems(pages, rules, catalog.rulings.values())


def _table_problems(pages: Mapping[str, str], catalog: Catalog) -> Iterator[str]:
    shown = set()
    for source in filter(holds_rules, pages):
        tables = tables_in_markdown(pages[source])
        shown |= {table.id for table in tables}
        yield from (f"{source}: {problem}" for problem in differences(tables, catalog.tables))
    yield from (f"table {id} is on no page" for id in catalog.tables if id not in shown)


def _placement_problems(
    pages: Mapping[str, str], rules: Mapping[str, Rule], catalog: Catalog
) -> Iterator[str]:
    """Calculators and rulings have to stand on the page of their rule."""
    for macro, shelf in (("calculator", catalog.calculators), ("ruling", catalog.rulings)):
        for id, declared in shelf.items():
            if declared.rule not in rules:
                yield f"{macro} {id} names the rule {declared.rule}, which does not exist"
                continue
            source = rules[declared.rule].source
            names = re.findall(rf"""\{{\{{ *{macro}\(["'](.+?)["']\)""", pages[source])
            if id not in [*names, *(f"{book_of(source)}.{name}" for name in names)]:
                yield f"{source}: {macro} {id} is missing from the page of its rule"
