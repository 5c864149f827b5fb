"""A hero or a monster in Pen & Dagger."""

from dataclasses import dataclass
from typing import Annotated

from tableside.books.pen_and_dagger.armor import Armor, Load
from tableside.books.pen_and_dagger.conditions import CONDITIONS, Condition
from tableside.books.pen_and_dagger.proficiencies import Hands, Proficiency, Situation
from tableside.core import book
from tableside.core.enums import reads_enums
from tableside.forms.fields import Choice, Choices, Flag, Integer
from tableside.forms.records import ArmorClass, MaxHp, Name


@reads_enums
@dataclass(frozen=True, kw_only=True)
class Sheet(book.Sheet):
    name: Name = ""
    max_hp: MaxHp = None
    armor: ArmorClass = None
    character_level: Annotated[int | None, Integer("Level", 1, 100)] = None
    proficiencies: Annotated[tuple[Proficiency, ...], Choices("Proficiencies", Proficiency)] = ()
    worn: Annotated[Armor | None, Choice("Armor worn", Armor)] = None
    untrained: Annotated[bool, Flag("Not proficient with that armor")] = False
    reduction: Annotated[int, Integer("Damage that the armor stops", 0, 100)] = 0
    load: Annotated[Load, Choice("Load", Load)] = Load.UNENCUMBERED
    hands: Annotated[Hands, Choice("Hands", Hands)] = Hands.FREE

    @property
    def situation(self) -> Situation:
        """What `modifiers_for` needs. A load given as a condition counts if it is heavier."""
        held = tuple(Condition(each.name) for each in self.effects if each.name in CONDITIONS)
        load = [each for each in Load if each is self.load or self.has(each)][-1]
        return Situation(held, self.hands, load, self.worn if self.untrained else None)
