"""The Toughness Thresholds calculator."""

from typing import Annotated

from tableside.books.satora.attacks.toughness import (
    HIGHEST_THRESHOLD,
    RULE,
    HitDie,
    Thresholds,
    thresholds,
)
from tableside.core.enums import reads_enums
from tableside.core.wording import counted, listed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Integer
from tableside.forms.result import Result
from tableside.html.figures.lists import Listing

HIT_DICE = {die: die.value for die in HitDie}


@reads_enums
def explain_thresholds(result: Result, hit_die: HitDie, level: int) -> Thresholds:
    """The thresholds, with their working added to `result`."""
    result.step(f"A {hit_die} Class starts at {listed(thresholds(hit_die))}.", rule=RULE)
    found = thresholds(hit_die, level)
    if level > 1:
        result.step(f"Level {level} adds {level - 1} to each: {listed(found)}.")
    return found


def explain_loss(result: Result, limits: Thresholds, damage: int) -> int:
    """The Hit Points lost to `damage`, with the working added to `result`."""
    lost = limits.lost(damage)
    if not lost:
        result.step(f"{damage} damage does not exceed Minor ({limits.minor}): nothing is lost.")
        return lost
    passed = f"{limits._fields[lost - 1].capitalize()} ({limits[lost - 1]})"
    result.step(
        f"{damage} damage exceeds {passed}: lose {counted(lost, 'Hit Point')}.",
        ruling=HIGHEST_THRESHOLD if lost > 1 else None,
    )
    return lost


def damage_bands(limits: Thresholds) -> list[str]:
    """The damage that costs 0, 1, 2 and 3 Hit Points."""
    minor, moderate, major = limits
    return [f"0–{minor}", f"{minor + 1}–{moderate}", f"{moderate + 1}–{major}", f"{major + 1}+"]


@calculator(
    "satora.toughness",
    title="Toughness Thresholds",
    summary="Your three thresholds, and the Hit Points that a hit costs.",
    rule=RULE,
    aliases=("damage thresholds", "minor moderate major"),
)
def toughness(
    hit_die: Annotated[HitDie, Choice("Hit Die", HIT_DICE)] = HitDie.D8,
    level: Annotated[int, Integer("Level", 1, 40)] = 1,
    damage: Annotated[int, Integer("Damage dealt", 0, 10_000)] = 7,
) -> Result:
    result = Result()
    limits = explain_thresholds(result, hit_die, level)
    result.answer("Hit Points lost", "{lost}", lost=explain_loss(result, limits, damage))
    result.answer("Thresholds", "{thresholds}", thresholds=list(limits))
    rows = [(band, lost) for lost, band in enumerate(damage_bands(limits))]
    result.show(Listing("What a hit costs", ("Damage", "Hit Points lost"), rows))
    return result
