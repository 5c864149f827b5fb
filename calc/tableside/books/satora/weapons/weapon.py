"""A weapon's statistics, whether printed or designed."""

from dataclasses import dataclass
from fractions import Fraction

from tableside.books.satora.weapons.parts import (
    Classification,
    DamageType,
    Dice,
    Group,
    Range,
    Speed,
    WeaponType,
)
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import Property
from tableside.core.enums import reads_enums


@reads_enums
@dataclass(frozen=True)
class Weapon:
    name: str
    classification: Classification
    type: WeaponType
    group: Group
    dice: Dice
    damage_type: DamageType
    properties: frozenset[Property]
    """Including those that need two hands."""
    versatile_dice: Dice | None
    two_handed_only: frozenset[Property]
    """What Versatile grants."""
    range: Range | None
    reload: Speed | None
    perk: Perk | None
    cost: str
    pounds: Fraction

    @property
    def ranged(self) -> bool:
        return self.type.ranged

    @property
    def category(self) -> str:
        return f"{self.classification.label} {'ranged' if self.ranged else 'melee'}"

    @property
    def damage(self) -> str:
        return f"{self.dice} {self.damage_type}"

    @property
    def weight(self) -> str:
        return f"{self.pounds} lb." if self.pounds else "—"

    @property
    def property_list(self) -> str:
        """As in a weapon table: `Lethal, Versatile (1d10; Parry)`."""
        return ", ".join(map(self.entry, sorted(self.properties - self.two_handed_only)))

    @reads_enums
    def entry(self, held: Property) -> str:
        """One property, with its figures in brackets."""
        if held in (Property.AMMUNITION, Property.THROWN):
            return f"{held.label} ({self.range})"
        if held is Property.RELOAD and self.reload:
            return f"{held.label} ({self.reload.label})"
        if held is Property.VERSATILE:
            granted = ", ".join(each.label for each in sorted(self.two_handed_only))
            return f"{held.label} ({self.versatile_dice}{'; ' * bool(granted)}{granted})"
        return held.label
