"""Turn order, which is set afresh each round by success level."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.fields import Choice, Flag, Text


@dataclass(frozen=True)
class Combatant:
    name: Annotated[str, Text("Name", limit=40)] = ""
    success: Annotated[SuccessLevel, Choice("Success level", SuccessLevel)] = SuccessLevel.NORMAL
    monster: Annotated[bool, Flag("Monster")] = False


def turn_key(success: SuccessLevel, *, monster: bool) -> tuple[int, bool]:
    """Sorts earlier turns first: better levels, then heroes before monsters."""
    return -success.height, monster


def turn_order(combatants: Iterable[Combatant]) -> list[Combatant]:
    """First to last. Those who tie stay in the order given."""
    return sorted(combatants, key=lambda each: turn_key(each.success, monster=each.monster))
