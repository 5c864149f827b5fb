"""The calculator for turn order, which is set afresh each round by success level."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated

from tableside.books.pen_and_dagger.calculators.success import Success
from tableside.books.pen_and_dagger.initiative import TIES, turn_key
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Text
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.lists import Listing


@reads_enums
@dataclass(frozen=True)
class Row:
    name: Annotated[str, Text("Name", limit=40)] = ""
    success: Success = SuccessLevel.NORMAL
    monster: Annotated[bool, Flag("Monster")] = False


def turn_order(combatants: Iterable[Row]) -> list[Row]:
    """First to last. Those who tie stay in the order given."""
    return sorted(combatants, key=lambda each: turn_key(each.success, monster=each.monster))


_EXAMPLE = (
    Row("Ghoul", SuccessLevel.NORMAL, monster=True),
    Row("Cleric", SuccessLevel.NORMAL),
    Row("Thief", SuccessLevel.MAJOR),
)


@calculator(
    "pen-and-dagger.initiative",
    title="Initiative order",
    summary="This round's turns, from everyone's success level.",
    rule="pen-and-dagger.initiative",
    aliases=("turn order", "who goes first"),
)
def initiative(
    combatant: Annotated[
        tuple[Row, ...],
        Rows(
            "Combatants",
            Row,
            noun="combatant",
            help="A monster's level is its reaction speed.",
        ),
    ] = _EXAMPLE,
) -> Result:
    if not combatant:
        raise InputError("combatant", "Add at least one combatant.")
    order = turn_order(
        replace(each, name=each.name or f"{'Monster' if each.monster else 'Hero'} {number}")
        for number, each in enumerate(combatant, 1)
    )
    result = Result()
    if unnamed := [n for n, each in enumerate(combatant, 1) if not each.name and not each.monster]:
        result.warn(f"Name the hero in row {wording.listed(unnamed)}.")
    for (success, monster), together in groupby(order, lambda each: (each.success, each.monster)):
        names = [each.name for each in together]
        side = "monsters, after any heroes" if monster else "heroes"
        tied = len(names) > 1
        result.step(
            f"{success.label}, {side}: {wording.listed(names)}{', in any order' if tied else ''}.",
            ruling=TIES if tied else None,
        )
    result.answer("First to act", "{first}", first=order[0].name)
    result.record(order=[{"name": each.name, "success": each.success} for each in order])
    rows = [(turn, each.name, each.success.label) for turn, each in enumerate(order, 1)]
    result.show(Listing("This round", ("Turn", "Name", "Level"), rows))
    return result
