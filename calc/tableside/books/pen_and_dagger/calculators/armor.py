"""The calculator for damage through armor."""

from typing import Annotated

from tableside.books.pen_and_dagger.armor import REDUCTION, Blow
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.readings import readings_of
from tableside.forms.result import Result


@calculator(
    "pen-and-dagger.armor",
    title="Damage through armor",
    summary="Whether armor softens a hit, and what gets through.",
    rule="pen-and-dagger.armor",
    aliases=("damage reduction", "soak"),
)
def damage_through_armor(
    damage: Annotated[int, Integer("Damage", 0, 9999)] = 8,
    reduction: Annotated[int, Integer("Armor stops", 0, 999, help="From your rulebook.")] = 2,
    success: Annotated[SuccessLevel, Choice("Your defense", SuccessLevel)] = SuccessLevel.LIMITED,
    critical_hit: Annotated[bool, Flag("Critical hit")] = False,
    other_damage: Annotated[bool, Flag("Not bludgeoning, piercing or slashing")] = False,
    reading: Annotated[Readings, readings_of(REDUCTION)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    blow = Blow(damage, reduction, success, not other_damage, critical_hit)
    explain_blow(result, blow, reading)
    taken = blow.taken(reading)
    result.answer("You take", "{taken}", taken=taken)
    result.answer("Armor stops", "{stopped}", stopped=damage - taken)
    return result


def explain_blow(result: Result, blow: Blow, readings: Readings) -> None:
    """Add the working for what armor does to `blow`."""
    if not blow.physical:
        result.step("Armor stops only bludgeoning, piercing and slashing damage.")
        return
    defended, taken = blow.defense.reaches(SuccessLevel.LIMITED), blow.taken(readings)
    case = f"{'A critical' if blow.critical_hit else 'An ordinary'} hit on a "
    case += "limited or better defense" if defended else "failed defense"
    effect = f"{blow.damage} − {blow.damage - taken} for armor = {taken}"
    # Every reading agrees when both of the book's conditions hold, or neither.
    result.step(
        f"{case}: {effect if blow.meets_armor(readings) else 'armor does not help'}.",
        rule="pen-and-dagger.armor",
        ruling=REDUCTION if defended == blow.critical_hit else None,
    )
