"""Armor, Shields and Armor Class."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.tables import Cells, table

UNARMORED = 10
SHIELD_BONUS = 2
MEDIUM_DEXTERITY_LIMIT = 2
TOO_HEAVY_SPEED_LOSS = 10


class Category(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


@reads_enums
@dataclass(frozen=True)
class Armor:
    name: str
    category: Category
    ac: int
    pounds: int
    gold: int
    noisy: bool = False
    """It gives Disadvantage on Stealth."""
    strength: int = 0
    """The score needed to wear it at full Speed."""


ARMORS = {
    armor.name.lower().replace(" ", "-"): armor
    for armor in (
        Armor("Padded", Category.LIGHT, 11, 8, 5, noisy=True),
        Armor("Leather", Category.LIGHT, 11, 10, 10),
        Armor("Studded leather", Category.LIGHT, 12, 13, 45),
        Armor("Hide", Category.MEDIUM, 12, 12, 10),
        Armor("Chain shirt", Category.MEDIUM, 13, 20, 50),
        Armor("Scale mail", Category.MEDIUM, 14, 45, 50, noisy=True),
        Armor("Breastplate", Category.MEDIUM, 14, 20, 400),
        Armor("Half plate", Category.MEDIUM, 15, 40, 750, noisy=True),
        Armor("Ring mail", Category.HEAVY, 14, 40, 30, noisy=True),
        Armor("Chain mail", Category.HEAVY, 16, 55, 75, noisy=True, strength=13),
        Armor("Splint", Category.HEAVY, 17, 60, 200, noisy=True, strength=15),
        Armor("Plate", Category.HEAVY, 18, 65, 1500, noisy=True, strength=15),
    )
}


def dexterity_to_ac(armor: Armor | None, dexterity_modifier: int) -> int:
    """The part of the modifier that the armor lets count."""
    if armor is None or armor.category is Category.LIGHT:
        return dexterity_modifier
    if armor.category is Category.MEDIUM:
        return min(dexterity_modifier, MEDIUM_DEXTERITY_LIMIT)
    return 0


def armor_class(armor: Armor | None, dexterity_modifier: int, *, shield: bool = False) -> int:
    base = armor.ac if armor else UNARMORED
    return base + dexterity_to_ac(armor, dexterity_modifier) + (SHIELD_BONUS if shield else 0)


def speed_loss(armor: Armor | None, strength: int) -> int:
    return TOO_HEAVY_SPEED_LOSS if armor and strength < armor.strength else 0


@table("fifth-edition.armor")
def armor_table() -> Cells:
    yield "Armor", "Kind", "AC", "Str", "Noisy", "lb", "GP"
    for each in ARMORS.values():
        drawbacks = each.strength or "—", "Yes" if each.noisy else "—"
        yield each.name, each.category.capitalize(), each.ac, *drawbacks, each.pounds, each.gold
