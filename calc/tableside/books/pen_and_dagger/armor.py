"""Armor and load: what they cost a hero, and the damage that armor stops."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.books.pen_and_dagger.modifiers import Effect, Modifier, summary
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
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
    reading="both",
    others=(
        Reading(
            "defense-alone",
            "A hero's armor needs only a limited defense",
            "Armor works whenever the defense is limited or better, even on a critical hit. The "
            "sentence on critical hits is for monsters.",
        ),
        Reading(
            "any-ordinary-hit",
            "Armor works on every hit that is not critical",
            "However the defense went, armor reduces the damage unless the hit is critical.",
        ),
        Reading(
            "either",
            "Armor needs either of its conditions",
            "Armor fails only against a critical hit on a failed defense.",
        ),
    ),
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
def armor_applies(
    defense: SuccessLevel,
    *,
    physical: bool,
    critical_hit: bool,
    readings: Readings = DEFAULT_READINGS,
) -> bool:
    defended, ordinary = defense.reaches(SuccessLevel.LIMITED), not critical_hit
    by_reading = {
        "both": defended and ordinary,
        "defense-alone": defended,
        "any-ordinary-hit": ordinary,
        "either": defended or ordinary,
    }
    return physical and by_reading[readings.of(REDUCTION)]


@reads_enums
@dataclass(frozen=True)
class Blow:
    """A hit that has landed on a creature in armor."""

    damage: int
    reduction: int = 0
    """What the armor stops when it works."""
    defense: SuccessLevel = SuccessLevel.LIMITED
    physical: bool = True
    """Bludgeoning, piercing or slashing."""
    critical_hit: bool = False

    def meets_armor(self, readings: Readings = DEFAULT_READINGS) -> bool:
        return armor_applies(
            self.defense, physical=self.physical, critical_hit=self.critical_hit, readings=readings
        )

    def taken(self, readings: Readings = DEFAULT_READINGS) -> int:
        return max(0, self.damage - self.reduction) if self.meets_armor(readings) else self.damage
