"""Where a creature must stand to strike or to flank."""

from tableside.core.grid import Space, on_opposite_sides

USUAL_REACH = 1
"""In Paces."""
REACH_WEAPON = USUAL_REACH + 1


def stands_to_flank(you: Space, ally: Space, enemy: Space) -> bool:
    return you.gap(enemy) == ally.gap(enemy) == 0 and on_opposite_sides(you, ally, enemy)
