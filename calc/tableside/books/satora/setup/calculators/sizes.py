"""The size finder calculator."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from tableside.books.satora.setup.size import Size
from tableside.books.satora.setup.size_bands import (
    BETWEEN_BANDS,
    BETWEEN_ROOMS,
    LEAST_FEET,
    LEAST_POUNDS,
    MASSIVE_ROOM,
    ROOM_SIDES,
    STRUCTURE_SPACES,
    band_of,
    band_text,
    band_top,
    most_floors,
    room_size,
    spaces_occupied,
    spaces_text,
    structure_size,
)
from tableside.core.wording import counted, number
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Decimal, Integer, Values
from tableside.forms.result import Result

_PRINTED_MASSIVE_SPACES = 567


class Subject(StrEnum):
    CREATURE = "creature"
    ROOM = "room"
    STRUCTURE = "structure"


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
    result.answer("Spaces", "{footprint}", footprint=spaces_text(size))
    result.record(spaces=spaces_occupied(size))
    result.step(f"Spaces that a {size.label} creature controls: {spaces_text(size)}.")
    result.detail("Usual height", "{feet} ft", feet=band_text(LEAST_FEET, size))
    result.detail("Usual weight", "{pounds} lb", pounds=band_text(LEAST_POUNDS, size))
    return result


def _measured(result: Result, value: float, unit: str, least: Mapping[Size, int]) -> Size:
    size = band_of(least, value)
    top = band_top(least, size)
    if least is LEAST_FEET and size is Size.TINY:
        in_a_gap = value == least[size]
    else:
        in_a_gap = bool(top and value > top)
    result.step(
        f"{number(value)} {unit} is {size.label} ({band_text(least, size)} {unit}).",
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
