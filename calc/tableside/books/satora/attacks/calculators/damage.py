"""The damage calculator."""

from fractions import Fraction
from typing import Annotated

import icepool

from tableside.books.satora.attacks.calculators.damage_working import explain_roll, read_dealt
from tableside.books.satora.attacks.calculators.toughness import (
    HIT_DICE,
    damage_bands,
    explain_loss,
    explain_thresholds,
)
from tableside.books.satora.attacks.damage_roll import CRITICAL_POOL, Critical, DamageRoll
from tableside.books.satora.attacks.toughness import HitDie, Thresholds, hit_points_lost
from tableside.core.dice.damage import read_formula
from tableside.core.dice.odds import RollMode, at_least, chances
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.tables import Cells, table
from tableside.core.wording import number, percent
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Text
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.charts import Distribution
from tableside.html.figures.lists import Listing

_CRITICALS = {
    Critical.NO: "No",
    Critical.DOUBLE: "Double dice",
    Critical.PLUS_MAXIMUM: "Roll + maximum",
    Critical.MAXIMUM: "Double maximum",
}
_TARGET = "Target, halving and Toughness"


@table("satora.damage-advantage")
def advantage_table() -> Cells:
    yield "Dice", "Plain", "Advantage", "Disadvantage"
    for count in (3, 4, 5, 6, 8):
        dice = read_formula(f"{count}d6")
        yield dice, *(f"{float(DamageRoll(dice, mode).die().mean()):.1f}" for mode in RollMode)


@calculator(
    "satora.damage",
    title="Damage",
    summary="Roll or chart damage, with criticals, Advantage and Toughness Thresholds.",
    rule="satora.damage-rolls",
    aliases=("average damage", "crit damage calculator", "roll damage"),
)
def damage(
    damage: Annotated[str, Text("Damage", placeholder="2d6+3")] = "2d6+3",
    mode: Annotated[RollMode, Choice("Roll with", RollMode)] = RollMode.NORMAL,
    critical: Annotated[Critical, Choice("Critical Hit", _CRITICALS)] = Critical.NO,
    rolled: Annotated[
        tuple[int, ...],
        Faces("Dice showed", help="Each die, then any rerolls; or the dice's total."),
    ] = (),
    hit_points: Annotated[
        int | None, Integer("Hit Points left", 1, 10_000, section=_TARGET)
    ] = None,
    halved: Annotated[bool, Flag("Half damage", section=_TARGET)] = False,
    hit_die: Annotated[
        HitDie | None, Choice("Toughness Hit Die", HIT_DICE, blank="Not used", section=_TARGET)
    ] = None,
    level: Annotated[
        int,
        Integer("Target's Level", 1, 40, section=_TARGET, when=lambda v: v["hit_die"] is not None),
    ] = 1,
    reading: Annotated[Readings, readings_of(CRITICAL_POOL)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    roll = DamageRoll(read_formula(damage), mode, critical, halved, readings=reading)
    die = roll.die()
    low, high = die.min_outcome(), die.max_outcome()
    explain_roll(result, roll)
    result.step(f"That deals {low} to {high}, {number(die.mean())} on average.")
    dealt = read_dealt(result, "rolled", rolled, roll)

    if dealt is None:
        result.answer("Roll", "{formula}", formula=str(roll.formula))
    else:
        result.answer("Damage", "{dealt}", dealt=dealt)
        result.detail("Roll", "{formula}", formula=str(roll.formula))
    result.answer("Average", "{mean}", mean=die.mean())
    result.detail("Range", "{min}–{max}", min=low, max=high)

    lost, drops_from = die, hit_points
    if hit_die:
        limits = explain_thresholds(result, hit_die, level)
        lost = _show_toughness(result, die, limits, dealt)
        drops_from = limits[hit_points - 1] + 1 if hit_points and hit_points <= 3 else None
    if hit_points:
        result.detail("Drops to 0", "{drop:%}", drop=at_least(lost, hit_points))
    if low < high:
        result.show(Distribution("Chance of each total", chances(die), drops_from))
    return result


def _show_toughness(
    result: Result, die: icepool.Die[int], limits: Thresholds, dealt: int | None
) -> icepool.Die[int]:
    lost = hit_points_lost(die, limits)
    if dealt is None:
        result.answer("Average HP lost", "{mean_lost}", mean_lost=lost.mean())
    else:
        result.answer("HP lost", "{lost}", lost=explain_loss(result, limits, dealt))
    result.record(thresholds=list(limits))
    rows = [
        (band, points, percent(Fraction(lost.quantity(points), lost.denominator())))
        for points, band in enumerate(damage_bands(limits))
    ]
    result.show(Listing("Against Toughness Thresholds", ("Damage", "HP lost", "Chance"), rows))
    return lost
