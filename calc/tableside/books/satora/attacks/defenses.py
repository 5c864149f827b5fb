"""Damage by type, and what a target's Resistances and conditions leave of it."""

import re
from collections import Counter
from dataclasses import dataclass

from tableside.books.fifth_edition.damage import DamageType, damage_taken
from tableside.books.satora.attacks.damage_formula import Formula, read_formula
from tableside.books.satora.conditions.kinds import Condition
from tableside.books.satora.sheet import Sheet
from tableside.core import typed
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError

MOST_DAMAGE_TYPES = 4

_MITIGATED_BY = {
    "necrotic": Condition.BRANDED,
    "fire": Condition.CHILLED,
    "poison": Condition.CORRODED,
    "radiant": Condition.DECAYING,
}
_TYPES = "|".join(DamageType)
_TYPE_NAME = re.compile(rf"\[({_TYPES})\]|\(({_TYPES})\)|\b({_TYPES})\b(?: damage)?\.?")
_BRACKETED_PART = re.compile(rf"\(\+?([^()]*\d[^()]*\b(?:{_TYPES})(?: damage)?)\)")
_JOINER = re.compile(r"^(?:[ ,;+]|and\b|plus\b)+")


@dataclass(frozen=True)
class TypedDamage:
    formula: Formula
    type: str = ""
    """Empty where none was given."""


def read_damage(text: str, parameter: str = "damage") -> tuple[TypedDamage, ...]:
    """`1d8+3 slashing plus 1d6 fire`, one part for each type. A type covers all since the last."""
    parts: dict[str, Formula] = {}
    for stretch in _BRACKETED_PART.split(typed.tidy(text).casefold()):
        start, kind = 0, ""
        for name in _TYPE_NAME.finditer(stretch):
            kind = name[name.lastindex or 0]
            _add(parts, kind, stretch[start : name.start()], parameter)
            start = name.end()
        # A flat number after the last type belongs to it: `1d8 slashing + 3`.
        rest = stretch[start:]
        _add(parts, kind if "d" not in _JOINER.sub("", rest) or not parts else "", rest, parameter)
    if len(parts) > MOST_DAMAGE_TYPES:
        raise InputError(parameter, f"Use at most {MOST_DAMAGE_TYPES} damage types.")
    found = tuple(TypedDamage(formula, kind) for kind, formula in parts.items())
    # Reading the sum again holds all the parts together to the limits on dice.
    read_formula(str(summed(found)) if found else "", parameter)
    return found


def _add(parts: dict[str, Formula], kind: str, text: str, parameter: str) -> None:
    if bare := _JOINER.sub("", text):
        earlier = [TypedDamage(parts[kind])] if kind in parts else []
        parts[kind] = summed((*earlier, TypedDamage(read_formula(bare, parameter))))


def summed(parts: tuple[TypedDamage, ...]) -> Formula:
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
        return damage_taken(
            dealt,
            reduction=self.mitigation,
            immune=self.immune,
            resistant=self.resistant,
            vulnerable=self.vulnerable,
        ).taken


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
