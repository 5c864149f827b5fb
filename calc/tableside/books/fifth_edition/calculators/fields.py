"""Inputs that several of the base game's calculators share."""

from typing import Annotated

from tableside.books.fifth_edition.editions import Edition
from tableside.core.dice.odds import RollMode
from tableside.forms.fields import Choice, Integer

Printing = Annotated[Edition, Choice("Printing", Edition)]
Mode = Annotated[RollMode, Choice("Roll with", RollMode)]
Strength = Annotated[int, Integer("Strength score", 1, 30)]
