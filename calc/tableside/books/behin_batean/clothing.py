"""The weight of clothes and armor, which are cut to fit their wearer."""

from enum import StrEnum
from fractions import Fraction

from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

JEWELRY = Ruling(
    "behin-batean.jewelry",
    title="A pound for every full ten pieces",
    rule="behin-batean.clothing-weight",
    book_says="It gives a weight for ten pieces of jewelry, and none for more.",
    we_rule="Nineteen pieces weigh 1 lb, and twenty weigh 2 lb.",
    minor=True,
)


class Heft(StrEnum):
    FEATHER = "Featherweight"
    LIGHT = "Lightweight"
    MEDIUM = "Medium weight"
    HEAVY = "Heavyweight"


_SHARES = {
    Heft.FEATHER: Fraction("0.01"),
    Heft.LIGHT: Fraction("0.025"),
    Heft.MEDIUM: Fraction("0.05"),
    Heft.HEAVY: Fraction("0.075"),
}


@reads_enums
def item_pounds(heft: Heft, body_pounds: float) -> Fraction:
    return _SHARES[heft] * Fraction(str(body_pounds))


def jewelry_pounds(pieces: int) -> int:
    return pieces // 10


@table("behin-batean.clothing")
def clothing_table() -> Cells:
    yield "Item", "Of body weight", "At 200 lb"
    for heft in Heft:
        yield heft, wording.percent(_SHARES[heft]), f"{wording.number(item_pounds(heft, 200))} lb"
