"""The calculator for turn order, with ambushes and saved turns."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from tableside.books.behin_batean.calculators.checks import sum_words
from tableside.books.behin_batean.initiative import TIES, turn_key
from tableside.core import wording
from tableside.core.errors import InputError
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Integer, Text
from tableside.forms.result import Result
from tableside.forms.rows import Rows
from tableside.html.figures.lists import Listing


@dataclass(frozen=True)
class Row:
    name: Annotated[str, Text("Name", limit=40)] = ""
    score: Annotated[int, Integer("Score", -99, 999)] = 0
    roll: Annotated[int | None, Integer("d20", 1, 20)] = None
    ambusher: Annotated[bool, Flag("Ambusher")] = False
    saves_turn: Annotated[bool, Flag("Saves turn")] = False

    @property
    def total(self) -> int:
        return (self.roll or 0) + self.score


def turn_order(combatants: Iterable[Row]) -> list[Row]:
    """First to last in a normal round. Those who tie stay in the order given."""
    return sorted(combatants, key=lambda each: turn_key(each.total, saved=each.saves_turn))


_EXAMPLE = (Row("Ranger", 2, 11), Row("Cleric", 0, 16), Row("Bandit", 1, 7))


@calculator(
    "behin-batean.initiative",
    title="Initiative order",
    summary="Who acts when, with an ambush and saved turns.",
    rule="behin-batean.initiative",
    aliases=("turn order", "who goes first"),
)
def initiative(
    combatant: Annotated[
        tuple[Row, ...], Rows("Combatants", Row, noun="combatant", rollable=True)
    ] = _EXAMPLE,
) -> Result:
    if not combatant:
        raise InputError("combatant", "Add at least one combatant.")
    result = Result()
    result.offer_roll(
        "combatant", lambda random: tuple(replace(c, roll=random.randint(1, 20)) for c in combatant)
    )
    named = [replace(c, name=c.name or f"Combatant {n}") for n, c in enumerate(combatant, 1)]
    if waiting := [each.name for each in named if each.roll is None]:
        result.step(f"Roll a d20 for {wording.listed(waiting)}.")
        result.answer("Still to roll", "{waiting}", waiting=len(waiting))
        return result
    order = turn_order(named)
    sharing = Counter((each.saves_turn, each.total) for each in order)
    for each in order:
        saved = ", saved for the end of the round" if each.saves_turn else ""
        result.step(
            f"{each.name}: {sum_words(each.roll or 0, each.score)}{saved}.",
            rule="behin-batean.saving-your-turn" if saved else "",
            ruling=TIES if sharing[each.saves_turn, each.total] > 1 else None,
        )
    ambushers = [each for each in order if each.ambusher]
    if ambushers:
        result.step("The ambushers take a free round first.", rule="behin-batean.ambush")
        result.show(_round("Free round", ambushers))
    result.show(_round("Normal round", order))
    result.answer("First to act", "{first}", first=(ambushers or order)[0].name)
    result.record(
        order=[{"name": each.name, "score": each.total} for each in order],
        free_round=[each.name for each in ambushers],
    )
    return result


def _round(title: str, order: Iterable[Row]) -> Listing:
    rows = [(turn, each.name, each.total) for turn, each in enumerate(order, 1)]
    return Listing(title, ("Turn", "Name", "Total"), rows)
