"""What a creature's conditions do, together, to its rolls, AC and Speed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tableside.books.satora.conditions.kinds import CONDITIONS, LEVELLED, Condition
from tableside.books.satora.conditions.levels import (
    HIGHEST_LEVEL,
    STRESS_THAT_FAILS_INITIATIVE,
    Exhaustion,
)
from tableside.books.satora.conditions.rulings import STRESS_TWICE
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings

HELPLESS = (Condition.PARALYZED, Condition.PETRIFIED, Condition.STUNNED, Condition.UNCONSCIOUS)
HELD = (Condition.GRAPPLED, Condition.RESTRAINED)
_UNSEEING = (Condition.BLINDED, Condition.PETRIFIED, Condition.UNCONSCIOUS)


class Change(StrEnum):
    ADVANTAGE = "Advantage"
    DISADVANTAGE = "Disadvantage"
    PENALTY = "Penalty"
    CRITICAL = "any hit is critical"
    FAILS = "Fails"
    FUMBLES = "Critical Failure"
    BARRED = "Impossible"


@reads_enums
@dataclass(frozen=True)
class Effect:
    change: Change
    cause: Condition
    penalty: int = 0
    of_defender: bool = False
    """On an attack, whether the cause is the defender's condition."""


@dataclass(frozen=True)
class Net:
    """Everything that bears on one roll or score."""

    effects: tuple[Effect, ...]

    @reads_enums
    def has(self, change: Change) -> bool:
        return any(effect.change is change for effect in self.effects)

    @property
    def mode(self) -> RollMode:
        return RollMode.of(
            advantage=self.has(Change.ADVANTAGE), disadvantage=self.has(Change.DISADVANTAGE)
        )

    @property
    def modifier(self) -> int:
        return -sum(effect.penalty for effect in self.effects)

    @property
    def decided(self) -> Change | None:
        """What settles the roll without a die."""
        return next(filter(self.has, (Change.BARRED, Change.FAILS, Change.FUMBLES)), None)

    @property
    def telling(self) -> list[Effect]:
        """The effects that matter: once a roll is decided, only those that decided it."""
        return [effect for effect in self.effects if self.decided in (None, effect.change)]


class Roll(StrEnum):
    """The checks and saves that conditions tell apart."""

    STRENGTH_SAVE = "Str saves"
    DEXTERITY_SAVE = "Dex saves"
    CONSTITUTION_SAVE = "Con saves"
    MENTAL_SAVE = "Int, Wis, Cha saves"
    PHYSICAL_CHECK = "Str, Dex, Con checks"
    MENTAL_CHECK = "Int, Wis, Cha checks"
    STEALTH = "Stealth"
    INITIATIVE = "Initiative"


_SAVES = (Roll.STRENGTH_SAVE, Roll.DEXTERITY_SAVE, Roll.CONSTITUTION_SAVE, Roll.MENTAL_SAVE)


