"""The Armor Class and Hit Points of objects."""

from tableside.core.tables import Cells, table

_MATERIALS = (
    "Cloth, paper, rope",
    "Crystal, glass, ice",
    "Wood",
    "Stone",
    "Iron, steel",
    "Mithral",
    "Adamantine",
)
_SIZES = ("Tiny, like a lock", "Small, like a chest", "Medium, like a barrel", "Large, like a cart")


@table("fifth-edition.object-ac")
def armor_class_table() -> Cells:
    yield "Made of", "AC"
    for step, material in enumerate(_MATERIALS):
        yield material, 11 + 2 * step


@table("fifth-edition.object-hit-points")
def hit_point_table() -> Cells:
    yield "Size", "Fragile", "Sturdy"
    for step, size in enumerate(_SIZES):
        sides = 4 + 2 * step
        yield size, *(f"{dice * (sides + 1) // 2} ({dice}d{sides})" for dice in (1, 2 + step))
