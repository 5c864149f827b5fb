"""Damage by type, and what a target's Resistances and conditions leave of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tableside.books.fifth_edition.damage import Damage, DamageType, damage_taken
from tableside.books.satora.conditions.kinds import Condition
from tableside.books.satora.sheet import Sheet
from tableside.core.dice.damage import Formula, read_parts
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError

MOST_DAMAGE_TYPES = 4

_MITIGATED_BY = {
    "necrotic": Condition.BRANDED,
    "fire": Condition.CHILLED,
    "poison": Condition.CORRODED,
    "radiant": Condition.DECAYING,
}


@dataclass(frozen=True)
class TypedDamage:
    formula: Formula
    type: str = ""
    """Empty where none was given."""


def read_damage(text: str, parameter: str = "damage") -> tuple[TypedDamage, ...]:
    """`1d8+3 slashing plus 1d6 fire`, as one part for each type."""
    parts = defaultdict[str, list[TypedDamage]](list)
    for formula, label in read_parts(text, parameter):
        parts[_type_in(label)].append(TypedDamage(formula))
    if len(parts) > MOST_DAMAGE_TYPES:
        raise InputError(parameter, f"Use at most {MOST_DAMAGE_TYPES} damage types.")
    return tuple(TypedDamage(summed(alike), kind) for kind, alike in parts.items())


def _type_in(label: str) -> str:
    """The damage type that a label names, in full or cut short as in `bludg.`."""
    words = re.findall(r"[a-z]{4,}", label.casefold())
    # "light" names a weapon far more often than it is short for lightning.
    named = (
        kind for word in words for kind in DamageType if kind.startswith(word) and word != "light"
    )
    return str(next(named, ""))


def summed(parts: Sequence[TypedDamage]) -> Formula:
    dice = Counter(sides for part in parts for sides in part.formula.dice)
    return Formula(tuple(dice.elements()), sum(part.formula.modifier for part in parts))


@reads_enums
@dataclass(frozen=True)
class Defense:
    """What stands between a creature and one type of damage."""

    immune: bool = False
    resistant: bool = False
    vulnerable: bool = False
    mitigation: int = 0
    causes: tuple[Condition, ...] = ()
    """The conditions that give some of this."""

    def __bool__(self) -> bool:
        return self.immune or self.resistant or self.vulnerable or self.mitigation > 0

    def taken(self, dealt: int) -> int:
        return self.met(dealt).taken

    def met(self, dealt: int, *, halved: bool = False) -> Damage:
        return damage_taken(
            dealt,
            saved_for_half=halved,
            reduction=self.mitigation,
            immune=self.immune,
            resistant=self.resistant,
            vulnerable=self.vulnerable,
        )


def defense_against(target: Sheet, damage_type: str) -> Defense:
    creature = target.creature
    stone = creature.among(Condition.PETRIFIED)
    mitigating = creature.among(_MITIGATED_BY[damage_type]) if damage_type in _MITIGATED_BY else []
    return Defense(
        immune=damage_type in target.immunities or (bool(stone) and damage_type == "poison"),
        resistant=damage_type in target.resistances or bool(stone),
        vulnerable=damage_type in target.vulnerabilities,
        mitigation=creature.proficiency - creature.proficiency_lost if mitigating else 0,
        causes=(*stone, *mitigating),
    )
