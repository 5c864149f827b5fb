"""Rules of tabletop books as typed functions, and the calculators declared on them.

The names below are the supported ones. Each is imported when it is first used, so that the browser
and the command line load only what they need. Chances are exact fractions from 0 to 1, chance
itself arrives as a seed or a `Random`, and bad input raises a `ValueError` that names its cause.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tableside._released import finder

if TYPE_CHECKING:
    from tableside.books import BOOKS as BOOKS
    from tableside.books import Book as Book
    from tableside.catalog import find_calculator as find_calculator
    from tableside.core.book import Combat as Combat
    from tableside.core.book import Rules as Rules
    from tableside.core.book import Sheet as Sheet
    from tableside.core.dice.counting import distribution as distribution
    from tableside.core.dice.d20 import D20Roll as D20Roll
    from tableside.core.dice.notation import parse as parse
    from tableside.core.dice.odds import RollMode as RollMode
    from tableside.core.errors import InputError as InputError
    from tableside.core.rulings import Readings as Readings
    from tableside.core.rulings import Ruling as Ruling
    from tableside.creatures.read import read_stat_blocks as read_stat_blocks
    from tableside.creatures.stat_block import StatBlock as StatBlock
    from tableside.encounter.machine import apply as apply
    from tableside.encounter.state import Combatant as Combatant
    from tableside.encounter.state import Fight as Fight
    from tableside.forms.calculator import Calculator as Calculator
    from tableside.forms.result import Result as Result

_HOMES = {
    name: module
    for module, names in {
        "books": ("BOOKS", "Book"),
        "catalog": ("find_calculator",),
        "core.book": ("Combat", "Rules", "Sheet"),
        "core.dice.counting": ("distribution",),
        "core.dice.d20": ("D20Roll",),
        "core.dice.notation": ("parse",),
        "core.dice.odds": ("RollMode",),
        "core.errors": ("InputError",),
        "core.rulings": ("Readings", "Ruling"),
        "creatures.read": ("read_stat_blocks",),
        "creatures.stat_block": ("StatBlock",),
        "encounter.machine": ("apply",),
        "encounter.state": ("Combatant", "Fight"),
        "forms.calculator": ("Calculator",),
        "forms.result": ("Result",),
    }.items()
    for name in names
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})


finder.install()
