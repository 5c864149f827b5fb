"""Healing from Hit Dice."""

from fractions import Fraction
from typing import Annotated

from tableside.books.fifth_edition.calculators.fields import Printing
from tableside.books.fifth_edition.editions import Edition
from tableside.books.fifth_edition.rests import HIT_DIE_FLOOR, hit_die_healing
from tableside.core.wording import number, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Integer
from tableside.forms.result import Result

_DICE = {str(sides): f"d{sides}" for sides in (4, 6, 8, 10, 12, 20)}


@calculator(
    "fifth-edition.short-rest",
    title="Short Rest",
    summary="The Hit Points that your Hit Dice bring back.",
    rule="fifth-edition.short-rest",
)
def short_rest(
    dice: Annotated[int, Integer("Hit Dice spent", 1, 40)] = 1,
    die: Annotated[str, Choice("Hit Die", _DICE)] = "8",
    constitution: Annotated[int, Integer("Constitution modifier", -5, 10)] = 1,
    edition: Printing = Edition.OF_2024,
    roll: Annotated[tuple[int, ...], Faces("What each die shows")] = (),
) -> Result:
    result = Result()
    sides = int(die)
    healing = {face: hit_die_healing(face, constitution, edition) for face in range(1, sides + 1)}
    each = Fraction(sum(healing.values()), sides)
    result.answer("Average healing", "{mean}", mean=dice * each)
    result.step(f"Each d{sides} {signed(constitution)} heals {number(each)} on average.")
    if healing[1] > 1 + constitution:
        ruling = HIT_DIE_FLOOR if edition is Edition.OF_2014 else None
        result.step(f"No die heals less than {healing[1]}.", ruling=ruling)
    if faces := result.faces("roll", roll, (sides,) * dice):
        healed = [healing[face] for face in faces]
        result.answer("You regain", "{healed}", healed=sum(healed))
        result.step(f"With the modifier, your dice heal {' + '.join(map(str, healed))}.")
    return result
