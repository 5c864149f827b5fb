"""Imports point one way, and no rule leaks from one book into another."""

import re
from pathlib import Path

import pytest

import tableside
from tableside.books import BOOKS

PACKAGE = Path(tableside.__file__).parent


def imported(folder, pattern):
    sources = (path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    return {
        name for text in sources for name in re.findall(f"(?m)^(?:from|import) {pattern}", text)
    }


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_a_book_imports_no_other_book_but_its_base(book):
    name = book.package.rpartition(".")[2]
    allowed = {name, BOOKS[book.base or book.id].package.rpartition(".")[2]}
    assert imported(PACKAGE / "books" / name, r"tableside\.books(?:\.| import )(\w+)") <= allowed


def test_the_rules_package_needs_nothing_from_the_site():
    assert not imported(PACKAGE, r"(tableside_\w+|mkdocs|bs4|markdown)")


@pytest.mark.parametrize("folder", ["core", "storage", "encounter", "characters", "creatures"])
def test_the_core_and_the_tracker_import_no_book(folder):
    registry = {"BOOKS", "Book"}
    assert imported(PACKAGE / folder, r"tableside\.books(?:\.| import )(\w+)") <= registry


# These declare what a form shows of a creature or a table, or draw a card or a picture.
_PRESENTING = re.compile(
    r"calculators/|(card|sheet|statistics|stat_blocks|drawings|options|rules|turn_order)\w*\.py"
)


def test_rules_return_facts_and_import_no_form_or_html():
    paths = (*(PACKAGE / "books").rglob("*.py"), *(PACKAGE / "core").rglob("*.py"))
    presenting = [
        path.relative_to(PACKAGE).as_posix()
        for path in paths
        if re.search(r"(?m)^from tableside\.(forms|html|widgets)", path.read_text("utf-8"))
    ]
    assert presenting
    assert [name for name in presenting if not _PRESENTING.search(name)] == []
