"""The Size Categories of creatures, objects, rooms and structures."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import Annotated

from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.core.wording import counted, number
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Decimal, Integer, Values
from tableside.forms.result import Result

BETWEEN_BANDS = Ruling(
    "satora.between-size-bands",
    title="Each size starts at its lowest figure",
    rule="satora.creature-and-object-sizes",
    book_says="Bands with gaps between them, no top for Tiny and no place for exactly 1 foot.",
    we_rule=(
        "A size runs until the next begins, so 3½ feet is Small. Tiny runs from 1 foot to under 2."
    ),
)
MASSIVE_ROOM = Ruling(
    "satora.massive-room",
    title="A Massive room has 576 Spaces",
    rule="satora.room-sizes",
    book_says="567 Spaces, and also 24 by 24.",
    we_rule="24 × 24 is 576.",
    kind="Erratum",
)
BETWEEN_ROOMS = Ruling(
    "satora.between-room-sizes",
    title="Between two room sizes, take the larger",
    rule="satora.room-sizes",
    book_says="One figure for each category, and nothing on those between or beyond.",
    we_rule="A room has the smallest category that holds it. Past the table it is Massive.",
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
_PRINTED_MASSIVE_SPACES = 567


class Subject(StrEnum):
    CREATURE = "creature"
    ROOM = "room"
    STRUCTURE = "structure"


@reads_enums
def spaces_occupied(size: Size) -> Fraction:
    return SIDE[size] ** 2


@reads_enums
def squares_a_side(size: Size) -> int:
    """How many squares across a creature stands in."""
    return ceil(SIDE[size])


def size_by_height(feet: float) -> Size:
    return _band(LEAST_FEET, feet)


def size_by_weight(pounds: float) -> Size:
    return _band(LEAST_POUNDS, pounds)


def room_size(spaces: int) -> str:
    return next((name for name, side in ROOM_SIDES.items() if spaces <= side**2), "Massive")


def structure_size(spaces: int) -> str:
    return next((name for name, most in STRUCTURE_SPACES.items() if spaces <= most), "Palace")


def most_floors(structure: str) -> int:
    return list(STRUCTURE_SPACES).index(structure) + 1


def _band(least: Mapping[Size, int], measure: float) -> Size:
    return next((size for size in reversed(Size) if measure >= least[size]), Size.DIMINUTIVE)


def _band_top(least: Mapping[Size, int], size: Size) -> int | None:
    """The last whole number before the next size begins."""
    return None if size is Size.GARGANTUAN else least[list(Size)[size.rank + 1]] - 1


def _band_text(least: Mapping[Size, int], size: Size) -> str:
    low, top = least[size], _band_top(least, size)
    if top is None:
        return f"{low:,}+"
    if low == top:
        return f"over {low}" if low else f"under {top + 1}"
    return f"{low:,}–{top:,}"


def _spaces_text(size: Size) -> str:
    side = SIDE[size]
    return f"{spaces_occupied(size)}" + (f" ({side} × {side})" if side > 1 else "")


@table("satora.creature-sizes")
def creature_table() -> Cells:
    yield "Size", "Spaces"
    for size in Size:
        yield f"{size.rank + 1} {size.label}", _spaces_text(size)


@table("satora.height-and-weight")
def height_and_weight_table() -> Cells:
    yield "Size", "Feet", "Pounds"
    for size in Size:
        yield size.label, _band_text(LEAST_FEET, size), _band_text(LEAST_POUNDS, size)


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


def _is_creature(values: Values) -> bool:
    return values["subject"] is Subject.CREATURE


@calculator(
    "satora.sizes",
    title="Size finder",
    summary="The Size Category of a creature, object, room or structure.",
    rule="satora.creature-and-object-sizes",
    aliases=("size calculator", "size by height", "size by weight"),
)
def sizes(
    subject: Annotated[Subject, Choice("Size of a", Subject)] = Subject.CREATURE,
    height: Annotated[
        float | None, Decimal("Height", 0, 10_000, unit="ft", when=_is_creature)
    ] = None,
    weight: Annotated[
        float | None, Decimal("Weight", 0, 100_000_000, unit="lbs", when=_is_creature)
    ] = None,
    size: Annotated[
        Size,
        Choice(
            "Or its category",
            Size,
            when=lambda v: _is_creature(v) and v["height"] is None and v["weight"] is None,
        ),
    ] = Size.MEDIUM,
    spaces: Annotated[
        int, Integer("Spaces", 1, 1_000_000, when=lambda v: not _is_creature(v))
    ] = 16,
) -> Result:
    if subject is Subject.CREATURE:
        return _creature(height, weight, size)
    return _room(spaces) if subject is Subject.ROOM else _structure(spaces)


def _creature(height: float | None, weight: float | None, size: Size) -> Result:
    result = Result()
    measures = ((height, "ft", LEAST_FEET), (weight, "lb", LEAST_POUNDS))
    found = [_measured(result, n, unit, least) for n, unit, least in measures if n is not None]
    size = found[0] if found else size
    result.answer("Size", "{size}", size=size.label)
    if found and found[-1] is not size:
        result.answer("By weight", "{size_by_weight}", size_by_weight=found[-1].label)
        result.warn("Height and weight disagree. Both are only guidelines, so either size may fit.")
    result.answer("Spaces", "{footprint}", footprint=_spaces_text(size))
    result.record(spaces=spaces_occupied(size))
    result.step(f"Spaces that a {size.label} creature controls: {_spaces_text(size)}.")
    result.detail("Usual height", "{feet} ft", feet=_band_text(LEAST_FEET, size))
    result.detail("Usual weight", "{pounds} lb", pounds=_band_text(LEAST_POUNDS, size))
    return result


def _measured(result: Result, value: float, unit: str, least: Mapping[Size, int]) -> Size:
    size = _band(least, value)
    top = _band_top(least, size)
    if least is LEAST_FEET and size is Size.TINY:
        in_a_gap = value == least[size]
    else:
        in_a_gap = bool(top and value > top)
    result.step(
        f"{number(value)} {unit} is {size.label} ({_band_text(least, size)} {unit}).",
        ruling=BETWEEN_BANDS if in_a_gap else None,
    )
    return size


def _room(spaces: int) -> Result:
    result = Result()
    name = room_size(spaces)
    side = ROOM_SIDES[name]
    result.step(
        f"A {name} room has {side} × {side} = {counted(side**2, 'Space')}.",
        rule="satora.room-sizes",
        ruling=MASSIVE_ROOM if _PRINTED_MASSIVE_SPACES <= spaces <= side**2 else None,
    )
    if spaces != side**2:
        result.step(f"One of {spaces} counts as {name}.", ruling=BETWEEN_ROOMS)
    result.answer("Room size", "{size}", size=name)
    return result


def _structure(spaces: int) -> Result:
    result = Result()
    name = structure_size(spaces)
    most = STRUCTURE_SPACES[name]
    fit = "the smallest structure that fits" if spaces <= most else "but may be as large as needed"
    result.step(f"A {name} holds up to {most} Spaces, {fit}.", rule="satora.structure-sizes")
    result.answer("Structure size", "{size}", size=name)
    result.answer("At most", "{floors:floor}", floors=most_floors(name))
    return result
