"""Falling, and holding your breath."""

from typing import Annotated

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.books.fifth_edition.calculators.fields import Printing
from tableside.books.fifth_edition.damage import damage_taken
from tableside.books.fifth_edition.editions import Edition
from tableside.books.fifth_edition.hazards import (
    DIVE_DC,
    FALL_DIE,
    FEET_PER_DIE,
    MOST_FALL_DICE,
    breath_minutes,
    fall_dice,
    rounds_without_air,
)
from tableside.core.wording import counted, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Faces, Flag, Integer
from tableside.forms.result import Result
from tableside.html.figures.buttons import DamageToCard


@calculator(
    "fifth-edition.fall",
    title="Falling",
    summary="The damage from a fall of any height.",
    rule="fifth-edition.falling",
)
def fall(
    feet: Annotated[int, Integer("Height", 0, 100_000, unit="ft", step=10)] = 30,
    dived: Annotated[
        bool, Flag("Dived into liquid", help=f"2024: a Reaction and a DC {DIVE_DC} check.")
    ] = False,
    roll: Annotated[tuple[int, ...], Faces("Damage dice")] = (),
) -> Result:
    result = Result()
    dice = fall_dice(feet)
    template = "{dice}d{die}" + (" ÷ 2" if dived else "") if dice else "None"
    result.answer("Damage", template, dice=dice, die=FALL_DIE)
    result.step(
        f"One die for each full {FEET_PER_DIE} feet, up to {MOST_FALL_DICE}: {feet} feet give "
        f"{counted(dice, 'die', 'dice')}."
    )
    if dice:
        result.step("You land Prone if you take any damage.", rule="fifth-edition.prone")
    if (rolled := result.total("roll", roll, (FALL_DIE,) * dice)) is not None:
        taken = damage_taken(rolled, saved_for_half=dived).taken
        result.answer("You take", "{taken}", taken=taken)
        result.step(f"The dice total {rolled}{f', halved to {taken}' if dived else ''}.")
        if taken:
            result.show(DamageToCard(taken, "bludgeoning", "prone"))
    return result


@calculator(
    "fifth-edition.breath",
    title="Holding your breath",
    summary="How long you last without air.",
    rule="fifth-edition.suffocation",
)
def breath(
    constitution: Annotated[int, Integer("Constitution score", 1, 30)] = 12,
    edition: Printing = Edition.OF_2024,
    exhaustion: Annotated[
        int, Integer("Exhaustion", 0, 5, when=lambda values: values["edition"] == Edition.OF_2024)
    ] = 0,
) -> Result:
    result = Result()
    modifier = ability_modifier(constitution)
    rounds = rounds_without_air(modifier, edition, exhaustion)
    result.answer("Breath lasts", "{minutes:minute}", minutes=breath_minutes(modifier))
    result.step(
        f"Constitution {constitution} is {signed(modifier)}. Your breath lasts 1 minute more than "
        "that, and at least 30 seconds."
    )
    if edition is Edition.OF_2014:
        result.answer("Then 0 Hit Points after", "{rounds:round}", rounds=rounds)
        result.step("You then last as many rounds as the modifier, and at least 1.")
    else:
        result.answer("Then dead after", "{rounds:round}", rounds=rounds)
        result.step(
            f"Each turn then adds a level to your Exhaustion of {exhaustion}, and level 6 kills.",
            rule="fifth-edition.exhaustion",
        )
    return result
