"""Effect Sizes, and each shape of Effect laid on the grid."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import cos, radians, sin

from tableside.books.satora.setup.coverage import Disc, Outline, Point, Polygon, Row, rows_under
from tableside.books.satora.setup.effect_rulings import LARGE_SPHERE
from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.tables import Cells, table

SIZE_RADIUS = dict(zip(Size, (1, 2, 3, 4, 5, 6, 12), strict=True))
LINE_MULTIPLE = dict(zip(Size, (3, 3, 4, 4, 4, 5, 5), strict=True))
"""A Line's length as a multiple of its Size Radius."""
PRINTED_SPACES = {1: 4, 2: 12, 3: 32, 4: 52, 5: 76, 6: 112, 12: 448}
"""What the book prints for a Sphere of each radius."""


class Shape(StrEnum):
    SPHERE = "sphere"
    CIRCLE = "circle"
    CYLINDER = "cylinder"
    CUBE = "cube"
    CONE = "cone"
    LINE = "line"
    EMANATION = "emanation"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def is_aimed(self) -> bool:
        """Aimed shapes are measured by their length, round ones by their radius."""
        return self in (Shape.CUBE, Shape.CONE, Shape.LINE)


class Direction(StrEnum):
    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"

    @property
    def bearing(self) -> int:
        """Degrees clockwise from north."""
        return 45 * list(Direction).index(self)

    @property
    def is_diagonal(self) -> bool:
        return self.bearing % 90 != 0


@dataclass(frozen=True)
class Template:
    """An Effect on the grid."""

    outline: Outline
    origin: Point
    source_side: int = 0
    """An Emanation's source is this many squares a side, starting at square (0, 0)."""
    spared: tuple[tuple[int, int], ...] = ()
    """Squares at the end of a row that are left out although they are half covered."""

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(map(self._without_spared, rows_under(self.outline)))

    def _without_spared(self, row: Row) -> Row:
        start, stop = row.covered.start, row.covered.stop
        west, east = ((x, row.y) in self.spared for x in (start, stop - 1))
        return replace(row, covered=range(start + west, stop - east))

    def affected(self, row: Row) -> list[range]:
        """The runs of affected squares in a row: one, or two with the source between them."""
        runs = [row.covered]
        if 0 <= row.y < self.source_side:
            runs = [range(row.covered.start, 0), range(self.source_side, row.covered.stop)]
        return [run for run in runs if run]

    @cached_property
    def spaces(self) -> int:
        return sum(len(run) for row in self.rows for run in self.affected(row))

    @property
    def starts_at_intersection(self) -> bool:
        return all(coordinate % 1 == 0 for coordinate in self.origin)


@reads_enums
def paces_of(size: Size, shape: Shape) -> int:
    """The radius or length of an Effect of a Size Category."""
    return SIZE_RADIUS[size] * (LINE_MULTIPLE[size] if shape is Shape.LINE else 1)


@reads_enums
def size_of(paces: int, shape: Shape) -> Size:
    """The smallest Size Category that holds a radius or length, or else Gargantuan."""
    return next((size for size in Size if paces <= paces_of(size, shape)), Size.GARGANTUAN)


def sphere(radius: int, readings: Readings = DEFAULT_READINGS) -> Template:
    """Also the footprint of a Circle and of a Cylinder."""
    spared = beyond_printed_count(radius) if readings.chose(LARGE_SPHERE, "as-printed") else ()
    return Template(Disc((0, 0), radius), (0, 0), spared=spared)


def beyond_printed_count(radius: int) -> tuple[tuple[int, int], ...]:
    """A Sphere's least covered squares, as many as the book's count falls short by."""
    if radius not in PRINTED_SPACES:
        return ()
    whole = sphere(radius)
    squares = [(x, row.y) for row in whole.rows for x in row.covered]
    squares.sort(key=lambda square: whole.outline.share(*square))
    return tuple(squares[: whole.spaces - PRINTED_SPACES[radius]])


def emanation(radius: int, source_side: int = 1) -> Template:
    half = source_side / 2
    return Template(Disc((half, half), radius + half), (half, half), source_side)


@reads_enums
def cone(length: int, direction: Direction, turn: int = 0, *, from_side: bool = False) -> Template:
    """`turn` is further degrees clockwise; `from_side` starts it midway along a Space's side."""
    corners = ((0, 0), (-length / 2, length), (length / 2, length))
    return _aimed(corners, direction, turn, from_side=from_side)


@reads_enums
def line(length: int, direction: Direction, turn: int = 0, *, width: int = 1) -> Template:
    # Centred on a grid line, an odd width would half cover, and so affect, one row too many.
    from_side = width % 2 == 1 and not direction.is_diagonal
    half = width / 2
    corners = ((-half, 0), (-half, length), (half, length), (half, 0))
    return _aimed(corners, direction, turn, from_side=from_side)


@reads_enums
def cube(length: int, direction: Direction, turn: int = 0) -> Template:
    return line(length, direction, turn, width=length)


def _aimed(
    corners: tuple[Point, ...], direction: Direction, turn: int, *, from_side: bool
) -> Template:
    """Place corners given as (to the right, ahead) of the origin."""
    x, y = (0.0, 0.0) if not from_side else (0.5, 0) if direction.bearing % 180 < 90 else (0, 0.5)
    angle = radians(direction.bearing + turn)
    east, south = sin(angle), -cos(angle)
    placed = tuple(
        (x + ahead * east - right * south, y + ahead * south + right * east)
        for right, ahead in corners
    )
    return Template(Polygon(placed), (x, y))


@table("satora.effect-sizes")
def effect_size_table() -> Cells:
    yield "Size", "Size Radius", "Sphere covers", "Book prints"
    for size, radius in SIZE_RADIUS.items():
        yield f"{size.rank + 1} {size.label}", radius, sphere(radius).spaces, PRINTED_SPACES[radius]


@table("satora.line-sizes")
def line_size_table() -> Cells:
    yield "Size", "Size Radius", "Share of length", "Length"
    for size, radius in SIZE_RADIUS.items():
        yield size.label, radius, f"1/{LINE_MULTIPLE[size]}", paces_of(size, Shape.LINE)
