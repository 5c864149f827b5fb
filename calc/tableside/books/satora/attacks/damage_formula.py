"""Satora's damage is typed like any book's."""

from tableside.core.dice.damage import (
    MOST_DICE,
    MOST_FLAT,
    MOST_FROM_DICE,
    MOST_SIDES,
    Formula,
    read_formula,
)

__all__ = ["MOST_DICE", "MOST_FLAT", "MOST_FROM_DICE", "MOST_SIDES", "Formula", "read_formula"]
