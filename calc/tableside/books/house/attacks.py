"""A whole attack: the base game's, with flanks, the new conditions and the new damage types."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from tableside.books.fifth_edition import conditions as base
from tableside.books.fifth_edition.abilities import Ability
from tableside.books.fifth_edition.attacks import Attack, Cover, Strike, critical_dice
from tableside.books.fifth_edition.damage import DamageType
from tableside.books.house.bleed import stacks_gained
from tableside.books.house.conditions import Afflictions, Cause, Condition, Roll, dazed_ac
from tableside.books.house.damage import AnyDamageType, Defenses, NewDamageType
from tableside.books.house.flanking import bonus_from_flank
from tableside.core.dice.d20 import D20Outcome, D20Roll
from tableside.core.dice.given import NO_DICE, GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling

BLEED_LAST = Ruling(
    "house.temporary-hit-points-first",
    title="Bleed Damage is the last part of a hit",
    rule="house.attack-rolls",
    book_says="Nothing on a hit that deals both Bleed Damage and another type.",
    we_rule="Temporary Hit Points absorb the other damage first, and only then the Bleed Damage.",
    minor=True,
)


@reads_enums
@dataclass(frozen=True)
class DamageRoll:
    """One part of an attack's damage, such as the weapon's own or that of a Dip."""

    dice: tuple[int, ...] = ()
    """The sides of each."""
    bonus: int = 0
    kind: AnyDamageType = DamageType.SLASHING


@reads_enums
@dataclass(frozen=True)
class Attacker:
    bonus: int = 0
    damage: Mapping[str, DamageRoll] = field(default_factory=dict)
    """Each part under a name of the caller's choosing, which also names its dice."""
    afflictions: Afflictions = field(default_factory=Afflictions)
    ability: Ability = Ability.STR
    ranged: bool = False
    distance: int = base.CLOSE
    """In feet."""
    flanking: bool = False
    """An ally who can provide a flank stands opposite."""
    advantage: bool = False
    """From anything but conditions, such as clinging to the target."""
    disadvantage: bool = False


@reads_enums
@dataclass(frozen=True)
class Target:
    ac: int = 10
    afflictions: Afflictions = field(default_factory=Afflictions)
    defenses: Defenses = field(default_factory=Defenses)
    cover: Cover = Cover.NONE
    dexterity_bonus: int = 0
    """The part of `ac` that being Dazed takes away."""
    temporary_hp: int = 0


@reads_enums
@dataclass(frozen=True)
class Sway:
    """The Advantage and Disadvantage that follow from conditions and distance."""

    helping: tuple[Cause, ...]
    hindering: tuple[Cause, ...]
    exposing: tuple[Cause, ...]
    """This and `shielding` are the target's conditions."""
    shielding: tuple[Cause, ...]
    too_close: bool
    """A ranged attack on a foe within 5 feet that can see the attacker and act."""


@reads_enums
@dataclass(frozen=True)
class AttackOutcome:
    possible: bool
    attack: Attack
    sway: Sway
    flank: int
    rolled: D20Outcome | None = None
    strike: Strike | None = None
    damage_dice: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """What each part rolls after a hit, doubled for a Critical Hit."""
    damage: Mapping[AnyDamageType, tuple[int, int]] | None = None
    """For each type, what was rolled and what is taken. `None` until every part is rolled."""
    stacks: int = 0
    """The Bleed Stacks that the target gains."""

    @property
    def chances(self) -> dict[Strike, Fraction]:
        if self.possible:
            return self.attack.chances()
        return {each: Fraction(each is Strike.MISS) for each in Strike}

    @property
    def taken(self) -> int | None:
        return None if self.damage is None else sum(taken for _, taken in self.damage.values())


def resolve_attack(
    attacker: Attacker,
    target: Target,
    dice: GivenDice = NO_DICE,
    readings: Readings = DEFAULT_READINGS,
) -> AttackOutcome:
    """As much of the attack as `dice` settle. It changes neither creature."""
    outcome = _prepared(attacker, target, readings)
    if not outcome.possible:
        return replace(outcome, damage={})
    rolled = dice.outcome(outcome.attack.roll)
    if rolled is None:
        return outcome
    strike = outcome.attack.strike(rolled)
    outcome = replace(outcome, rolled=rolled, strike=strike)
    if strike is Strike.MISS:
        return replace(outcome, damage={})
    thrown = {
        name: critical_dice(part.dice) if strike is Strike.CRITICAL else part.dice
        for name, part in attacker.damage.items()
    }
    outcome = replace(outcome, damage_dice=thrown)
    # Parts of one type are added up first, so that Damage Reduction is subtracted once.
    by_type = Counter[AnyDamageType]()
    for name, part in attacker.damage.items():
        if (total := dice.total(name, thrown[name])) is None:
            return outcome
        by_type[part.kind] += max(0, total + part.bonus)
    return _landed(outcome, by_type, target, readings)


def _prepared(attacker: Attacker, target: Target, readings: Readings) -> AttackOutcome:
    yours, theirs = attacker.afflictions, target.afflictions
    in_base_game, distance = theirs.in_base_game, attacker.distance
    unwary = theirs.among(base.Condition.INCAPACITATED, base.Condition.BLINDED) or yours.has(
        base.Condition.INVISIBLE
    )
    sway = Sway(
        yours.advantages(Roll.ATTACK),
        yours.disadvantages(Roll.ATTACK, attacker.ability),
        (
            *theirs.among(Condition.COWERING, Condition.SLOWED),
            *in_base_game.giving_attackers(RollMode.ADVANTAGE, distance),
        ),
        in_base_game.giving_attackers(RollMode.DISADVANTAGE, distance),
        attacker.ranged and distance <= base.CLOSE and not unwary,
    )
    mode = RollMode.of(
        advantage=attacker.advantage or bool(sway.helping or sway.exposing),
        disadvantage=attacker.disadvantage
        or sway.too_close
        or bool(sway.hindering or sway.shielding),
    )
    blind = yours.has(base.Condition.BLINDED) or theirs.has(base.Condition.INVISIBLE)
    flank = 0
    if attacker.flanking:
        flank = bonus_from_flank(you_hindered=attacker.ranged or blind, readings=readings)
    attack = Attack(
        D20Roll(attacker.bonus + flank - yours.exhaustion.d20_penalty, mode),
        dazed_ac(target.ac, target.dexterity_bonus) if theirs.has(Condition.DAZED) else target.ac,
        target.cover,
        bool(in_base_game.making_hits_critical(distance)),
    )
    unable = yours.has(base.Condition.INCAPACITATED) or yours.exhaustion.fatal
    return AttackOutcome(not unable and target.cover is not Cover.TOTAL, attack, sway, flank)


def _landed(
    outcome: AttackOutcome, rolled: Mapping[AnyDamageType, int], target: Target, readings: Readings
) -> AttackOutcome:
    stone = target.afflictions.has(base.Condition.PETRIFIED)
    damage = {
        kind: (amount, target.defenses.taken(amount, kind, resists_all=stone, readings=readings))
        for kind, amount in rolled.items()
    }
    bleed = damage.get(NewDamageType.BLEED, (0, 0))[1]
    others = sum(taken for _, taken in damage.values()) - bleed
    stacks = stacks_gained(
        bleed,
        max(0, target.temporary_hp - others),
        bleeding=target.afflictions.has(Condition.BLEEDING),
        readings=readings,
    )
    return replace(outcome, damage=damage, stacks=stacks)
