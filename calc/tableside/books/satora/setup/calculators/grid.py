"""The grid distance calculator."""

from typing import Annotated

from tableside.books.satora.setup.grid import FEET_PER_PACE, paces_between
from tableside.books.satora.setup.narrative import distance_band
from tableside.core.wording import counted
from tableside.forms.calculator import calculator
from tableside.forms.fields import Integer
from tableside.forms.result import Result


@calculator(
    "satora.grid-distance",
    title="Grid distance",
    summary="Paces and feet between two Spaces, counting diagonals.",
    rule="satora.ranges-and-lines",
    aliases=("distance calculator", "paces to feet"),
)
def grid_distance(
    across: Annotated[int, Integer("Columns away", 0, 10_000)] = 5,
    along: Annotated[int, Integer("Rows away", 0, 10_000)] = 3,
) -> Result:
    result = Result()
    paces, diagonal = paces_between(across, along), min(across, along)
    feet = paces * FEET_PER_PACE
    result.step(
        f"{diagonal} diagonal and {paces - diagonal} straight, at 1 Pace each: "
        f"{counted(paces, 'Pace')}.",
        rule="satora.diagonal-movement",
    )
    result.step(f"{paces} × {FEET_PER_PACE} = {feet} feet.", rule="satora.pace")
    result.answer("Distance", "{paces:Pace}", paces=paces)
    result.answer("In feet", "{feet}", feet=feet)
    result.detail("Without a map", "{band}", band=distance_band(paces))
    return result
