"""Attack rolls, bracing and saving throws."""

from enum import StrEnum
from fractions import Fraction

from tableside.core.dice.odds import at_least, d20
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

BASE_AC = 11
CLOSE_RANGE = 3
CLOSE_RANGE_MODIFIER = -3
BRACE_AC = 1
BRACE_REDUCTION = 1

NO_CRITICALS = Ruling(
    "blocks.no-criticals",
    title="No automatic hits or misses",
    rule="blocks.attacking",
    book_says="Nothing on a natural 1 or 20.",
    we_rule="Only the total counts.",
)
CLOSE_RANGE_EDGE = Ruling(
    "blocks.close-range",
    title="Exactly 3 blocks is too close",
    rule="blocks.ranged-attack",
    book_says="The penalty applies “within 3 blocks”.",
    we_rule="The -3 applies at 3 blocks or fewer, and ends at 4.",
    minor=True,
)
GRAPPLE_TARGET = Ruling(
    "blocks.grapple-target",
    title="A grapple rolls against AC",
    rule="blocks.grappling",
    book_says="It calls for an attack roll and names no number to reach.",
    we_rule="Reach the target's AC, as with any attack.",
    minor=True,
)
DIRECT_ATTACKS = Ruling(
    "blocks.direct-attacks",
    title="Bracing softens each attack that hits",
    rule="blocks.bracing",
    book_says="It never defines a “direct attack”.",
    we_rule="A direct attack is one with an attack roll. Each hit deals 1 less, to no less than "
    "0. Damage that you save against is not reduced.",
)
SAVE_DIE = Ruling(
    "blocks.save-die",
    title="Saves use a d20",
    rule="blocks.saving-throw",
    book_says="You roll the stat, but it names no die.",
    we_rule="Roll a d20 and add that stat's modifier, as for an attack.",
    minor=True,
)
REACTION_LIMIT = Ruling(
    "blocks.reaction-limit",
    title="How many reactions you get",
    rule="blocks.reaction",
    book_says="It speaks of “your reaction”, with no word on when a spent one returns.",
    we_rule="Ask whoever runs your game. Tableside sets no limit of its own.",
    kind="Gap",
)


class Attack(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    GRAPPLE = "grapple"


@reads_enums
def range_modifier(kind: Attack, distance: int) -> int:
    """A thrown weapon's attack is ranged."""
    return CLOSE_RANGE_MODIFIER if kind is Attack.RANGED and distance <= CLOSE_RANGE else 0


def braced_ac(ac: int) -> int:
    return ac + BRACE_AC


def braced_damage(damage: int) -> int:
    return max(0, damage - BRACE_REDUCTION)


def chance_to_reach(target: int, modifier: int) -> Fraction:
    return at_least(d20(), target - modifier)
