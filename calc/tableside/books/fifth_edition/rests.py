"""What Short and Long Rests give back."""

from tableside.books.fifth_edition.dying import Health
from tableside.books.fifth_edition.editions import Edition
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

HIT_DIE_FLOOR = Ruling(
    "fifth-edition.hit-die-floor",
    title="A Hit Die never costs Hit Points",
    rule="fifth-edition.short-rest",
    book_says="2014 sets no minimum for a low roll with a negative Constitution modifier.",
    we_rule="In 2014, such a die heals 0.",
    minor=True,
)


@reads_enums
def hit_die_healing(face: int, constitution_modifier: int, edition: Edition) -> int:
    return max(1 if edition is Edition.OF_2024 else 0, face + constitution_modifier)


@reads_enums
def hit_dice_after_long_rest(left: int, total: int, edition: Edition) -> int:
    regained = total if edition is Edition.OF_2024 else max(1, total // 2)
    return min(total, left + regained)


def health_after_long_rest(health: Health) -> Health:
    """Temporary Hit Points end. A creature at 0 Hit Points gains nothing."""
    return Health(health.maximum, health.maximum) if health.hit_points else health
