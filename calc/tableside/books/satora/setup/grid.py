"""Distance on a square grid."""

FEET_PER_PACE = 5


def paces_between(across: int, along: int) -> int:
    """The distance to a Space so many columns and rows away, with nothing in between."""
    return max(abs(across), abs(along))
