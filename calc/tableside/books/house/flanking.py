"""Whether two allies flank an enemy."""

from collections.abc import Collection
from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.grid import Space, corners_crossed
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

FLANKING_BONUS = 2

BOTH_QUALIFY = Ruling(
    "house.both-flankers",
    title="Both must be able to flank",
    rule="house.flanking",
    book_says="Who cannot provide a flank, but not whether they can still gain from one.",
    we_rule="If either cannot flank, neither gets the bonus. More allies never raise it past +2.",
    reading="both-able",
    others=(
        Reading(
            "partner-able",
            "Only your partner must be able to flank",
            "You get the bonus whenever your ally can provide a flank, even if you cannot. An "
            "archer opposite a swordsman gets +2, and the swordsman does not.",
        ),
    ),
)
CORNERS = Ruling(
    "house.flanking-corners",
    title="A corner belongs to both its sides",
    rule="house.flanking",
    book_says="Nothing on a line that enters by a corner and leaves by a side.",
    we_rule="A line that enters by a corner and leaves by a side flanks if that side is across "
    "from the corner. A line that only runs along an edge does not.",
    reading="corner-and-side",
    others=(
        Reading(
            "like-with-like",
            "Two sides or two corners, never one of each",
            "A line that enters by a corner flanks only if it leaves by the opposite corner.",
        ),
    ),
)
DISTANCE = Ruling(
    "house.flanking-distance",
    title="No distance is set",
    rule="house.flanking",
    book_says="Nothing on how close the two must stand.",
    we_rule="The calculator tests only the line. Ask your GM about flanking from a distance, as "
    "with a reach weapon.",
    reading="any-distance",
    others=(
        Reading(
            "adjacent",
            "Both must stand next to the enemy",
            "A creature that is not next to the enemy neither gives nor gets a flank.",
        ),
    ),
)


class Size(StrEnum):
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"

    @property
    def width(self) -> int:
        """In squares."""
        return list(Size).index(self) + 1


class Hindrance(StrEnum):
    CANNOT_SEE = "cannot-see"
    INCAPACITATED = "incapacitated"
    RANGED_WEAPON = "ranged-weapon"
    CANNOT_ATTACK = "cannot-attack"


def lines_up(you: Space, ally: Space, enemy: Space, readings: Readings = DEFAULT_READINGS) -> bool:
    """Whether the two stand where they could flank."""
    corners = corners_crossed(you, ally, enemy)
    if corners is None or (corners == 1 and readings.chose(CORNERS, "like-with-like")):
        return False
    return not readings.chose(DISTANCE, "adjacent") or max(you.gap(enemy), ally.gap(enemy)) <= 0


@reads_enums
def flanking_bonus(
    you: Space,
    ally: Space,
    enemy: Space,
    hindrances: Collection[Hindrance] = (),
    *,
    ally_hindered: bool = True,
    readings: Readings = DEFAULT_READINGS,
) -> int:
    """What you add to attack rolls.

    `hindrances` are those of either flanker. Without `ally_hindered` they are all your own.
    """
    if not lines_up(you, ally, enemy, readings) or (hindrances and ally_hindered):
        return 0
    return bonus_from_flank(you_hindered=bool(hindrances), readings=readings)


def bonus_from_flank(*, you_hindered: bool, readings: Readings = DEFAULT_READINGS) -> int:
    """What you gain opposite an ally who can provide a flank."""
    return 0 if you_hindered and readings.chose(BOTH_QUALIFY, "both-able") else FLANKING_BONUS
