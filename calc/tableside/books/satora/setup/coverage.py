"""Which squares of a grid a convex outline covers by half or more, from exact areas.

x runs east and y south, as in a drawing. Square (x, y) has its north-west corner at that point.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import asin, ceil, floor, sqrt

Point = tuple[float, float]

# Rounding error must not lose a square that is covered by exactly half.
_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Disc:
    centre: Point
    radius: float

    def bounds(self) -> tuple[float, float, float, float]:
        """The west, north, east and south limits."""
        x, y = self.centre
        return x - self.radius, y - self.radius, x + self.radius, y + self.radius

    def reach(self, row: int) -> tuple[float, float]:
        """The west and east limits within one row."""
        x, y = self.centre
        nearest = max(row - y, y - row - 1, 0)
        half = sqrt(max(self.radius**2 - nearest**2, 0))
        return x - half, x + half

    def share(self, column: int, row: int) -> float:
        """How much of a square lies inside, from 0 to 1."""
        x, y, area = column - self.centre[0], row - self.centre[1], self._signed_area
        return area(x + 1, y + 1) - area(x, y + 1) - area(x + 1, y) + area(x, y)

    def _signed_area(self, x: float, y: float) -> float:
        """The disc's part of the rectangle from its centre to (x, y), with the sign of x × y."""
        width, height = min(abs(x), self.radius), min(abs(y), self.radius)
        flat = min(width, sqrt(self.radius**2 - height**2))
        area = flat * height + self._under_arc(width) - self._under_arc(flat)
        return area if x * y >= 0 else -area

    def _under_arc(self, x: float) -> float:
        squared = self.radius**2
        return (x * sqrt(max(squared - x * x, 0)) + squared * asin(x / self.radius)) / 2


@dataclass(frozen=True)
class Polygon:
    """A convex polygon, with the methods of `Disc`."""

    corners: tuple[Point, ...]

    def bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def reach(self, row: int) -> tuple[float, float]:
        xs = [x for x, _ in _within_band(self.corners, 1, row)]
        return min(xs, default=0), max(xs, default=0)

    def share(self, column: int, row: int) -> float:
        piece = _within_band(_within_band(self.corners, 1, row), 0, column)
        local = [(x - column, y - row) for x, y in piece]
        return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in _edges(local))) / 2


Outline = Disc | Polygon


@dataclass(frozen=True)
class Row:
    """The columns of one row that an outline enters, and those it covers by half or more."""

    y: int
    touched: range
    covered: range


def rows_under(outline: Outline) -> tuple[Row, ...]:
    """Every row that `outline` enters, from north to south.

    A convex outline covers one unbroken run of each row, so only the squares at the two ends
    need measuring, and the cost grows with the perimeter rather than the area.
    """
    _, north, _, south = outline.bounds()
    rows = []
    for y in _squares_between(north, south):
        touched = _squares_between(*outline.reach(y))
        first = _first_covered(outline, touched, y)
        last = None if first is None else _first_covered(outline, reversed(touched), y)
        covered = range(0) if first is None or last is None else range(first, last + 1)
        rows.append(Row(y, touched, covered))
    return tuple(rows)


def _first_covered(outline: Outline, columns: Iterable[int], row: int) -> int | None:
    return next((x for x in columns if outline.share(x, row) >= 0.5 - _TOLERANCE), None)


def _squares_between(low: float, high: float) -> range:
    return range(floor(low + _TOLERANCE), ceil(high - _TOLERANCE))


def _edges(corners: Sequence[Point]) -> Iterable[tuple[Point, Point]]:
    return zip(corners, [*corners[1:], *corners[:1]], strict=True)


def _within_band(corners: Sequence[Point], axis: int, start: int) -> Sequence[Point]:
    """The part of a polygon from `start` to `start + 1` on one axis (Sutherland–Hodgman)."""
    for limit, side in ((start, 1), (start + 1, -1)):
        kept = []
        for a, b in _edges(corners):
            depth_a, depth_b = side * (a[axis] - limit), side * (b[axis] - limit)
            if depth_a >= 0:
                kept.append(a)
            if depth_a * depth_b < 0:
                along = depth_a / (depth_a - depth_b)
                kept.append((a[0] + along * (b[0] - a[0]), a[1] + along * (b[1] - a[1])))
        corners = kept
    return corners
