"""From damage rolled to damage taken, and the Concentration save that follows."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.books.fifth_edition.editions import Edition
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

LOWEST_CONCENTRATION_DC = 10
HIGHEST_CONCENTRATION_DC = 30
"""Only 2024 has this limit."""

SAVE_THEN_REDUCE = Ruling(
    "fifth-edition.save-then-reduce",
    title="Halve for a save before a flat reduction",
    rule="fifth-edition.resistance",
    book_says="Both come before Resistance, in no stated order.",
    we_rule="The save settles how much damage reaches you. A ward then takes its amount off that.",
)


class DamageType(StrEnum):
    ACID = "acid"
    BLUDGEONING = "bludgeoning"
    COLD = "cold"
    FIRE = "fire"
    FORCE = "force"
    LIGHTNING = "lightning"
    NECROTIC = "necrotic"
    PIERCING = "piercing"
    POISON = "poison"
    PSYCHIC = "psychic"
    RADIANT = "radiant"
    SLASHING = "slashing"
    THUNDER = "thunder"


@dataclass(frozen=True)
class Damage:
    """One instance of damage, after each step in the order that the rules take them."""

    rolled: int
    after_save: int
    after_reduction: int
    after_resistance: int
    taken: int


def damage_taken(
    rolled: int,
    *,
    saved_for_half: bool = False,
    reduction: int = 0,
    immune: bool = False,
    resistant: bool = False,
    vulnerable: bool = False,
) -> Damage:
    after_save = max(0, rolled) // (2 if saved_for_half else 1)
    after_reduction = max(0, after_save - reduction)
    after_resistance = after_reduction // (2 if resistant else 1)
    taken = 0 if immune else after_resistance * (2 if vulnerable else 1)
    return Damage(rolled, after_save, after_reduction, after_resistance, taken)


@reads_enums
def concentration_dc(damage: int, edition: Edition) -> int | None:
    """None where no damage is taken, so that no save is needed."""
    if damage <= 0:
        return None
    dc = max(LOWEST_CONCENTRATION_DC, damage // 2)
    return min(dc, HIGHEST_CONCENTRATION_DC) if edition is Edition.OF_2024 else dc
