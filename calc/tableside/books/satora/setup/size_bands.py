"""The Size Categories of creatures, objects, rooms and structures."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

BETWEEN_BANDS = Ruling(
    "satora.between-size-bands",
    title="Each size starts at its lowest figure",
    rule="satora.creature-and-object-sizes",
    book_says="Bands with gaps between them, no top for Tiny and no place for exactly 1 foot.",
    we_rule=(
        "A size runs until the next begins, so 3½ feet is Small. Tiny runs from 1 foot to under 2."
    ),
    minor=True,
)
MASSIVE_ROOM = Ruling(
    "satora.massive-room",
    title="A Massive room has 576 Spaces",
    rule="satora.room-sizes",
    book_says="567 Spaces, and also 24 by 24.",
    we_rule="24 × 24 is 576.",
    kind="Erratum",
    minor=True,
)
BETWEEN_ROOMS = Ruling(
    "satora.between-room-sizes",
    title="Between two room sizes, take the larger",
    rule="satora.room-sizes",
    book_says="One figure for each category, and nothing on those between or beyond.",
    we_rule="A room has the smallest category that holds it. Past the table it is Massive.",
    minor=True,
)
SIDE = dict(zip(Size, map(Fraction, ("1/3", "1/2", "1", "1", "2", "3", "4")), strict=True))
"""The side of the square that each size controls, in Paces."""
LEAST_FEET = dict(zip(Size, (0, 1, 2, 4, 10, 15, 25), strict=True))
LEAST_POUNDS = dict(zip(Size, (0, 1, 9, 65, 449, 4501, 25_001), strict=True))
ROOM_SIDES = {
    "Tight": 1,
    "Cramped": 2,
    "Spacious": 3,
    "Roomy": 4,
    "Vast": 6,
    "Grand": 12,
    "Massive": 24,
}
STRUCTURE_SPACES = {
    "Hovel": 6,
    "Cottage": 12,
    "Lodging": 24,
    "House": 48,
    "Manor": 150,
    "Keep": 500,
    "Palace": 1000,
}
"""The most Spaces in each. A Palace alone may exceed its figure."""


@reads_enums
def spaces_occupied(size: Size) -> Fraction:
    return SIDE[size] ** 2


@reads_enums
def squares_a_side(size: Size) -> int:
    """How many squares across a creature stands in."""
    return ceil(SIDE[size])


def size_by_height(feet: float) -> Size:
    return band_of(LEAST_FEET, feet)


def size_by_weight(pounds: float) -> Size:
    return band_of(LEAST_POUNDS, pounds)


def room_size(spaces: int) -> str:
    return next((name for name, side in ROOM_SIDES.items() if spaces <= side**2), "Massive")


def structure_size(spaces: int) -> str:
    return next((name for name, most in STRUCTURE_SPACES.items() if spaces <= most), "Palace")


def most_floors(structure: str) -> int:
    return list(STRUCTURE_SPACES).index(structure) + 1


@reads_enums
def band_of(least: Mapping[Size, int], measure: float) -> Size:
    return next((size for size in reversed(Size) if measure >= least[size]), Size.DIMINUTIVE)


@reads_enums
def band_top(least: Mapping[Size, int], size: Size) -> int | None:
    """The last whole number before the next size begins."""
    return None if size is Size.GARGANTUAN else least[list(Size)[size.rank + 1]] - 1


@reads_enums
def band_text(least: Mapping[Size, int], size: Size) -> str:
    low, top = least[size], band_top(least, size)
    if top is None:
        return f"{low:,}+"
    if low == top:
        return f"over {low}" if low else f"under {top + 1}"
    return f"{low:,}–{top:,}"


@reads_enums
def spaces_text(size: Size) -> str:
    side = SIDE[size]
    return f"{spaces_occupied(size)}" + (f" ({side} × {side})" if side > 1 else "")


@table("satora.creature-sizes")
def creature_table() -> Cells:
    yield "Size", "Spaces"
    for size in Size:
        yield f"{size.rank + 1} {size.label}", spaces_text(size)


@table("satora.height-and-weight")
def height_and_weight_table() -> Cells:
    yield "Size", "Feet", "Pounds"
    for size in Size:
        yield size.label, band_text(LEAST_FEET, size), band_text(LEAST_POUNDS, size)


@table("satora.room-sizes")
def room_table() -> Cells:
    yield "Size", "Spaces", "As a square"
    for rank, (name, side) in enumerate(ROOM_SIDES.items(), 1):
        yield f"{rank} {name}", side**2, f"{side} × {side}"


@table("satora.structure-sizes")
def structure_table() -> Cells:
    yield "Size", "Most Spaces", "Most floors"
    for name, spaces in STRUCTURE_SPACES.items():
        yield name, f"{spaces:,}", most_floors(name)
