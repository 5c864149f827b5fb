"""Fighting without a map: the targets of an area, distance bands and zones."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.core.wording import number

HALF_A_TARGET = Ruling(
    "satora.half-a-target",
    title="Half a target is one target",
    rule="satora.areas-of-effect",
    book_says="A Diminutive area has 1/2 a target. It rounds up only when a shape is applied.",
    we_rule="Always round up, so a Diminutive area catches one creature.",
    minor=True,
)
ZONE_ROUNDING = Ruling(
    "satora.zone-rounding",
    title="Round a Zone's AC down",
    rule="satora.zone",
    book_says="Nothing on an average that is not a whole number.",
    we_rule="Drop the fraction.",
    minor=True,
)
COVER_BENEFITS = Ruling(
    "satora.cover-benefits",
    title="Cover gives what it does in the base game",
    rule="satora.cover",
    book_says="To see a chapter on Cover & Objects, which it does not contain.",
    we_rule="The GM picks the degree: +2 to AC and Dexterity saves for half cover, +5 for "
    "three-quarters, or no direct targeting for total cover.",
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


def band_ranges() -> dict[str, str]:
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
    yield from band_ranges().items()
