"""Finding the calculators, tables and rulings that a book's modules declare."""

import pkgutil
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any

from tableside.books import BOOKS
from tableside.core.rulings import Ruling
from tableside.core.tables import Table
from tableside.forms.calculator import Calculator


@dataclass(frozen=True)
class Catalog:
    """Declarations by id."""

    calculators: dict[str, Calculator[...]] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)


@cache
def catalog(*books: str) -> Catalog:
    """Import the given books, or all of them, and collect their top-level declarations."""
    found = Catalog()
    shelves: dict[type, dict[str, Any]] = {
        Calculator: found.calculators,
        Table: found.tables,
        Ruling: found.rulings,
    }
    for book in books or BOOKS:
        package = import_module(BOOKS[book].package)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for value in vars(import_module(module.name)).values():
                shelf = shelves.get(type(value))
                if shelf is None:
                    continue
                if not value.id.startswith(f"{book}."):
                    raise ValueError(f"{module.name}: {value.id} belongs to another book")
                if shelf.setdefault(value.id, value) is not value:
                    raise ValueError(f"{module.name}: {value.id} is declared twice")
    return found


def find_calculator(id: str) -> Calculator[...]:
    """The calculator with an id such as `satora.fall`. Only its book is imported."""
    book = id.partition(".")[0]
    calculators = catalog(book).calculators if book in BOOKS else {}
    if id not in calculators:
        raise ValueError(f"There is no calculator {id!r}. An id looks like 'dice.odds'.")
    return calculators[id]
