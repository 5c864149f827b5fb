"""A creature that is ready to join a fight of any book."""

from dataclasses import dataclass
from typing import Annotated

from tableside.core.book import MOST_HIT_POINTS, Sheet
from tableside.creatures.stat_block import StatBlock
from tableside.encounter.state import MOST_COMBATANTS, Combatant, Detail, LairCount
from tableside.forms.fields import Integer
from tableside.forms.records import ArmorClass, MaxHp, Name, Side, fitted


@dataclass(frozen=True)
class Arrival:
    """The library stores these, so a change to its fields is a change to that format."""

    name: Name
    count: Annotated[int, Integer("Count", 1, MOST_COMBATANTS)] = 1
    side: Side = ""
    """Blank where what was brought names none."""
    modifier: Annotated[int, Integer("Initiative modifier", -50, 99)] = 0
    max_hp: MaxHp = None
    armor: ArmorClass = None
    damage: Annotated[int, Integer("Damage taken", 0, MOST_HIT_POINTS)] = 0
    roll: Annotated[int | None, Integer("Roll", -999, 999)] = None
    spare: tuple[Detail, ...] = ()
    """What only some books ask for."""
    block: StatBlock | None = None
    card: str = ""
    lair: LairCount = None

    @classmethod
    def of(cls, block: StatBlock, count: int = 1) -> "Arrival":
        numbers = {"modifier": block.initiative, "max_hp": block.hit_points, "armor": block.armor}
        return fitted(cls, name=block.name, count=count, block=block, **numbers)

    def combatant(self, side: str, stat_block: int = 0) -> Combatant:
        """`side` is for one that names none. The fight fills in the rest of its book's sheet."""
        return Combatant(
            self.name,
            self.side or side,
            self.modifier,
            sheet=Sheet(max_hp=self.max_hp, armor=self.armor, damage=self.damage),
            spare=self.spare,
            stat_block=stat_block,
            lair=self.lair,
            rolls=() if self.roll is None else (self.roll,),
        )


@dataclass(frozen=True)
class Arrivals:
    """All that one text brought."""

    found: tuple[Arrival, ...]
    left_out: tuple[str, ...] = ()
    """A sentence for each part of the text that is not among them."""
