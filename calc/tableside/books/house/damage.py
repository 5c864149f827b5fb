"""What a creature takes from each type of damage, the two new types included."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from tableside.books.fifth_edition.damage import Damage, DamageType, damage_taken
from tableside.books.house.bleed import UNPROTECTED, Protection
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings

_PHYSICAL = (DamageType.BLUDGEONING, DamageType.PIERCING, DamageType.SLASHING)


class NewDamageType(StrEnum):
    BLEED = "bleed"
    TRUE = "true"


AnyDamageType = DamageType | NewDamageType


@dataclass(frozen=True)
class Defenses:
    protection: Protection = UNPROTECTED
    """Against all Physical Damage, and so against Bleed Damage."""
    resistances: Collection[str] = ()
    immunities: Collection[str] = ()
    vulnerabilities: Collection[str] = ()

    @reads_enums
    def taken(
        self,
        damage: int,
        kind: AnyDamageType,
        *,
        resists_all: bool = False,
        readings: Readings = DEFAULT_READINGS,
    ) -> int:
        """`resists_all` is for a creature that is Petrified."""
        if kind is NewDamageType.TRUE:
            return damage
        guard = self.protection
        if kind is NewDamageType.BLEED:
            resists = guard.resistance or resists_all
            return Protection(resists, guard.reduction, guard.bloodless).damage_taken(
                damage, readings
            )
        return self.met(damage, kind, resists_all=resists_all).taken

    @reads_enums
    def met(
        self, damage: int, kind: DamageType, *, resists_all: bool = False, halved: bool = False
    ) -> Damage:
        """Each step, for one of the base game's types."""
        guard, physical = self.protection, kind in _PHYSICAL
        return damage_taken(
            damage,
            saved_for_half=halved,
            reduction=guard.reduction if physical else 0,
            immune=kind in self.immunities,
            resistant=resists_all or kind in self.resistances or (physical and guard.resistance),
            vulnerable=kind in self.vulnerabilities,
        )
