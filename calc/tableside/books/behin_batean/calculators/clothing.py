"""The calculator for the weight of an outfit."""

from fractions import Fraction
from typing import Annotated

from tableside.books.behin_batean.clothing import (
    _SHARES,
    JEWELRY,
    Heft,
    item_pounds,
    jewelry_pounds,
)
from tableside.core import wording
from tableside.forms.calculator import calculator
from tableside.forms.fields import Decimal, Integer
from tableside.forms.result import Result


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
