"""One weapon in one pair of hands: its bonus, its damage and their exact mean."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations
from math import lcm
from operator import mul
from typing import NamedTuple

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.books.satora.attacks.attack_roll import Attack, Degree, Outcome, damage_of
from tableside.books.satora.attacks.damage_roll import Critical, DamageRoll
from tableside.books.satora.attacks.weapon_dice import Rends
from tableside.books.satora.weapons import rulings
from tableside.books.satora.weapons.parts import Dice, Group
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.properties import NEEDS_PROFICIENCY, Property
from tableside.books.satora.weapons.special import SPECIAL
from tableside.books.satora.weapons.weapon import Weapon
from tableside.core.dice.damage import Formula
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings

_PAIRS = 400
"""Every roll is counted over two d20s, so that all modes share a denominator."""
_SCORE_FOR_HEAVY = 13


class Declared(StrEnum):
    """What the attacker may announce before rolling. Each is named after its property."""

    HEAVY = "heavy"
    SUNDER = "sunder"
    STING = "sting"


class Charge(StrEnum):
    ON_FOOT = "on-foot"
    MOUNTED = "mounted"


@reads_enums
@dataclass(frozen=True)
class Wielder:
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    mental: int = 10
    """The best of Intelligence, Wisdom and Charisma."""
    proficiency: int = 2
    proficient: bool = True
    mastery: bool = True
    one_hand: bool = False
    two_brutal: bool = False
    charge: Charge | None = None


@dataclass(frozen=True)
class Target:
    slowed: bool = False
    hard: bool = False
    """An object, Heavy armor, or Natural Armor of 16 or more."""
    clumsy: bool = False
    """Has Disadvantage on Dexterity saves, or fails them."""
    shield: int = 0
    """The part of its AC that Bypass ignores."""


class Ways(NamedTuple):
    """Pairs of d20s by result. `both` means that with Advantage the lower roll hits too."""

    miss: int
    hit: int
    both: int
    critical: int


@lru_cache(maxsize=512)
@reads_enums
def ways(needed: int, mode: RollMode) -> Ways:
    """`needed` is the Armor Class less the attack bonus."""
    attack = Attack(0, needed)
    hits = sum(attack.outcome(face, face - needed).degree.hits for face in range(1, 21))
    misses, plain = 20 - hits, hits - 1
    if mode is RollMode.NORMAL:
        return Ways(20 * misses, 20 * plain, 0, 20)
    if mode is RollMode.DISADVANTAGE:
        return Ways(_PAIRS - hits**2, hits**2 - 1, 0, 1)
    return Ways(misses**2, 2 * plain * misses, plain**2, _PAIRS - 19**2)


def modifier(score: int) -> int:
    return ability_modifier(score)


@dataclass(frozen=True)
class Strike:
    """One weapon in one pair of hands, against one target."""

    weapon: Weapon
    wielder: Wielder
    target: Target
    readings: Readings = DEFAULT_READINGS

    @cached_property
    def working(self) -> frozenset[Property]:
        """The properties that this wielder can use."""
        held = self.weapon.properties
        if self.wielder.one_hand:
            held -= self.weapon.two_handed_only
        return held if self.wielder.proficient else held - NEEDS_PROFICIENCY

    @cached_property
    def perk(self) -> Perk | None:
        return self.weapon.perk if self.wielder.proficient and self.wielder.mastery else None

    @cached_property
    def dice(self) -> Dice:
        larger = not self.wielder.one_hand or self.perk is Perk.FLEX
        return (larger and self.weapon.versatile_dice) or self.weapon.dice

    @cached_property
    def ability(self) -> tuple[str, int]:
        """The best ability on offer, with its modifier."""
        wielder, ranged = self.wielder, self.weapon.ranged
        either = Property.FINESSE in self.working or self.perk is Perk.HEAVE
        brace = Property.BRACE in self.working
        offered = (
            ("Dexterity", wielder.dexterity, ranged or either),
            ("Strength", wielder.strength, not ranged or either or brace),
            ("Constitution", wielder.constitution, brace),
        )
        name, score, _ = max((each for each in offered if each[2]), key=lambda each: each[1])
        return name, modifier(score)

    @cached_property
    def proficiency(self) -> int:
        return self.wielder.proficiency if self.wielder.proficient else 0

    @cached_property
    def too_heavy(self) -> bool:
        wielder, score = self.wielder, self.wielder.strength
        if self.weapon.ranged:
            pick = min if self.readings.chose(rulings.HEAVY_RANGED, "both-scores") else max
            score = pick(wielder.strength, wielder.dexterity)
        return Property.HEAVY in self.working and score < _SCORE_FOR_HEAVY

    @cached_property
    def lance(self) -> bool:
        return self.weapon.group is Group.LANCE and Property.SPECIAL in self.working

    @cached_property
    def rolls(self) -> int:
        """How many times an ordinary hit rolls the weapon's dice."""
        charge, rolls = self.wielder.charge, 1
        if self.lance and charge is Charge.MOUNTED:
            rolls = SPECIAL[self.weapon.type].mounted_dice + self.readings.chose(
                rulings.CHARGE, "extra"
            )
        elif self.lance and charge:
            rolls = 2
        return rolls + (self.target.slowed and Property.FINISHER in self.working)

    @cached_property
    def sunder_damage(self) -> int:
        wielder = self.wielder
        return max(0, modifier(max(wielder.strength, wielder.dexterity, wielder.constitution)) // 2)

    @cached_property
    def brutal_damage(self) -> int:
        brutal = Property.BRUTAL in self.working
        return brutal * self.proficiency // (1 if self.wielder.two_brutal else 2)

    def declarations(self) -> list[frozenset[Declared]]:
        """Every mix of declarations that the weapon allows, the plain attack first."""
        offered = [each for each in Declared if Property(each) in self.working]
        sizes = range(len(offered) + 1)
        return [frozenset(mix) for size in sizes for mix in combinations(offered, size)]

    @cached_property
    def ignored_ac(self) -> int:
        return self.target.shield * (Property.BYPASS in self.working)

    @reads_enums
    def bonus(self, declared: frozenset[Declared] = frozenset()) -> int:
        sting = modifier(self.wielder.mental) if Declared.STING in declared else 0
        return self.ability[1] + (Declared.HEAVY not in declared) * self.proficiency + sting

    @reads_enums
    def damage(
        self,
        outcome: Outcome,
        declared: frozenset[Declared] = frozenset(),
        mode: RollMode = RollMode.NORMAL,
        method: Critical = Critical.DOUBLE,
        magic_bonus: int = 0,
    ) -> DamageRoll | None:
        """The weapon's own damage roll for an outcome. A miss has one only with Graze."""
        held, ability, kind = self.working, self.ability[1], self.weapon.damage_type.value
        critical, dice = outcome.degree.is_critical, (self.dice.sides,) * self.dice.number
        sunders = Declared.SUNDER in declared or (self.target.hard and Property.SUNDER in held)
        flat = ability + magic_bonus + critical * self.brutal_damage + sunders * self.sunder_damage
        flat += (Declared.HEAVY in declared) * self.proficiency
        roll = damage_of(outcome, Formula(dice * self.rolls, flat), mode, method)
        if roll is None:
            grazes = self.perk is Perk.GRAZE and ability > 0
            return DamageRoll(Formula((), ability), type=kind) if grazes else None
        rends = Rends.ALWAYS if self.target.clumsy else Rends.ON_MAXIMUM
        return replace(
            roll,
            type=kind,
            undoubled=dice if Property.LETHAL in held and (critical or outcome.both_hit) else (),
            declared_half=Declared.STING in declared,
            balanced=Property.BALANCED in held,
            rends=rends if Property.RENDING in held else Rends.NEVER,
            readings=self.readings,
        )

    @reads_enums
    def plan(self, declared: frozenset[Declared] = frozenset()) -> "Plan":
        def mean(degree: Degree, *, both_hit: bool = False) -> Fraction:
            roll = self.damage(Outcome(degree, both_hit=both_hit), declared)
            return roll.mean() if roll else Fraction(0)

        both = mean(Degree.CRITICAL if self.perk is Perk.MIGHTY else Degree.HIT, both_hit=True)
        return Plan(
            declared,
            self.bonus(declared),
            self.ignored_ac,
            disadvantage=self.too_heavy or Declared.SUNDER in declared,
            damage=(mean(Degree.MISS), mean(Degree.HIT), both, mean(Degree.CRITICAL)),
        )


@reads_enums
@dataclass(frozen=True)
class Plan:
    """An attack with its declarations made."""

    declared: frozenset[Declared]
    bonus: int
    ignored_ac: int
    disadvantage: bool
    damage: tuple[Fraction, Fraction, Fraction, Fraction]
    """The mean for each result, in the order of `Ways`."""

    def ways(self, ac: int, *, advantage: bool) -> Ways:
        mode = RollMode.of(advantage=advantage, disadvantage=self.disadvantage)
        return ways(ac - self.ignored_ac - self.bonus, mode)

    def hit_chance(self, ac: int, *, advantage: bool) -> Fraction:
        return 1 - Fraction(self.ways(ac, advantage=advantage).miss, _PAIRS)

    def mean(self, ac: int, *, advantage: bool) -> Fraction:
        numerators, denominator = self._over_one_denominator
        return Fraction(sum(map(mul, self.ways(ac, advantage=advantage), numerators)), denominator)

    @cached_property
    def _over_one_denominator(self) -> tuple[list[int], int]:
        """A chart takes hundreds of means, and whole numbers add far faster than fractions."""
        common = lcm(*(each.denominator for each in self.damage))
        return [int(each * common) for each in self.damage], common * _PAIRS
