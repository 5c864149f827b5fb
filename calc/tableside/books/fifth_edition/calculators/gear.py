"""Armor Class and Carrying Capacity."""

from typing import Annotated

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.books.fifth_edition.armor import (
    ARMORS,
    SHIELD_BONUS,
    UNARMORED,
    armor_class,
    dexterity_to_ac,
    speed_loss,
)
from tableside.books.fifth_edition.calculators.fields import Strength
from tableside.books.fifth_edition.sizes import (
    DRAGGING_SPEED,
    Size,
    carrying_capacity,
    dragging_capacity,
)
from tableside.core.wording import number, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.result import Result


@calculator(
    "fifth-edition.armor",
    title="Armor Class",
    summary="Your AC in any armor, and what the armor costs you.",
    rule="fifth-edition.armor",
)
def armor(
    armor: Annotated[str | None, Choice("Armor", tuple(ARMORS))] = None,
    dexterity: Annotated[int, Integer("Dexterity score", 1, 30)] = 14,
    strength: Strength = 10,
    shield: Annotated[bool, Flag("Shield")] = False,
) -> Result:
    result = Result()
    worn, modifier = ARMORS[armor] if armor else None, ability_modifier(dexterity)
    result.answer("AC", "{ac}", ac=armor_class(worn, modifier, shield=shield))
    result.step(f"{worn.name} gives {worn.ac}." if worn else f"No armor gives {UNARMORED}.")
    counts = dexterity_to_ac(worn, modifier)
    limited = f", which counts as {signed(counts)} in this armor" if counts != modifier else ""
    result.step(f"Dexterity {dexterity} is {signed(modifier)}{limited}.")
    if shield:
        result.step(f"A Shield adds {SHIELD_BONUS}.", rule="fifth-edition.shield")
    if worn:
        loss = speed_loss(worn, strength)
        result.detail("Speed lost", "{speed_loss} ft", speed_loss=loss)
        result.detail("Disadvantage on Stealth", "{noisy}", noisy=worn.noisy)
        if loss:
            result.step(f"Strength {strength} is under {worn.strength}, so Speed drops by {loss}.")
    return result


@calculator(
    "fifth-edition.carrying",
    title="Carrying Capacity",
    summary="How much you can carry, drag, lift or push.",
    rule="fifth-edition.carrying-capacity",
)
def carrying(
    strength: Strength = 10, size: Annotated[Size, Choice("Size", Size)] = Size.MEDIUM
) -> Result:
    result = Result()
    carry = carrying_capacity(strength, size)
    result.answer("Carry", "{carry} lb", carry=carry)
    result.answer("Drag, lift or push", "{drag} lb", drag=dragging_capacity(strength, size))
    each = number(carrying_capacity(1, size))
    result.step(f"{size.capitalize()}: Strength {strength} × {each} = {number(carry)} lb.")
    result.step(f"You can shift twice that, at a Speed of no more than {DRAGGING_SPEED} feet.")
    return result
