"""The calculator for damage through armor."""

from typing import Annotated

from tableside.books.pen_and_dagger.armor import REDUCTION, armor_applies
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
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
) -> Result:
    result = Result()
    applies = armor_applies(success, physical=not other_damage, critical_hit=critical_hit)
    stopped = min(damage, reduction) if applies else 0
    defended = success.reaches(SuccessLevel.LIMITED)
    if applies:
        result.step(f"Your defense was limited or better: {damage} − {stopped} for armor.")
    elif other_damage:
        result.step("Armor stops only bludgeoning, piercing and slashing damage.")
    elif critical_hit:
        result.step("Armor does not soften a critical hit.", ruling=REDUCTION if defended else None)
    else:
        result.step("Armor needs a limited or better defense.", ruling=REDUCTION)
    result.answer("You take", "{taken}", taken=damage - stopped)
    result.answer("Armor stops", "{stopped}", stopped=stopped)
    return result
