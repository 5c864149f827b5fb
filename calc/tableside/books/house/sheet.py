"""A creature under the house rules."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from tableside.books.fifth_edition.conditions import Condition
from tableside.books.fifth_edition.statistics import PHYSICAL_DAMAGE, Statistics
from tableside.books.house.bleed import Protection
from tableside.books.house.conditions import Afflictions, afflictions_of
from tableside.books.house.damage import Defenses
from tableside.core.conditions import Effect
from tableside.forms.fields import Choice, Flag, Integer

SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
_BLEED = "Against Bleed"


@dataclass(frozen=True, kw_only=True)
class Sheet(Statistics):
    """Bleed Stacks are the level of its Bleeding."""

    size: Annotated[str, Choice("Size", SIZES)] = "medium"
    speed: Annotated[int, Integer("Speed", 0, 1000, unit="ft", step=5)] = 30
    reduction: Annotated[int, Integer("Physical Damage Reduction", 0, 100, section=_BLEED)] = 0
    resistance: Annotated[bool, Flag("Resists Physical", section=_BLEED)] = False
    bloodless: Annotated[bool, Flag("Needs no blood", section=_BLEED)] = False
    felled_by_true_damage: bool = False

    @cached_property
    def afflictions(self) -> Afflictions:
        """Says what its conditions do to its rolls and Speed."""
        fallen = (Effect(Condition.UNCONSCIOUS),) if self.hp == 0 else ()
        return afflictions_of((*self.effects, *fallen))

    @property
    def defenses(self) -> Defenses:
        return Defenses(self.protection, self.resistances, self.immunities, self.vulnerabilities)

    @property
    def protection(self) -> Protection:
        resists = self.resistance or set(PHYSICAL_DAMAGE) <= set(self.resistances)
        return Protection(resists, self.reduction, self.bloodless)

    @property
    def has_fallen(self) -> bool:
        return self.hp == 0 or self.afflictions.exhaustion.fatal
