"""The Temporary Hit Points of the Raise Guard Action."""

from fractions import Fraction
from typing import Annotated

from tableside.books.satora.acting.actions import guard_points
from tableside.books.satora.acting.rulings import NO_NEGATIVE_GUARD
from tableside.books.satora.attacks.calculators.toughness import HIT_DICE
from tableside.books.satora.attacks.toughness import HitDie
from tableside.core.wording import signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Integer
from tableside.forms.result import Result


@calculator(
    "satora.raise-guard",
    title="Raise Guard",
    summary="The Temporary Hit Points that you have after raising your guard.",
    rule="satora.raise-guard",
    aliases=("roll temporary hit points",),
)
def raise_guard(
    hit_die: Annotated[HitDie, Choice("Hit Die", HIT_DICE)] = HitDie.D8,
    constitution: Annotated[int, Integer("Con modifier", -10, 20)] = 2,
    existing: Annotated[int, Integer("Temporary HP now", 0, 1000)] = 0,
    rolled: Annotated[tuple[int, ...], Faces("Hit Die showed")] = (),
) -> Result:
    result = Result()
    faces = result.faces("rolled", rolled, (hit_die.sides,))
    lowest = faces[0] if faces else 1
    result.step(f"Gain {lowest if faces else f'1{hit_die}'} {signed(constitution)}.")
    if lowest + constitution < 0:
        result.step("A total below 0 counts as 0.", ruling=NO_NEGATIVE_GUARD)
    if existing:
        result.step(f"Add that to the {existing} you already have.")
    if faces:
        total = guard_points(faces[0], constitution, existing)
        result.answer("Temporary HP", "{temporary}", temporary=total)
        return result
    totals = [guard_points(face, constitution, existing) for face in range(1, hit_die.sides + 1)]
    result.answer("Temporary HP", "{min}–{max}", min=totals[0], max=totals[-1])
    result.answer("Average", "{mean}", mean=Fraction(sum(totals), len(totals)))
    return result
