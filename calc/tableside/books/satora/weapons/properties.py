"""Weapon properties, and what each costs when it is added loosely."""

from collections.abc import Iterable
from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.wording import listed


class Term(StrEnum):
    """A name from the weapons chapter."""

    @property
    def label(self) -> str:
        return self.title()


@reads_enums
def labels(terms: Iterable[Term], conjunction: str = "and") -> str:
    """`Heavy, Reach and Two-Handed`."""
    return listed([term.label for term in sorted(terms)], conjunction)


class Property(Term):
    AMMUNITION = "ammunition"
    COVERT = "covert"
    FINESSE = "finesse"
    THROWN = "thrown"
    RELOAD = "reload"

    BALANCED = "balanced"
    HANDY = "handy"
    HEAVY = "heavy"
    HIPSHOT = "hipshot"
    LIGHT = "light"
    REACH = "reach"
    TWO_HANDED = "two-handed"
    VERSATILE = "versatile"

    BREACH = "breach"
    CLEAVE = "cleave"
    FINISHER = "finisher"
    FORMATION = "formation"
    LETHAL = "lethal"
    PRECISE = "precise"
    RENDING = "rending"
    STAGGER = "stagger"
    WALLOP = "wallop"

    BRACE = "brace"
    BRUTAL = "brutal"
    BYPASS = "bypass"
    KNOCKBACK = "knockback"
    PARRY = "parry"
    STEP = "step"
    STING = "sting"
    SUNDER = "sunder"
    TINES = "tines"
    UNARMED = "unarmed"

    SPECIAL = "special"

    @property
    def rule(self) -> str:
        return f"satora.property-{self}"


def properties(names: str) -> frozenset[Property]:
    """`properties("heavy two-handed")`."""
    return frozenset(map(Property, names.split()))


PRIMARY = properties("breach cleave finisher formation lethal precise rending stagger wallop")
SECONDARY = properties("brace brutal bypass knockback parry step sting sunder tines unarmed")
NEEDS_PROFICIENCY = PRIMARY | SECONDARY | {Property.SPECIAL}

DISPLACING = properties("finesse thrown reach")
"""Each of these changes which properties a weapon gets from its group."""

MELEE_ONLY = properties("balanced handy reach")
RANGED_ONLY = properties("hipshot reload")
CONFLICTS = (
    properties("light heavy"),
    properties("light two-handed"),
    properties("handy two-handed"),
    properties("versatile two-handed"),
)

FOR_SALE = tuple(each for each in Property if each not in properties("ammunition special"))
"""What a design may add loosely."""

_GAINS = properties("heavy two-handed reload")


@reads_enums
def list_price(added: Property) -> int:
    """The change in die steps, before the exceptions for a second primary and a ranged Thrown."""
    if added is Property.VERSATILE:
        return 0
    return 1 if added in _GAINS else -1
