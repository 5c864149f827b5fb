"""Comparing each table in the docs with the engine's, cell by cell."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from bs4 import BeautifulSoup, Comment, Tag
from markdown_it import MarkdownIt

from tableside.core import typed
from tableside.core.tables import Table

_TAG = re.compile(r"\s*table:\s*(\S+)\s*")
_MARKDOWN = MarkdownIt("commonmark").enable("table")


@dataclass(frozen=True)
class Printed:
    """A table on a page, with the id in the comment before it."""

    id: str | None
    rows: list[list[str]]


def tables_in_markdown(markdown: str) -> list[Printed]:
    # CommonMark would take a table indented under an admonition for code.
    return tables_in_html(_MARKDOWN.render(re.sub(r"(?m)^[ \t]+", "", markdown)))


def tables_in_html(html: str) -> list[Printed]:
    if not re.search(r"<table\b", html, re.IGNORECASE):
        return []
    found, id = [], None
    for node in BeautifulSoup(html, "html.parser").descendants:
        if isinstance(node, Comment) and (tag := _TAG.fullmatch(node)):
            id = tag[1]
        # A calculator's own tables are the engine's output already.
        elif isinstance(node, Tag) and node.name == "table" and not _is_computed(node):
            cells = (row.find_all(["th", "td"]) for row in node.find_all("tr"))
            found.append(Printed(id, [[cell.get_text() for cell in row] for row in cells]))
            id = None
    return found


def differences(printed: list[Printed], engine: Mapping[str, Table]) -> Iterator[str]:
    for table in printed:
        if table.id is None:
            header = " | ".join(table.rows[0]) if table.rows else ""
            yield f"the table headed “{header}” has no <!-- table: id --> tag"
        elif table.id not in engine:
            yield f"table {table.id} is not one that the engine computes"
        else:
            yield from _cell_differences(table.id, table.rows, engine[table.id].rows())


def _is_computed(table: Tag) -> bool:
    return "calc-table" in table.get_attribute_list("class")


def _cell_differences(id: str, page: list[list[str]], engine: list[list[str]]) -> Iterator[str]:
    for number, (shown, computed) in enumerate(zip_longest(page, engine, fillvalue=list[str]())):
        row = f"row {number} ({(shown or computed)[0]})" if number else "header row"
        for index, (left, right) in enumerate(zip_longest(shown, computed)):
            if left is None or right is None or typed.tidy(left) != typed.tidy(right):
                name = f" ({engine[0][index]})" if index < len(engine[0]) else ""
                yield (
                    f"table {id}, {row}, column {index + 1}{name}: "
                    f"the page has {_quoted(left)}, the engine {_quoted(right)}"
                )


def _quoted(cell: str | None) -> str:
    return "nothing" if cell is None else f"“{cell.strip()}”"
