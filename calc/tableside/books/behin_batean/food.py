"""What food, drink and drugs do, and for how long."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from tableside.books.behin_batean.scores import Ability, Score, Stat
from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choices, Integer
from tableside.forms.result import Result
from tableside.html.figures.lists import Facts

STACKING = Ruling(
    "behin-batean.food-stacking",
    title="Different foods stack, second helpings do not",
    rule="behin-batean.food-and-drink",
    book_says="Nothing on mixing foods. It lists dairy under both meat and drinks.",
    we_rule="Add up the effects of different items. Each counts once, dairy included.",
)
MAXIMUM = Ruling(
    "behin-batean.food-hit-points",
    title="Food changes your maximum hit points",
    rule="behin-batean.food-and-drink",
    book_says="Some items add or remove hit points for a set time.",
    we_rule="Your maximum changes while the effect lasts. Where an item has two effects and one "
    "duration, both last that long.",
)


class Health(Score):
    HIT_POINTS = "hit-points"

    @property
    def label(self) -> str:
        return "HP"


@reads_enums
@dataclass(frozen=True)
class Effect:
    score: Score
    change: int
    hours: int = 24

    def __str__(self) -> str:
        lasting = wording.counted(self.hours, "hour")
        return f"{wording.signed(self.change)} {self.score.label} for {lasting}"


_HP = Health.HIT_POINTS

FOODS = {
    "dairy": (Effect(Stat.WILL, 1),),
    "beef": (Effect(Ability.STRENGTH, 1), Effect(_HP, -1)),
    "mutton": (Effect(Ability.STRENGTH, 1),),
    "poultry": (Effect(Stat.FORTITUDE, 1),),
    "pork": (Effect(Stat.WILL, 1), Effect(_HP, -1)),
    "seafood": (Effect(Stat.WILL, 1),),
    "fruit": (Effect(Stat.REFLEX, 1, hours=1),),
    "vegetables": (Effect(_HP, 1),),
    "chocolate": (Effect(Stat.WILL, 1, hours=1), Effect(_HP, -1)),
    "grains": (Effect(Stat.FORTITUDE, 1),),
    "sugar": (Effect(Stat.SPEED, 1, hours=1), Effect(_HP, -1, hours=1)),
    "nuts": (Effect(Stat.WILL, 1),),
    "wine": (Effect(Stat.WILL, 1, hours=1),),
    "hot-chocolate": (Effect(Stat.WILL, 1, hours=1), Effect(_HP, -1)),
    "coffee": (Effect(Stat.INITIATIVE, 2),),
    "tea": (Effect(Stat.INITIATIVE, 1),),
    "hashish": (Effect(Stat.WILL, 1), Effect(Stat.INITIATIVE, -1)),
    "tobacco": (Effect(Stat.WILL, 2), Effect(_HP, -2)),
    "opium": (Effect(Stat.WILL, 3), Effect(_HP, -3)),
}


def active_effects(foods: Iterable[str], hours_since: int = 0) -> list[Effect]:
    return [
        each for food in dict.fromkeys(foods) for each in FOODS[food] if hours_since < each.hours
    ]


def net_changes(foods: Iterable[str], hours_since: int = 0) -> dict[Score, int]:
    """What a meal still does to each score, leaving out those that come to nothing."""
    totals: dict[Score, int] = {}
    for effect in active_effects(foods, hours_since):
        totals[effect.score] = totals.get(effect.score, 0) + effect.change
    return {score: change for score, change in totals.items() if change}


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