@reads_enums
@dataclass(frozen=True)
class Creature:
    """One side of a fight. The flags say how it stands to the other side."""

    given: frozenset[Condition] = frozenset()
    exhaustion: int = 0
    stress: int = 0
    corrosion: int = 0
    proficiency: int = 2
    extra_chills: int = 0
    fear_in_sight: bool = True
    seen_though_invisible: bool = False
    facing_grappler: bool = False
    facing_charmer: bool = False

    @property
    def dying(self) -> bool:
        return max(self.exhaustion, self.stress) >= HIGHEST_LEVEL

    @cached_property
    def conditions(self) -> frozenset[Condition]:
        """Those in force: given, implied or levelled, less any that another one suppresses."""
        levels = zip(LEVELLED, (self.exhaustion, self.stress, self.corrosion), strict=True)
        found = {*self.given, *(condition for condition, level in levels if level)}
        if self.dying:
            found.add(Condition.UNCONSCIOUS)
        return frozenset(map(Condition, CONDITIONS.in_force(found)))

    @reads_enums
    def among(self, *conditions: Condition) -> list[Condition]:
        return [condition for condition in conditions if condition in self.conditions]

    @property
    def sees_its_fear(self) -> bool:
        return self.fear_in_sight and not self.among(*_UNSEEING)

    @property
    def proficiency_lost(self) -> int:
        return min(self.stress, self.proficiency)

    @reads_enums
    def rolling(self, roll: Roll) -> Net:
        """Leaves out `proficiency_lost`, which applies only where the creature is proficient."""
        return Net(tuple(self._roll_effects(roll)))

    def initiative(self, *, mental: bool = False) -> Net:
        """`mental` is for an Initiative Check that uses Intelligence."""
        return Net(tuple(self._roll_effects(Roll.INITIATIVE, mental=mental)))

    def proficiency_lost_when_mental(self, readings: Readings = DEFAULT_READINGS) -> int:
        """What a proficient Mental roll or DC loses on top of the Stress level."""
        return self.proficiency_lost if readings.chose(STRESS_TWICE, "twice") else 0

    def _roll_effects(self, roll: Roll, *, mental: bool = False) -> Iterator[Effect]:
        if mental or roll in (Roll.MENTAL_SAVE, Roll.MENTAL_CHECK):
            yield from _penalty(Condition.STRESSED, self.stress)
        else:
            yield from _penalty(Condition.EXHAUSTED, self.exhaustion)
        if roll in (Roll.STRENGTH_SAVE, Roll.DEXTERITY_SAVE):
            yield from _each(Change.FAILS, self.among(*HELPLESS))
        if roll is Roll.DEXTERITY_SAVE:
            yield from _each(Change.DISADVANTAGE, self.among(Condition.RESTRAINED))
        if roll not in _SAVES:
            yield from _each(Change.DISADVANTAGE, self._rattled)
        if roll is Roll.STEALTH:
            yield from _each(Change.DISADVANTAGE, self.among(Condition.BRANDED))
        if roll is Roll.INITIATIVE:
            yield from _each(Change.ADVANTAGE, self.among(Condition.HIDDEN, Condition.INVISIBLE))
            yield from _each(Change.DISADVANTAGE, self.among(Condition.INCAPACITATED))
            if self.stress >= STRESS_THAT_FAILS_INITIATIVE:
                yield Effect(Change.FUMBLES, Condition.STRESSED)

    @property
    def _rattled(self) -> list[Condition]:
        """What puts Disadvantage on both attacks and ability checks."""
        afraid = self.among(Condition.FRIGHTENED) if self.sees_its_fear else []
        return afraid + self.among(Condition.POISONED)

    @property
    def _unseen(self) -> list[Condition]:
        invisible = [] if self.seen_though_invisible else self.among(Condition.INVISIBLE)
        return self.among(Condition.HIDDEN) + invisible

    def attacking(self, defender: "Creature", *, adjacent: bool) -> Net:
        """An attack that the creature is proficient with."""
        hindered = self.among(Condition.BLINDED, Condition.PRONE, Condition.RESTRAINED)
        if not self.facing_grappler:
            hindered += self.among(Condition.GRAPPLED)
        barred = self.among(Condition.INCAPACITATED)
        if self.facing_charmer:
            barred += self.among(Condition.CHARMED)
        effects = (
            *_each(Change.BARRED, barred),
            *_each(Change.ADVANTAGE, self._unseen),
            *_each(Change.DISADVANTAGE, hindered + self._rattled),
            *_penalty(Condition.EXHAUSTED, Exhaustion(self.exhaustion).attack_penalty),
            *_penalty(Condition.STRESSED, self.proficiency_lost),
            *defender._defending(adjacent=adjacent),
        )
        return Net(effects)

    def _defending(self, *, adjacent: bool) -> Iterator[Effect]:
        causes = {
            Change.ADVANTAGE: self.among(Condition.BLINDED, Condition.RESTRAINED, *HELPLESS),
            Change.DISADVANTAGE: self._unseen,
        }
        causes[Change.ADVANTAGE if adjacent else Change.DISADVANTAGE] += self.among(Condition.PRONE)
        if adjacent:
            causes[Change.CRITICAL] = self.among(Condition.PARALYZED, Condition.UNCONSCIOUS)
        for change, conditions in causes.items():
            yield from (Effect(change, cause, of_defender=True) for cause in conditions)

    @property
    def armor(self) -> Net:
        tired = _penalty(Condition.EXHAUSTED, Exhaustion(self.exhaustion).armor_penalty)
        return Net((*_penalty(Condition.CORRODED, self.corrosion), *tired))

    @property
    def movement(self) -> Net:
        chills = self.extra_chills if Condition.CHILLED in self.conditions else 0
        effects = (
            *_each(Change.BARRED, self.among(*HELD, *HELPLESS)),
            *_penalty(Condition.EXHAUSTED, Exhaustion(self.exhaustion).speed_penalty),
            *_penalty(Condition.CHILLED, chills),
        )
        return Net(effects)

    def speed(self, usual: int) -> int:
        """The Paces that it can Move."""
        return 0 if self.movement.decided else max(0, usual + self.movement.modifier)


def _each(change: Change, causes: Iterable[Condition]) -> list[Effect]:
    return [Effect(change, cause) for cause in causes]


def _penalty(cause: Condition, amount: int) -> list[Effect]:
    return [Effect(Change.PENALTY, cause, amount)] if amount else []
