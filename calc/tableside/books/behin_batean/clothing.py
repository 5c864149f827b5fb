"""The weight of clothes and armor, which are cut to fit their wearer."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.forms.calculator import calculator
from tableside.forms.fields import Decimal, Integer
from tableside.forms.result import Result

JEWELRY = Ruling(
    "behin-batean.jewelry",
    title="A pound for every full ten pieces",
    rule="behin-batean.clothing-weight",
    book_says="It gives a weight for ten pieces of jewelry, and none for more.",
    we_rule="Nineteen pieces weigh 1 lb, and twenty weigh 2 lb.",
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


@calculator(
    "behin-batean.clothing",
    title="Clothing weight",
    summary="What an outfit weighs on a wearer of your size.",
    rule="behin-batean.clothing-weight",
    aliases=("armor weight", "outfit"),
)
def clothing(
    body_weight: Annotated[float, Decimal("Your weight", 1, 100_000, unit="lb", step=5)] = 180,
    feather: Annotated[int, Integer(Heft.FEATHER, 0, 99, help="Tunic, shoes, trousers.")] = 0,
    light: Annotated[int, Integer(Heft.LIGHT, 0, 99, help="Leather, fleece, boots.")] = 0,
    medium: Annotated[int, Integer(Heft.MEDIUM, 0, 99, help="Chain, scale, light shield.")] = 0,
    heavy: Annotated[int, Integer(Heft.HEAVY, 0, 99, help="Plate, heavy shield.")] = 0,
    jewelry: Annotated[int, Integer("Jewelry pieces", 0, 9999)] = 0,
) -> Result:
    result, total = Result(), Fraction(jewelry_pounds(jewelry))
    for heft, count in zip(Heft, (feather, light, medium, heavy), strict=True):
        each = item_pounds(heft, body_weight)
        total += count * each
        result.detail(f"{heft}, each", f"{{{heft.name.lower()}}} lb", **{heft.name.lower(): each})
        if count:
            result.step(
                f"{heft}: {count} × {wording.percent(_SHARES[heft])} of "
                f"{wording.number(body_weight)} lb = {wording.number(count * each)} lb."
            )
    if jewelry:
        result.step(
            f"{wording.counted(jewelry, 'piece')} of jewelry: {jewelry_pounds(jewelry)} lb.",
            ruling=JEWELRY if jewelry > 10 else None,
        )
    if not result.steps:
        result.step("Count the items that you wear to get a total.")
    result.answer("Outfit weighs", "{pounds} lb", pounds=total)
    return result
