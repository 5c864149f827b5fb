"""What food, drink and drugs do, and for how long."""

from collections.abc import Iterable
from dataclasses import dataclass

from tableside.books.behin_batean.scores import Ability, Score, Stat
from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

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
