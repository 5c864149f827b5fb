"""A plain string is read as the enum member that it names, in every public function."""

import inspect
import pkgutil
from dataclasses import is_dataclass
from fractions import Fraction
from importlib import import_module

import pytest

import tableside
from tableside.books.satora.movement.calculators.fall import fall
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import at_least, d20
from tableside.core.enums import enum_parameters


def public_callables():
    """Each function, method and record class, with the function that receives its arguments."""
    for found in pkgutil.walk_packages(tableside.__path__, "tableside."):
        for name, value in vars(import_module(found.name)).items():
            if name.startswith("_") or getattr(value, "__module__", None) != found.name:
                continue
            if not isinstance(value, type):
                if inspect.isfunction(inspect.unwrap(value)):
                    yield inspect.unwrap(value), value
                continue
            if is_dataclass(value):
                yield value, value.__init__
            elif issubclass(value, tuple):
                yield value, value.__new__
            for method_name, method in vars(value).items():
                function = getattr(method, "__func__", method)
                if inspect.isfunction(function) and not method_name.startswith("_"):
                    yield inspect.unwrap(function), function


def unguarded():
    return [
        declared
        for declared, receiver in public_callables()
        if not hasattr(receiver, "reads_enums")
        and not getattr(receiver, "__isabstractmethod__", False)
        and enum_parameters(declared)
    ]


def test_all_that_takes_an_enum_has_the_reads_enums_decorator():
    assert not [f"{each.__module__}.{each.__qualname__}" for each in unguarded()]


@pytest.mark.parametrize(
    ("mode", "chance"),
    [("normal", Fraction(1, 2)), ("Advantage", Fraction(3, 4)), ("disadvantage", Fraction(1, 4))],
)
def test_a_string_is_read_as_meant(mode, chance):
    assert at_least(d20(mode), 11) == chance
    assert D20Roll(0, mode).chance(11) == chance


def test_a_calculator_reads_a_string_too():
    assert fall(paces=20, size="medium").values["die"] == 6


def test_a_string_that_names_no_member_is_an_error():
    with pytest.raises(ValueError, match="normal, advantage, disadvantage"):
        d20("lucky")
