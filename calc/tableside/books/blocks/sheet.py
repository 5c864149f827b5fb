"""A creature in block combat."""

from dataclasses import dataclass
from typing import Annotated

from tableside.books.blocks.character import HIGHEST_STAT, LOWEST_STAT
from tableside.core import book
from tableside.forms.fields import Integer
from tableside.forms.records import ArmorClass, MaxHp, Name


def _stat(label: str) -> Integer:
    return Integer(label, LOWEST_STAT, HIGHEST_STAT, section="Stats")


def _modifier(label: str) -> Integer:
    return Integer(f"{label} modifier", -10, 20, section="Modifiers")


@dataclass(frozen=True, kw_only=True)
class Sheet(book.Sheet):
    """The excerpt lacks its table of modifiers, so each is given beside its stat."""

    name: Name = ""
    max_hp: MaxHp = None
    armor: ArmorClass = None
    strength: Annotated[int | None, _stat("Strength")] = None
    dexterity: Annotated[int | None, _stat("Dexterity")] = None
    constitution: Annotated[int | None, _stat("Constitution")] = None
    arcane: Annotated[int | None, _stat("Arcane")] = None
    strength_modifier: Annotated[int, _modifier("Strength")] = 0
    dexterity_modifier: Annotated[int, _modifier("Dexterity")] = 0
    constitution_modifier: Annotated[int, _modifier("Constitution")] = 0
    arcane_modifier: Annotated[int, _modifier("Arcane")] = 0
    movement_bonus: Annotated[int, Integer("Change to movement", -50, 50)] = 0
