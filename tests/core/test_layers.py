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


@pytest.mark.parametrize("folder", ["core", "storage", "encounter"])
def test_the_core_and_the_tracker_import_no_book(folder):
    assert imported(PACKAGE / folder, r"tableside\.books(?:\.| import )(\w+)") <= {"BOOKS"}
