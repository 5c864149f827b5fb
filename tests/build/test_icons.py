"""Whatever the engine can name has an icon of its own."""

import json
from pathlib import Path

import pytest

from tableside.books import BOOKS
from tableside.books.fifth_edition.damage import DamageType
from tableside.books.satora.weapons.parts import Group

GROUPS = json.loads(Path("docs/assets/styles/icons.json").read_text(encoding="utf-8"))
FIGHTING = [book for book in BOOKS.values() if book.fights]


@pytest.mark.parametrize("book", FIGHTING, ids=lambda book: book.id)
def test_every_condition_has_an_icon(book):
    names = {str(kind.name) for kind in book.combat.conditions}
    assert names
    assert names - set(GROUPS["conditions"]) == set()


@pytest.mark.parametrize(
    ("group", "names"), [("books", BOOKS), ("damage", DamageType), ("weapons", Group)]
)
def test_every_book_damage_type_and_weapon_group_has_an_icon(group, names):
    assert set(map(str, names)) - set(GROUPS[group]) == set()


def test_no_name_stands_for_two_icons():
    names = [name for group in GROUPS.values() for name in group]
    assert len(names) == len(set(names))
