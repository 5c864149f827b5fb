"""Stats, hit points and the other numbers of a character."""

from collections.abc import Iterable

from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

LOWEST_STAT = 7
HIGHEST_STAT = 14
POINTS = 14
BASE_HIT_POINTS = 32

POINT_COST = Ruling(
    "blocks.point-cost",
    title="One point buys one step",
    rule="blocks.stats",
    book_says="No price for raising a stat, nor whether every point must be spent.",
    we_rule="Each point raises a stat by 1, so a finished character's stats total 42. Leaving "
    "points unspent is allowed.",
    minor=True,
)
MISSING_MODIFIERS = Ruling(
    "blocks.missing-modifiers",
    title="The modifier table is missing",
    rule="blocks.modifiers",
    book_says="It announces a table of modifiers, which this excerpt does not have.",
    we_rule="Take your modifiers from your sheet or the full rules. The calculators ask for them "
    "and never guess them from a stat.",
    kind="Gap",
)


def points_left(stats: Iterable[int]) -> int:
    """Negative if the stats cost too much."""
    return POINTS - sum(stat - LOWEST_STAT for stat in stats)


def max_hit_points(constitution_modifier: int) -> int:
    return BASE_HIT_POINTS + 2 * constitution_modifier


@table("blocks.hitpoints")
def hit_point_table() -> Cells:
    yield "Con modifier", "Maximum HP"
    for modifier in range(-3, 5):
        yield f"{modifier:+}".replace("-", "−") if modifier else 0, max_hit_points(modifier)
