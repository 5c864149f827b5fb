"""A creature in Satora."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from tableside.books.fifth_edition.statistics import PLAIN_SCORE, Statistics
from tableside.books.satora.conditions.effects import Creature
from tableside.books.satora.conditions.kinds import CONDITIONS, LEVELLED, Condition
from tableside.books.satora.setup.size import Size
from tableside.books.satora.weapons.printed import WEAPONS
from tableside.core.enums import reads_enums
from tableside.forms.fields import Choice, Flag, Integer, Text
from tableside.forms.rows import Rows

STRESS_THAT_CAPS_SCORES = 6
_MORE = "Grip, magic and Mastery"


@dataclass(frozen=True)
class CarriedWeapon:
    weapon: Annotated[str, Choice("Weapon", {"": "Choose…"} | WEAPONS)] = ""
    """The slug of a printed weapon, or `built`."""
    build: Annotated[str, Text("Link from the builder", limit=600)] = ""
    magic_bonus: Annotated[int, Integer("Magic bonus", -5, 10, section=_MORE)] = 0
    extra_damage: Annotated[str, Text("Extra damage", placeholder="1d6 fire", section=_MORE)] = ""
    proficient: Annotated[bool, Flag("Proficient", section=_MORE)] = True
    mastery: Annotated[bool, Flag("Mastery perk", section=_MORE)] = False
    one_hand: Annotated[bool, Flag("Versatile in one hand", section=_MORE)] = False
    name: Annotated[str, Text("Its own name", limit=40, section=_MORE)] = ""


@reads_enums
@dataclass(frozen=True, kw_only=True)
class Sheet(Statistics):
    size: Annotated[Size, Choice("Size", Size)] = Size.MEDIUM
    speed: Annotated[int, Integer("Speed", 0, 200, unit="Paces", help="30 ft is 6 Paces.")] = 6
    weapons: Annotated[
        tuple[CarriedWeapon, ...],
        Rows("Weapons", CarriedWeapon, noun="weapon", limit=20, section="Weapons"),
    ] = ()

    @cached_property
    def creature(self) -> Creature:
        """Says what its conditions do to its rolls, AC and Speed."""
        names = [effect.name for effect in self.effects if effect.name in CONDITIONS]
        names += [Condition.UNCONSCIOUS] * (self.hp == 0)
        return Creature(
            frozenset(Condition(name) for name in names if name not in LEVELLED),
            exhaustion=self.level_of(Condition.EXHAUSTED),
            stress=self.level_of(Condition.STRESSED),
            corrosion=self.level_of(Condition.CORRODED),
            proficiency=self.proficiency,
            extra_chills=sum(e.repeats for e in self.effects if e.name == Condition.CHILLED),
        )

    def score(self, ability: str) -> int:
        """As Stress leaves it."""
        score, capped = super().score(ability), self.creature.stress >= STRESS_THAT_CAPS_SCORES
        return min(score, PLAIN_SCORE) if capped else score

    @property
    def has_fallen(self) -> bool:
        return self.hp == 0 or self.creature.dying
