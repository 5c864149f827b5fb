"""What a book supplies: its creature, the choices that a table can make, and its combat.

A book subclasses each of these under the same name. Its module `combat` leads to all three.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tableside.core.conditions import Conditions, Effect, Effects, level_of
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling

if TYPE_CHECKING:
    from tableside.creatures.stat_block import StatBlock

MOST_HIT_POINTS = 99_999
LONGEST_NAME = 60


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """A creature: what it is, and what has happened to it. Every field is optional."""

    name: str = ""
    max_hp: int | None = None
    armor: int | None = None
    damage: int = 0
    """Counted up from 0, so that a creature whose maximum is not known can still be hurt."""
    temporary_hp: int = 0
    effects: Effects = ()

    @property
    def hp(self) -> int | None:
        return None if self.max_hp is None else max(0, self.max_hp - self.damage)

    @property
    def has_fallen(self) -> bool:
        """Whether it is at 0 hit points, or in a state that its book counts as such."""
        return self.hp == 0

    @property
    def initiative_modifier(self) -> int:
        """Before conditions."""
        return 0

    def has(self, name: str) -> bool:
        """Whether it was given this effect. `Conditions.in_force` adds those that are implied."""
        return any(effect.name == name for effect in self.effects)

    def level_of(self, name: str) -> int:
        return level_of(self.effects, name)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The choices that a table has made. Rules take them as an argument; none is global."""

    readings: Readings = DEFAULT_READINGS

    def check(self) -> list[str]:
        """Warnings about these choices. `InputError` if the book forbids them."""
        return []


S = TypeVar("S", bound=Sheet)
R = TypeVar("R", bound=Rules)


class Change(StrEnum):
    """A way for hit points to change."""

    DAMAGE = "damage"
    BLEED = "bleed"
    """Damage that goes on hurting."""
    HEAL = "heal"
    MAGIC = "magic"
    """Healing that also closes such wounds."""
    TEMPORARY = "temporary"


@dataclass(frozen=True)
class Outcome(Generic[S]):
    """A creature after something happened to it."""

    sheet: S
    news: tuple[str, ...] = ()
    """What followed by itself, each to be read after the creature's name: `is at 0 HP.`"""
    hurt: bool = False
    """Whether it took damage, even if only to temporary hit points."""


class Combat(Generic[S, R]):
    """What damage, a condition and the start of a turn do to one creature.

    The order of turns needs the whole fight, so it is in `tableside.encounter.turn_order`.
    """

    sheet: type[S]
    rules: type[R]
    conditions = Conditions()
    rulings: tuple[Ruling, ...] = ()
    """Those whose readings change what these methods do."""
    details: tuple[str, ...] = ("max_hp", "armor")
    """The fields of the sheet that a GM can edit at any point of a fight."""

    def stat_block_fields(self, block: "StatBlock") -> dict[str, Any]:
        """The fields of its sheet that a fifth-edition stat block fills."""
        return {"name": block.name, "max_hp": block.hit_points, "armor": block.armor}

    def distances(self, text: str) -> str:
        """The text with its feet in the book's own unit."""
        return text

    def changes(self, sheet: S) -> tuple[Change, ...]:
        """The ways in which its hit points can change."""
        return Change.DAMAGE, Change.HEAL, Change.TEMPORARY

    @reads_enums
    def changed(self, sheet: S, change: Change, amount: int, rules: R) -> Outcome[S]:
        if change is Change.TEMPORARY:
            return Outcome(replace(sheet, temporary_hp=amount))
        if change is Change.DAMAGE:
            return self.hurt(sheet, amount)
        # A maximum that was set after the damage can be less than the damage.
        damage = min(sheet.damage, sheet.max_hp or sheet.damage)
        return Outcome(replace(sheet, damage=max(0, damage - amount)))

    def hurt(self, sheet: S, amount: int) -> Outcome[S]:
        """Takes damage that has already got past its defenses, temporary hit points first."""
        absorbed = min(amount, sheet.temporary_hp)
        damage = min(sheet.damage + amount - absorbed, self.most_damage(sheet))
        after = replace(sheet, damage=damage, temporary_hp=sheet.temporary_hp - absorbed)
        fell = after.has_fallen and not sheet.has_fallen
        return Outcome(after, (f"is at {after.hp} HP.",) if fell else (), hurt=amount > 0)

    def most_damage(self, sheet: S) -> int:
        return sheet.max_hp or MOST_HIT_POINTS

    def afflicted(self, sheet: S, effect: Effect, rules: R) -> Outcome[S]:
        """Gains an effect, or one more level of it."""
        highest = self.conditions.levels(effect.name)
        if highest and sheet.level_of(effect.name) >= highest:
            label = self.conditions.label(effect.name)
            return Outcome(sheet, (f"is already at {label} {highest}, the highest level.",))
        return Outcome(replace(sheet, effects=self.conditions.given(sheet.effects, effect)))

    def at_turn_start(self, sheet: S, rules: R) -> Outcome[S]:
        return Outcome(sheet)

    def states(self, sheet: S) -> tuple[str, ...]:
        """What its hit points or levels make it, such as Bloodied, without being given."""
        return ()

    def restored(self, sheet: S) -> S:
        """With all its hit points and no effects."""
        return replace(sheet, damage=0, temporary_hp=0, effects=())


def with_maximum(sheet: S, max_hp: int | None) -> S:
    """With a corrected maximum, which neither hurts nor heals.

    A higher maximum keeps the damage taken, and a lower one keeps the hit points that fit under it.
    """
    lost = sheet.max_hp - max_hp if sheet.max_hp and max_hp else 0
    return replace(sheet, max_hp=max_hp, damage=max(0, sheet.damage - max(0, lost)))
