"""A creature in block combat."""

from dataclasses import dataclass
from typing import Annotated

from tableside.books.blocks.attacks import Attack
from tableside.books.blocks.character import HIGHEST_STAT, LOWEST_STAT
from tableside.core import book
from tableside.core.enums import reads_enums
from tableside.forms.fields import Choice, Flag, Integer, Text
from tableside.forms.records import ArmorClass, MaxHp, Name
from tableside.forms.rows import Rows


def _stat(label: str) -> Integer:
    return Integer(
        label, LOWEST_STAT, HIGHEST_STAT, help=f"{LOWEST_STAT} to {HIGHEST_STAT}", section="Stats"
    )


def _modifier(label: str) -> Integer:
    return Integer(f"{label} modifier", -10, 20, section="Modifiers")


@reads_enums
@dataclass(frozen=True)
class Weapon:
    """The excerpt lists no weapons, so each is typed in."""

    name: Name = ""
    damage: Annotated[str, Text("Damage", placeholder="1d8+2")] = ""
    kind: Annotated[Attack, Choice("Attack", (Attack.MELEE, Attack.RANGED))] = Attack.MELEE
    bonus: Annotated[int, Integer("Other bonus to hit", -30, 30)] = 0
    heavy: Annotated[bool, Flag("Heavy")] = False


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
    weapons: Annotated[
        tuple[Weapon, ...], Rows("Weapons", Weapon, noun="weapon", limit=20, section="Weapons")
    ] = ()
