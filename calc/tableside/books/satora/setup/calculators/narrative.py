"""The Narrative Play calculator."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Annotated

from tableside.books.satora.setup.narrative import (
    BASE_TARGETS,
    HALF_A_TARGET,
    OUT_OF_RANGE,
    SHAPE_FACTORS,
    ZONE_ROUNDING,
    area_targets,
    band_ranges,
    damage_zone,
    distance_band,
    zone_ac,
)
from tableside.books.satora.setup.size import Size
from tableside.core.errors import InputError
from tableside.core.wording import counted, number, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Integer, Numbers, Values
from tableside.forms.result import Result
from tableside.html.figures.buttons import Buttons, SetInputs
from tableside.html.figures.lists import Listing


class Question(StrEnum):
    TARGETS = "targets"
    DISTANCE = "distance"
    ZONE = "zone"


def _asking(question: Question) -> Callable[[Values], bool]:
    return lambda values: values["find"] is question


_TARGETS, _DISTANCE, _ZONE = map(_asking, Question)
_QUESTIONS = dict(zip(Question, ("Area targets", "Distance band", "Zone AC and HP"), strict=True))


@calculator(
    "satora.narrative",
    title="Narrative play",
    summary="Without a map: an area's targets, a distance band, or a zone's AC and Hit Points.",
    rule="satora.structured-narrative",
    aliases=("theatre of the mind calculator", "zone calculator", "area targets"),
)
def narrative(
    find: Annotated[Question, Choice("Find", _QUESTIONS)] = Question.TARGETS,
    size: Annotated[Size, Choice("Area's size", Size, when=_TARGETS)] = Size.MEDIUM,
    shape: Annotated[
        str | None, Choice("Shape", tuple(SHAPE_FACTORS), blank="Not counted", when=_TARGETS)
    ] = None,
    adjustment: Annotated[int, Integer("GM's change", -50, 50, when=_TARGETS)] = 0,
    paces: Annotated[int, Integer("Distance", 0, 10_000, unit="Paces", when=_DISTANCE)] = 5,
    damage: Annotated[int, Integer("Damage", 0, 100_000, when=_ZONE)] = 0,
    armor_classes: Annotated[tuple[int, ...], Numbers("Each creature's AC", 0, 100, when=_ZONE)] = (
        13,
        15,
        17,
    ),
    hit_points: Annotated[
        tuple[int, ...],
        Numbers("Their Hit Points", 1, 100_000, when=_ZONE, help="Optional; in the same order."),
    ] = (),
) -> Result:
    if find is Question.TARGETS:
        return _targets(size, shape, adjustment)
    return (
        _distance(paces) if find is Question.DISTANCE else _zone(armor_classes, hit_points, damage)
    )


def _targets(size: Size, shape: str | None, adjustment: int) -> Result:
    result = Result()
    base, targets = BASE_TARGETS[size], area_targets(size, shape)
    usual = "any number of creatures; if you need a limit, " if size is Size.GARGANTUAN else ""
    result.step(f"A {size.label} area catches {usual}{base}.", rule="satora.areas-of-effect")
    if shape:
        exact = base * SHAPE_FACTORS[shape]
        rounded = "" if exact == targets else f", rounded up to {targets}"
        result.step(f"As a {shape}: {base} × {SHAPE_FACTORS[shape]} = {number(exact)}{rounded}.")
    elif base != targets:
        result.step(f"That rounds up to {targets}.", ruling=HALF_A_TARGET)
    if adjustment:
        targets = max(0, targets + adjustment)
        result.step(f"The GM's {signed(adjustment)} makes it {targets}.")
    result.answer("Catches", "{targets:creature}", targets=targets)
    return result


def _distance(paces: int) -> Result:
    result = Result()
    band = distance_band(paces)
    result.step(
        f"{counted(paces, 'Pace')} falls in the band {band} ({band_ranges()[band]}).",
        rule="satora.distance-and-range",
    )
    if band == OUT_OF_RANGE:
        result.warn("Nothing this far away can be targeted.")
    result.answer("Distance", "{band}", band=band)
    return result


def _zone(armor_classes: Sequence[int], hit_points: Sequence[int], damage: int) -> Result:
    result = Result()
    ac, total, count = zone_ac(armor_classes), sum(armor_classes), len(armor_classes)
    average = f"The ACs total {total}, and {total} ÷ {count} = {number(total / count)}"
    if total % count:
        result.step(f"{average}, so {ac}.", rule="satora.zone", ruling=ZONE_ROUNDING)
    else:
        result.step(f"{average}.", rule="satora.zone")
    result.answer("Zone AC", "{zone_ac}", zone_ac=ac)
    if len(hit_points) == count:
        _hurt_zone(result, armor_classes, hit_points, damage)
    elif hit_points or damage:
        message = f"Enter one for each AC: {count}, not {len(hit_points)}."
        result.misfits.append(InputError("hit_points", message))
    return result


def _hurt_zone(
    result: Result, armor_classes: Sequence[int], hit_points: Sequence[int], damage: int
) -> None:
    left = damage_zone(hit_points, damage)
    standing = {"armor_classes": [ac for ac, hp in zip(armor_classes, left, strict=True) if hp]}
    standing["hit_points"] = [hp for hp in left if hp]
    result.answer("HP left", "{total_left}", total_left=sum(left))
    result.answer("Standing", f"{{standing}} of {len(left)}", standing=len(standing["hit_points"]))
    result.record(hit_points_left=left)
    if not damage:
        return
    result.step(
        f"The {damage} damage goes to the lowest Hit Points first, and any excess carries over: "
        f"{counted(left.count(0), 'creature falls', 'creatures fall')}."
    )
    rows = zip(range(1, len(left) + 1), armor_classes, hit_points, left, strict=True)
    result.show(Listing("Creatures", ("#", "AC", "HP before", "HP after"), list(rows)))
    if any(left):
        result.detail("Zone AC afterwards", "{next_ac}", next_ac=zone_ac(standing["armor_classes"]))
        result.show(Buttons([SetInputs("Apply the damage", {**standing, "damage": 0})]))
