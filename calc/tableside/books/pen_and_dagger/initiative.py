"""Turn order, which is set afresh each round by success level."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated

from tableside.books.pen_and_dagger.calculators.success import Success
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import Ruling
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Text
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.lists import Listing

TIES = Ruling(
    "pen-and-dagger.initiative-ties",
    title="Better levels go first, and ties are a choice",
    rule="pen-and-dagger.initiative",
    book_says="Monsters follow the heroes on their level. Other ties are left open.",
    we_rule="Play from the best success level down. Heroes who tie agree on their order, and the "
    "DM orders monsters that tie.",
)


@reads_enums
@dataclass(frozen=True)
class Combatant:
    name: Annotated[str, Text("Name", limit=40)] = ""
    success: Success = SuccessLevel.NORMAL
    monster: Annotated[bool, Flag("Monster")] = False


@reads_enums
def turn_key(success: SuccessLevel, *, monster: bool) -> tuple[int, bool]:
    """Sorts earlier turns first: better levels, then heroes before monsters."""
    return -success.height, monster


def turn_order(combatants: Iterable[Combatant]) -> list[Combatant]:
    """First to last. Those who tie stay in the order given."""
    return sorted(combatants, key=lambda each: turn_key(each.success, monster=each.monster))


_EXAMPLE = (
    Combatant("Ghoul", SuccessLevel.NORMAL, monster=True),
    Combatant("Cleric", SuccessLevel.NORMAL),
    Combatant("Thief", SuccessLevel.MAJOR),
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
        tuple[Combatant, ...],
        Rows(
            "Combatants",
            Combatant,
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
