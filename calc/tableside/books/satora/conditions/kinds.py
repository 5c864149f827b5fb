"""The 22 conditions, and those that each brings with it."""

from collections.abc import Iterable
from enum import StrEnum

from tableside.books.satora.conditions.levels import HIGHEST_LEVEL
from tableside.core.conditions import ConditionKind, Conditions
from tableside.core.enums import reads_enums


class Condition(StrEnum):
    """Each value is the slug of the condition's rule."""

    BLINDED = "blinded"
    BRANDED = "branded"
    CHARMED = "charmed"
    CHILLED = "chilled"
    CORRODED = "corroded"
    DAZED = "dazed"
    DEAFENED = "deafened"
    DECAYING = "decaying"
    EXHAUSTED = "exhausted"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    HIDDEN = "hidden"
    INCAPACITATED = "incapacitated"
    INVISIBLE = "invisible"
    PARALYZED = "paralyzed"
    PETRIFIED = "petrified"
    POISONED = "poisoned"
    PRONE = "prone"
    RESTRAINED = "restrained"
    STRESSED = "stressed"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def rule(self) -> str:
        return f"satora.{self}"


LEVELLED = (Condition.EXHAUSTED, Condition.STRESSED, Condition.CORRODED)

BRINGS = {
    Condition.PARALYZED: (Condition.INCAPACITATED,),
    Condition.PETRIFIED: (Condition.INCAPACITATED,),
    Condition.STUNNED: (Condition.INCAPACITATED,),
    Condition.UNCONSCIOUS: (Condition.INCAPACITATED, Condition.PRONE),
}
SUPPRESSED_BY = {Condition.INVISIBLE: Condition.BRANDED, Condition.POISONED: Condition.PETRIFIED}

CONDITIONS = Conditions(
    ConditionKind(
        condition,
        condition.rule,
        levels=HIGHEST_LEVEL if condition in LEVELLED else 0,
        implies=BRINGS.get(condition, ()),
        suppressed_by=SUPPRESSED_BY.get(condition, ""),
    )
    for condition in Condition
)


@reads_enums
def with_implied(conditions: Iterable[Condition]) -> frozenset[Condition]:
    """The conditions together with those that they bring."""
    given = frozenset(conditions)
    return given.union(*(BRINGS.get(condition, ()) for condition in given))
