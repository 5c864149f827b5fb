"""Creatures' spaces on a square grid, and the line that decides a flank."""

from dataclasses import dataclass
from string import ascii_uppercase

Point = tuple[int, int]
"""In half squares, so that every centre and corner is a whole number."""


@dataclass(frozen=True)
class Space:
    """A square of `width` squares a side, placed by its top left one, counting from 0."""

    column: int
    row: int
    width: int = 1

    @property
    def name(self) -> str:
        return f"{ascii_uppercase[self.column]}{self.row + 1}"

    @property
    def centre(self) -> Point:
        return 2 * self.column + self.width, 2 * self.row + self.width

    def gap(self, other: "Space") -> int:
        """The squares between two spaces: 0 if they touch, less if they overlap."""
        apart = max(abs(a - b) for a, b in zip(self.centre, other.centre, strict=True))
        return (apart - self.width - other.width) // 2

    def overlaps(self, other: "Space") -> bool:
        return self.gap(other) < 0

    def squares_around(self, distance: int) -> list["Space"]:
        """The squares outside it that are at most so many steps away, diagonals included."""
        steps = range(-distance, self.width + distance)
        squares = (Space(self.column + x, self.row + y) for y in steps for x in steps)
        return [square for square in squares if not square.overlaps(self)]


def corners_crossed(one: Space, other: Space, enemy: Space) -> int | None:
    """`None` unless the line between two centres passes through opposite sides of `enemy`.

    Otherwise, how many of its two crossings fall exactly on a corner.
    """
    (x, y), half = enemy.centre, enemy.width
    ends = [(px - x, py - y) for px, py in (one.centre, other.centre)]
    # Left and right first, then top and bottom by swapping the axes.
    for points in (ends, [(py, px) for px, py in ends]):
        (x1, y1), (x2, y2) = sorted(points)
        if x1 >= -half or x2 <= half:
            continue
        # Heights at the two sides are scaled by the run, which keeps them whole.
        run = x2 - x1
        near, far = (y1 * run + (y2 - y1) * (side - x1) for side in (-half, half))
        corner = half * run
        along_an_edge = near == far and abs(near) == corner
        if max(abs(near), abs(far)) <= corner and not along_an_edge:
            return (abs(near) == corner) + (abs(far) == corner)
    return None


def on_opposite_sides(one: Space, other: Space, enemy: Space) -> bool:
    return corners_crossed(one, other, enemy) is not None
