"""Armor and load: what they cost a hero, and the damage that armor stops."""

from enum import StrEnum

from tableside.books.pen_and_dagger.modifiers import Effect, Modifier, summary
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

LOAD_LEVELS = Ruling(
    "pen-and-dagger.load-levels",
    title="Only your current load counts",
    rule="pen-and-dagger.armor",
    book_says="Untrained armor adds a level of encumbrance. It names no level above severe.",
    we_rule="Go up one level, stopping at severe, and use that level's penalty alone. The armor's "
    "own penalty applies as well.",
)
REDUCTION = Ruling(
    "pen-and-dagger.armor-reduction",
    title="Armor needs both of its conditions",
    rule="pen-and-dagger.armor",
    book_says="Armor works on a limited or better defense, and also on hits that are not "
    "critical. It gives no amounts.",
    we_rule="The hit must not be critical, and the defense must be limited or better. Take the "
    "amount from your full rulebook.",
)


class Armor(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Load(StrEnum):
    UNENCUMBERED = "unencumbered"
    ENCUMBERED = "encumbered"
    HEAVY = "heavily-encumbered"
    SEVERE = "severely-encumbered"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def heavier(self) -> "Load":
        levels = list(Load)
        return levels[min(levels.index(self) + 1, len(levels) - 1)]


_UNTRAINED = {
    Armor.LIGHT: Effect.RANK_PENALTY,
    Armor.MEDIUM: Effect.DISADVANTAGE,
    Armor.HEAVY: Effect.UNRELIABILITY,
}
_DODGING = {
    Load.UNENCUMBERED: (),
    Load.ENCUMBERED: (Effect.RANK_PENALTY,),
    Load.HEAVY: (Effect.DISADVANTAGE,),
    Load.SEVERE: (Effect.DISADVANTAGE, Effect.UNRELIABILITY),
}


@reads_enums
def untrained_penalty(armor: Armor, ruling: Ruling | None = None) -> Modifier:
    """On attempts that rely on movement."""
    return Modifier(_UNTRAINED[armor], f"Untrained in {armor} armor", ruling)


@reads_enums
def dodge_penalties(load: Load, *, untrained_armor: bool = False) -> list[Modifier]:
    if not untrained_armor:
        return [Modifier(effect, load.label) for effect in _DODGING[load]]
    cause = f"{load.heavier.label}, counting the armor"
    return [Modifier(effect, cause, LOAD_LEVELS) for effect in _DODGING[load.heavier]]


@table("pen-and-dagger.untrained-armor")
def untrained_armor_table() -> Cells:
    yield "Untrained in", "Penalty"
    for armor in Armor:
        yield f"{armor.capitalize()} armor", summary([untrained_penalty(armor)])


@table("pen-and-dagger.dodge-load")
def dodge_load_table() -> Cells:
    yield "Load", "Penalty to Dodge"
    for load in list(Load)[1:]:
        yield load.label, summary(dodge_penalties(load))


@reads_enums
def armor_applies(defense: SuccessLevel, *, physical: bool, critical_hit: bool) -> bool:
    return physical and not critical_hit and defense.reaches(SuccessLevel.LIMITED)
