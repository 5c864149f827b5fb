"""Fighting without a map: the targets of an area, distance bands and zones."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import Annotated

from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.core.wording import counted, number, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Integer, Numbers, Values
from tableside.forms.result import Result
from tableside.html.figures.buttons import Buttons, SetInputs
from tableside.html.figures.lists import Listing

HALF_A_TARGET = Ruling(
    "satora.half-a-target",
    title="Half a target is one target",
    rule="satora.areas-of-effect",
    book_says="A Diminutive area has 1/2 a target. It rounds up only when a shape is applied.",
    we_rule="Always round up, so a Diminutive area catches one creature.",
)
ZONE_ROUNDING = Ruling(
    "satora.zone-rounding",
    title="Round a Zone's AC down",
    rule="satora.zone",
    book_says="Nothing on an average that is not a whole number.",
    we_rule="Drop the fraction.",
)
COVER_BENEFITS = Ruling(
    "satora.cover-benefits",
    title="The benefits of cover are not given",
    rule="satora.cover",
    book_says="To see a chapter on Cover & Objects, which it does not contain.",
    we_rule="Use the cover rules of your game's core books.",
    kind="Gap",
)

BASE_TARGETS = dict(zip(Size, map(Fraction, (0.5, 1, 2, 3, 4, 6, 16)), strict=True))
SHAPE_FACTORS = {
    "cone": Fraction(1, 2),
    "cube": Fraction(5, 4),
    "cylinder": Fraction(3, 4),
    "sphere": Fraction(3, 4),
    "line": Fraction(1, 4),
}
BAND_LIMITS = {"Melee": 1, "Very Close": 3, "Close": 6, "Nearby": 12, "Far": 24, "Very Far": 60}
"""The farthest distance in each band, in Paces."""
OUT_OF_RANGE = "Out of range"


class Question(StrEnum):
    TARGETS = "targets"
    DISTANCE = "distance"
    ZONE = "zone"


@reads_enums
def area_targets(size: Size, shape: str | None = None) -> int:
    """How many creatures an area catches, with the optional factor for its shape."""
    return ceil(BASE_TARGETS[size] * (SHAPE_FACTORS[shape] if shape else 1))


def distance_band(paces: int) -> str:
    return next((band for band, limit in BAND_LIMITS.items() if paces <= limit), OUT_OF_RANGE)


def zone_ac(armor_classes: Sequence[int]) -> int:
    if not armor_classes:
        raise InputError("armor_classes", "Enter the AC of each creature in the zone.")
    return sum(armor_classes) // len(armor_classes)


def damage_zone(hit_points: Sequence[int], damage: int) -> list[int]:
    """Each creature's Hit Points afterwards, in the order given. The weakest is hurt first."""
    left = list(hit_points)
    for index in sorted(range(len(left)), key=left.__getitem__):
        taken = min(left[index], damage)
        left[index] -= taken
        damage -= taken
    return left


def _band_ranges() -> dict[str, str]:
    starts = [0, *(limit + 1 for limit in BAND_LIMITS.values())]
    ranges = {
        band: f"{start}–{limit}" if start else f"up to {limit}"
        for start, (band, limit) in zip(starts, BAND_LIMITS.items(), strict=False)
    }
    return ranges | {OUT_OF_RANGE: f"over {starts[-1] - 1}"}


@table("satora.area-targets")
def target_table() -> Cells:
    yield "Size", "Targets"
    for size, targets in BASE_TARGETS.items():
        yield size.label, f"No limit, or {targets}" if size is Size.GARGANTUAN else targets


@table("satora.area-shapes")
def shape_table() -> Cells:
    yield "Shape", "Targets"
    for shape, factor in SHAPE_FACTORS.items():
        yield shape.capitalize(), f"× {number(factor) if factor > 1 else factor}"


@table("satora.distance-bands")
def band_table() -> Cells:
    yield "Distance", "Paces"
    yield from _band_ranges().items()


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
        f"{counted(paces, 'Pace')} falls in the band {band} ({_band_ranges()[band]}).",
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
