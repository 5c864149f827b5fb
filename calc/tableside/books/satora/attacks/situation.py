"""How an attacker stands to its target, and what range, cover and conditions make of that."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from tableside.books.satora.conditions.effects import Change, Creature, Net, Roll
from tableside.books.satora.conditions.kinds import Condition
from tableside.books.satora.weapons.odds import Target
from tableside.books.satora.weapons.properties import Property
from tableside.books.satora.weapons.weapon import Weapon
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums

_FINISHER_SLOWING = 2


class Cover(StrEnum):
    NONE = "none"
    HALF = "half"
    THREE_QUARTER = "three-quarter"
    TOTAL = "total"

    @property
    def armor(self) -> int:
        return {Cover.HALF: 2, Cover.THREE_QUARTER: 5}.get(self, 0)


class Factor(StrEnum):
    """Something other than a condition that gives Advantage or Disadvantage, or bars the Attack."""

    LONG_RANGE = "long range"
    CLOSE_RANGE = "close range"
    ENEMY_BESIDE = "enemy beside"
    FLANKING = "flanking"
    TOO_HEAVY = "too heavy"
    SUNDER = "sunder"
    OUT_OF_REACH = "out of reach"
    OUT_OF_RANGE = "out of range"
    BLIND_AT_LONG_RANGE = "blind at long range"
    TOTAL_COVER = "total cover"

    @property
    def change(self) -> Change:
        if self in _BARS:
            return Change.BARRED
        return Change.ADVANTAGE if self is Factor.FLANKING else Change.DISADVANTAGE


_BARS = (Factor.OUT_OF_REACH, Factor.OUT_OF_RANGE, Factor.BLIND_AT_LONG_RANGE, Factor.TOTAL_COVER)


@reads_enums
@dataclass(frozen=True, kw_only=True)
class Situation:
    """All that neither sheet says. The defaults give the plain case."""

    distance: int | None = None
    """In Paces. `None` is beside the target in melee, and an easy shot otherwise."""
    thrown: bool = False
    """A Thrown melee weapon is thrown anyway at a target beyond its Reach."""
    long_range: bool = False
    cover: Cover = Cover.NONE
    flanking: bool = False
    enemy_beside: bool = False
    """An alert enemy other than the target is within 1 Pace."""
    mode: RollMode = RollMode.NORMAL
    """Advantage or Disadvantage from any other source."""
    damage_mode: RollMode = RollMode.NORMAL
    added_die: int = 0
    subtracted_die: int = 0
    hits_are_critical: bool = False
    target: Target = field(default_factory=Target)
    """What weapon properties ask about the target. Its conditions add to this."""
    fear_unseen: bool = False
    grappled_by_target: bool = False
    charmed_by_target: bool = False
    seen: bool = False
    """The target sees the attacker, although that is Invisible."""
    target_seen: bool = False

    def is_ranged(self, weapon: Weapon) -> bool:
        far = self.thrown or self.long_range or (self.distance or 0) > reach(weapon)
        return weapon.ranged or (far and Property.THROWN in weapon.properties)

    def is_adjacent(self, *, ranged: bool) -> bool:
        return not (ranged or self.long_range) if self.distance is None else self.distance <= 1

    def conditions(self, attacker: Creature, defender: Creature, *, ranged: bool) -> Net:
        """What both sides' conditions do to the Attack Roll."""
        own = replace(
            attacker,
            fear_in_sight=not self.fear_unseen,
            seen_though_invisible=self.seen,
            facing_grappler=self.grappled_by_target,
            facing_charmer=self.charmed_by_target,
        )
        other = replace(defender, seen_though_invisible=self.target_seen)
        return own.attacking(other, adjacent=self.is_adjacent(ranged=ranged))

    def target_for(self, defender: Creature) -> Target:
        """`target`, with what the defender's conditions offer to Finisher and Rending."""
        movement, dodging = defender.movement, defender.rolling(Roll.DEXTERITY_SAVE)
        slowed = bool(movement.decided) or -movement.modifier >= _FINISHER_SLOWING
        clumsy = bool(dodging.decided) or dodging.mode is RollMode.DISADVANTAGE
        return replace(
            self.target, slowed=self.target.slowed or slowed, clumsy=self.target.clumsy or clumsy
        )

    def factors(
        self, attacker: Creature, defender: Creature, weapon: Weapon | None, *, ranged: bool
    ) -> list[Factor]:
        """What range, cover and position do. With no `weapon`, its range is not known."""
        distance, span = self.distance or 0, weapon.range if weapon and ranged else None
        far = self.long_range or (span is not None and distance > span.normal)
        hindered = ranged and not (weapon and Property.HIPSHOT in weapon.properties)
        alert = not defender.among(Condition.INCAPACITATED) and not attacker.among(Condition.HIDDEN)
        applies = {
            Factor.TOTAL_COVER: self.cover is Cover.TOTAL,
            Factor.OUT_OF_REACH: weapon is not None and not ranged and distance > reach(weapon),
            Factor.OUT_OF_RANGE: span is not None and distance > span.long,
            Factor.BLIND_AT_LONG_RANGE: far and bool(attacker.among(Condition.BLINDED)),
            Factor.LONG_RANGE: far,
            Factor.CLOSE_RANGE: hindered and alert and self.is_adjacent(ranged=True),
            Factor.ENEMY_BESIDE: hindered and self.enemy_beside,
            Factor.FLANKING: self.flanking,
        }
        return [factor for factor, holds in applies.items() if holds]


def reach(weapon: Weapon) -> int:
    """In Paces."""
    return 1 + (Property.REACH in weapon.properties)
