"""The calculator that adds up a meal."""

from typing import Annotated

from tableside.books.behin_batean.food import (
    _HP,
    FOODS,
    MAXIMUM,
    STACKING,
    active_effects,
    net_changes,
)
from tableside.books.behin_batean.scores import Score
from tableside.core import wording
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choices, Integer
from tableside.forms.result import Result
from tableside.html.figures.lists import Facts


def _summary(changes: dict[Score, int]) -> str:
    parts = (f"{wording.signed(change)} {score.label}" for score, change in changes.items())
    return ", ".join(parts) or "No effect"


@calculator(
    "behin-batean.meal",
    title="Meal",
    summary="The net effect of what you ate and drank, and when it wears off.",
    rule="behin-batean.food-and-drink",
    aliases=("food bonuses", "what should i eat"),
)
def meal(
    foods: Annotated[tuple[str, ...], Choices("You had", tuple(FOODS))] = ("beef", "wine"),
    hours: Annotated[int, Integer("Hours since", 0, 999)] = 0,
) -> Result:
    result = Result()
    for food in foods:
        effects = (f"{each}{'' if hours < each.hours else ' (over)'}" for each in FOODS[food])
        result.step(f"{food.replace('-', ' ').capitalize()}: {', '.join(effects)}.")
    if not foods:
        result.step("Tick what you ate or drank.")
    active, changes = active_effects(foods, hours), net_changes(foods, hours)
    if len({each.score for each in active}) < len(active):
        result.step("Effects on the same score add up.", ruling=STACKING)
    if _HP in changes:
        result.step("The change in hit points is to your maximum.", ruling=MAXIMUM)
    result.answer("Now", "{summary}", summary=_summary(changes))
    result.record(changes=changes)
    later = [
        (f"In {wording.counted(end - hours, 'hour')}", _summary(net_changes(foods, end)))
        for end in sorted({each.hours for each in active})
    ]
    if later:
        result.show(Facts("As it wears off", later))
    return result
