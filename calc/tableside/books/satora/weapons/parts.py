"""The three choices behind every weapon: its classification, its type and its group."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from tableside.books.satora.weapons.properties import Property, Term, properties
from tableside.core.enums import reads_enums


class Dice(NamedTuple):
    number: int
    sides: int

    def __str__(self) -> str:
        return "1" if self.sides == 1 else f"{self.number}d{self.sides}"

    @property
    def size(self) -> int:
        """The same for 2d4 as for 1d8, which share a step."""
        return self.number * self.sides

    @property
    def paired(self) -> "Dice":
        """The two smaller dice that may stand for a d8 or a d12."""
        return Dice(2, self.size // 2) if self.size in (8, 12) else self


LADDER = tuple(Dice(1, sides) for sides in (1, 4, 6, 8, 10, 12))


class Range(NamedTuple):
    normal: int
    long: int

    def __str__(self) -> str:
        return f"{self.normal}/{self.long}"


SHORT_THROW, LONG_THROW = Range(20, 60), Range(30, 120)


class DamageType(Term):
    BLUDGEONING = "bludgeoning"
    PIERCING = "piercing"
    SLASHING = "slashing"


class Classification(Term):
    SIMPLE = "simple"
    MARTIAL = "martial"

    @property
    def die(self) -> Dice:
        return Dice(1, 6 if self is Classification.SIMPLE else 8)


class Speed(Term):
    """Of reloading, fastest first."""

    RAPID = "rapid"
    QUICK = "quick"
    FAST = "fast"
    SLOW = "slow"
    DELAY = "delay"

    @property
    def rank(self) -> int:
        return list(Speed).index(self)

    @property
    def takes(self) -> str:
        """The least that reloading costs."""
        return ("Interaction", "Bonus Action", "Reaction", "Attack Action", "Action")[self.rank]


class WeaponType(Term):
    """Melee types, then ranged ones, each lightest first."""

    HANDY = "handy"
    LIGHT = "light"
    BALANCED = "balanced"
    HEAVY = "heavy"
    POLEARM = "polearm"
    DIRECT = "direct"
    NEAR = "near"
    DISTANT = "distant"
    REMOTE = "remote"
    BEYOND = "beyond"

    @property
    def rule(self) -> str:
        return f"satora.type-{self}"

    @property
    def ranged(self) -> bool:
        return TYPES[self].range is not None

    @reads_enums
    def stats(self, classification: Classification) -> "TypeStats":
        simple = classification is Classification.SIMPLE
        return SIMPLE_TYPES[self] if simple and self in SIMPLE_TYPES else TYPES[self]


@reads_enums
@dataclass(frozen=True)
class TypeStats:
    steps: int
    properties: frozenset[Property]
    pounds: Fraction
    range: Range | None = None
    reload: Speed | None = None
    options: tuple[Property, ...] = ()
    """The weapon gets one of these too."""


TYPES = {
    WeaponType.HANDY: TypeStats(-1, properties("handy light"), Fraction(1)),
    WeaponType.LIGHT: TypeStats(0, properties("light"), Fraction(2)),
    WeaponType.BALANCED: TypeStats(
        0, frozenset(), Fraction(3), options=(Property.BALANCED, Property.VERSATILE)
    ),
    WeaponType.HEAVY: TypeStats(2, properties("heavy two-handed"), Fraction(8)),
    WeaponType.POLEARM: TypeStats(1, properties("heavy reach two-handed"), Fraction(6)),
    WeaponType.DIRECT: TypeStats(
        -2, properties("hipshot light"), Fraction(1), Range(20, 60), Speed.RAPID
    ),
    WeaponType.NEAR: TypeStats(-1, properties("hipshot"), Fraction(2), Range(30, 120), Speed.QUICK),
    WeaponType.DISTANT: TypeStats(
        0, properties("two-handed"), Fraction(3), Range(80, 320), Speed.FAST
    ),
    WeaponType.REMOTE: TypeStats(
        1, properties("heavy two-handed"), Fraction(5), Range(100, 400), Speed.SLOW
    ),
    WeaponType.BEYOND: TypeStats(
        1,
        properties("heavy"),
        Fraction(7),
        Range(150, 600),
        Speed.DELAY,
        options=(Property.TWO_HANDED, Property.VERSATILE),
    ),
}
SIMPLE_TYPES = {
    WeaponType.HEAVY: replace(
        TYPES[WeaponType.HEAVY], steps=1, properties=properties("two-handed")
    ),
    WeaponType.POLEARM: replace(
        TYPES[WeaponType.POLEARM], steps=0, properties=properties("versatile")
    ),
    WeaponType.REMOTE: replace(TYPES[WeaponType.REMOTE], properties=properties("two-handed")),
}
"""The types that differ on a Simple weapon."""


class Group(Term):
    CUDGEL = "cudgel"
    FAN = "fan"
    FLAIL = "flail"
    HAMMER = "hammer"
    DUEL = "duel"
    LANCE = "lance"
    PICK = "pick"
    SPEAR = "spear"
    AXE = "axe"
    HOOK = "hook"
    SWORD = "sword"
    WHIP = "whip"
    CROSS = "cross"
    LAUNCH = "launch"
    SHOT = "shot"

    @property
    def rule(self) -> str:
        return f"satora.group-{self}"

    @property
    def ranged(self) -> bool:
        return self in (Group.CROSS, Group.LAUNCH, Group.SHOT)

    @property
    def stats(self) -> "GroupStats":
        return _GROUPS[self]


@reads_enums
@dataclass(frozen=True)
class GroupStats:
    damage_type: DamageType
    primary: frozenset[Property]
    secondaries: tuple[Property, ...]
    """The weapon gets one of these. Fan, Lance and Whip have none."""


def _group(damage_type: str, primary: str, *secondaries: str) -> GroupStats:
    return GroupStats(
        DamageType(damage_type), properties(primary), tuple(map(Property, secondaries))
    )


_GROUPS = {
    Group.CUDGEL: _group("bludgeoning", "stagger", "brace"),
    Group.FAN: _group("bludgeoning", "special parry"),
    Group.FLAIL: _group("bludgeoning", "wallop", "bypass"),
    Group.HAMMER: _group("bludgeoning", "finisher", "knockback"),
    Group.DUEL: _group("piercing", "precise", "sting"),
    Group.LANCE: _group("piercing", "special breach"),
    Group.PICK: _group("piercing", "breach", "sunder"),
    Group.SPEAR: _group("piercing", "formation", "step"),
    Group.AXE: _group("slashing", "cleave", "brutal"),
    Group.HOOK: _group("slashing", "rending", "tines"),
    Group.SWORD: _group("slashing", "lethal", "parry"),
    Group.WHIP: _group("slashing", "special reach"),
    Group.CROSS: _group("piercing", "stagger", "brutal", "sunder"),
    Group.LAUNCH: _group("bludgeoning", "breach", "brace", "bypass"),
    Group.SHOT: _group("piercing", "precise", "step", "sting"),
}
