"""Whether two allies flank an enemy."""

from collections.abc import Collection
from enum import StrEnum

from tableside.books.house.grid import Space, on_opposite_sides
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

FLANKING_BONUS = 2

BOTH_QUALIFY = Ruling(
    "house.both-flankers",
    title="Both must be able to flank",
    rule="house.flanking",
    book_says="Who cannot provide a flank, but not whether they can still gain from one.",
    we_rule="If either cannot flank, neither gets the bonus. More allies never raise it past +2.",
)
CORNERS = Ruling(
    "house.flanking-corners",
    title="A corner belongs to both its sides",
    rule="house.flanking",
    book_says="Nothing on a line that enters by a corner and leaves by a side.",
    we_rule="It flanks if that side is across from the corner. A line that only runs along an "
    "edge does not.",
)
DISTANCE = Ruling(
    "house.flanking-distance",
    title="No distance is set",
    rule="house.flanking",
    book_says="Nothing on how close the two must stand.",
    we_rule="The calculator tests only the line. Ask your GM about flanking from a distance, as "
    "with a reach weapon.",
    kind="Gap",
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


@reads_enums
def flanking_bonus(
    you: Space, ally: Space, enemy: Space, hindrances: Collection[Hindrance] = ()
) -> int:
    """What both add to attack rolls. `hindrances` are those of either flanker."""
    return FLANKING_BONUS if on_opposite_sides(you, ally, enemy) and not hindrances else 0
