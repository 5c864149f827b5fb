"""A character or a creature in Behin Batean."""

from dataclasses import dataclass
from typing import Annotated, cast

from tableside.books.behin_batean.abilities import (
    BASE_SCORE,
    HIGHEST_SCORE,
    MOST_LEVELS,
    MOST_TIERS,
)
from tableside.books.behin_batean.attacks import Kind
from tableside.books.behin_batean.character import Character
from tableside.books.behin_batean.classes import CharacterClass
from tableside.books.behin_batean.conditions import is_unconscious
from tableside.books.behin_batean.races import SUB_RACE_BONUS, Race
from tableside.books.behin_batean.rules import Rules
from tableside.books.behin_batean.scores import Ability, Skill, Stat
from tableside.core import book
from tableside.core.enums import reads_enums
from tableside.forms.fields import Choice, Choices, Flag, Integer, Text
from tableside.forms.records import ArmorClass, MaxHp, Name
from tableside.forms.rows import Rows


@reads_enums
@dataclass(frozen=True)
class GearBonus:
    skill: Annotated[Skill, Choice("Skill", Skill)] = Skill.ACROBATICS
    bonus: Annotated[int, Integer("Bonus", -99, 99)] = 0


@reads_enums
@dataclass(frozen=True)
class Weapon:
    """A weapon or a power. The book lists neither, so each is typed in."""

    name: Name = ""
    damage: Annotated[str, Text("Damage", placeholder="1d8+2")] = ""
    kind: Annotated[Kind, Choice("Attack", {kind: kind.label for kind in Kind})] = Kind.SHARP
    ability: Annotated[Ability | None, Choice("Ability", Ability, blank="The usual")] = None
    on_fire: Annotated[bool, Flag("On fire")] = False


_NO_CLASS_SKILL = cast(Skill, None)
"""Matches no skill, so none gets a class bonus."""
_WEAPONS = Rows("Weapons and powers", Weapon, noun="attack", limit=20, section="Weapons and powers")


def _score(ability: Ability) -> Integer:
    return Integer(ability.label, BASE_SCORE, HIGHEST_SCORE, section="Abilities")


def _base(stat: Stat) -> Integer:
    least = -99 if stat is Stat.INITIATIVE else 0
    return Integer(f"Base {stat.label}", least, 999, section="Defenses, Speed and Initiative")


@reads_enums
@dataclass(frozen=True, kw_only=True)
class Sheet(book.Sheet):
    """It holds the builder's choices. `max_hp` and `armor` are totals, as a foe has them."""

    name: Name = ""
    max_hp: MaxHp = None
    armor: ArmorClass = None
    race: Annotated[Race | None, Choice("Race", {race: race.label for race in Race})] = None
    sub_race: Annotated[str, Text("Sub-race", limit=40)] = ""
    favoured: Annotated[str | None, Choice("Sub-race +2 to", (*Skill, *Stat))] = None
    character_class: Annotated[CharacterClass | None, Choice("Class", CharacterClass)] = None
    class_skill: Annotated[Skill | None, Choice("Class skill", Skill)] = None
    character_level: Annotated[int, Integer("Level", 1, MOST_LEVELS)] = 1
    tier: Annotated[int, Integer("Tier", 1, MOST_TIERS)] = 1
    charisma: Annotated[int, _score(Ability.CHARISMA)] = BASE_SCORE
    constitution: Annotated[int, _score(Ability.CONSTITUTION)] = BASE_SCORE
    dexterity: Annotated[int, _score(Ability.DEXTERITY)] = BASE_SCORE
    intelligence: Annotated[int, _score(Ability.INTELLIGENCE)] = BASE_SCORE
    strength: Annotated[int, _score(Ability.STRENGTH)] = BASE_SCORE
    wisdom: Annotated[int, _score(Ability.WISDOM)] = BASE_SCORE
    trained: Annotated[tuple[Skill, ...], Choices("Also trained in", Skill)] = ()
    gear: Annotated[tuple[GearBonus, ...], Rows("Bonuses to skills", GearBonus, noun="bonus")] = ()
    fortitude: Annotated[int | None, _base(Stat.FORTITUDE)] = None
    reflex: Annotated[int | None, _base(Stat.REFLEX)] = None
    will: Annotated[int | None, _base(Stat.WILL)] = None
    speed: Annotated[int | None, _base(Stat.SPEED)] = None
    initiative: Annotated[int | None, _base(Stat.INITIATIVE)] = None
    weapons: Annotated[tuple[Weapon, ...], _WEAPONS] = ()
    surges_spent: int = 0
    action_points_spent: int = 0

    @property
    def hp(self) -> int | None:
        """They can fall below 0."""
        return None if self.max_hp is None else self.max_hp - self.damage

    @property
    def has_fallen(self) -> bool:
        return self.hp is not None and is_unconscious(self.hp)

    @property
    def initiative_modifier(self) -> int:
        return (self.initiative or 0) + SUB_RACE_BONUS * (self.favoured == Stat.INITIATIVE)

    def character(self, rules: Rules) -> Character:
        """Works out its skills, attacks and defenses, which need neither race nor class."""
        return Character(
            self.race or next(iter(Race)),
            self.character_class or next(iter(CharacterClass)),
            self.class_skill or _NO_CLASS_SKILL,
            {ability: getattr(self, ability.label.lower()) for ability in Ability},
            self.name,
            self.tier,
            self.character_level,
            self.sub_race,
            next((each for each in (*Skill, *Stat) if each == self.favoured), None),
            self.trained,
            rules.training_bonus,
            {skill: sum(g.bonus for g in self.gear if g.skill is skill) for skill in Skill},
            {stat: getattr(self, stat.name.lower(), None) for stat in Stat},
            rules.readings,
        )
