"""Damage through defenses to Hit Points, and keeping Concentration."""

from typing import Annotated

from tableside.books.fifth_edition.calculators.fields import Mode, Printing
from tableside.books.fifth_edition.damage import SAVE_THEN_REDUCE, concentration_dc, damage_taken
from tableside.books.fifth_edition.dying import ABSORBED_AT_0, Health, Life, Wound, take_damage
from tableside.books.fifth_edition.editions import Edition
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.wording import counted, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Faces, Flag, Integer
from tableside.forms.result import Result

_MOST = 9999
_POINTS = "Hit Points"


@calculator(
    "fifth-edition.damage",
    title="Damage taken",
    summary="What gets through Resistance and Temporary Hit Points, and whether it kills.",
    rule="fifth-edition.resistance",
)
def damage(
    damage: Annotated[int, Integer("Damage rolled", 0, _MOST)] = 15,
    saved: Annotated[bool, Flag("Saved for half")] = False,
    resistant: Annotated[bool, Flag("Resistance")] = False,
    vulnerable: Annotated[bool, Flag("Vulnerability")] = False,
    immune: Annotated[bool, Flag("Immunity")] = False,
    reduction: Annotated[int, Integer("Flat reduction", 0, _MOST)] = 0,
    hit_points: Annotated[int | None, Integer("Hit Points now", 0, _MOST, section=_POINTS)] = None,
    maximum: Annotated[int | None, Integer("Maximum", 1, _MOST, section=_POINTS)] = None,
    temporary: Annotated[int, Integer("Temporary", 0, _MOST, section=_POINTS)] = 0,
    critical: Annotated[
        bool, Flag("From a Critical Hit", help="Matters at 0 Hit Points.", section=_POINTS)
    ] = False,
) -> Result:
    if hit_points and maximum and hit_points > maximum:
        raise InputError("hit_points", f"{hit_points} is above the maximum of {maximum}.")
    result = Result()
    dealt = damage_taken(
        damage,
        saved_for_half=saved,
        reduction=reduction,
        immune=immune,
        resistant=resistant,
        vulnerable=vulnerable,
    )
    result.answer("Damage taken", "{taken}", taken=dealt.taken)
    result.step(f"The damage rolled is {damage}.")
    if immune:
        result.step("Immunity stops all of it.", rule="fifth-edition.immunity")
        return result
    if saved:
        result.step(f"The save halves it to {dealt.after_save}.")
    if reduction:
        ruling = SAVE_THEN_REDUCE if saved else None
        result.step(f"Taking off {reduction} leaves {dealt.after_reduction}.", ruling=ruling)
    if resistant:
        result.step(f"Resistance halves it to {dealt.after_resistance}, rounding down.")
    if vulnerable:
        result.step(f"Vulnerability doubles it to {dealt.taken}.")

    # A number that was left blank must not decide anything, so it is put out of damage's reach.
    unknown = 2 * _MOST + 1
    now = hit_points if hit_points is not None else maximum or unknown
    health = Health(now, maximum or unknown, temporary, Life.UP if now else Life.DYING)
    wound = take_damage(health, dealt.taken, critical=critical)
    if temporary:
        result.detail("Soaked up", "{absorbed}", absorbed=wound.absorbed)
        result.step(
            f"Temporary Hit Points soak up {wound.absorbed}, leaving {wound.health.temporary}.",
            rule="fifth-edition.temporary-hit-points",
            ruling=None if now else ABSORBED_AT_0,
        )
    if now != unknown:
        _explain_wound(result, now, wound, maximum)
    return result


def _explain_wound(result: Result, before: int, wound: Wound, maximum: int | None) -> None:
    result.answer("Hit Points left", "{hit_points}", hit_points=wound.health.hit_points)
    result.record(left_over=wound.left_over)
    result.step(f"{before} − {wound.lost} = {wound.health.hit_points} Hit Points.")
    if wound.health.hit_points:
        return
    result.answer("A character is", "{state}", state=wound.health.life.capitalize())
    if wound.left_over:
        verdict = (
            f"That kills if the Hit Point maximum is {wound.left_over} or less."
            if maximum is None
            else f"That {'reaches' if wound.outright else 'is under'} the maximum of {maximum}."
        )
        result.step(
            f"{wound.left_over} is left over. {verdict}", rule="fifth-edition.instant-death"
        )
    if wound.failures:
        result.detail("Death saves failed", "{failures}", failures=wound.failures)
        result.step(
            f"Damage at 0 Hit Points adds {counted(wound.failures, 'failure')}.",
            rule="fifth-edition.death-saving-throw",
        )


@calculator(
    "fifth-edition.concentration",
    title="Concentration",
    summary="The DC after damage, and the chance to keep the spell.",
    rule="fifth-edition.concentration",
)
def concentration(
    damage: Annotated[int, Integer("Damage taken", 0, _MOST)] = 13,
    bonus: Annotated[int, Integer("Constitution save", -20, 40)] = 2,
    mode: Mode = RollMode.NORMAL,
    edition: Printing = Edition.OF_2024,
    roll: Annotated[tuple[int, ...], Faces("Your d20")] = (),
) -> Result:
    result = Result()
    dc, save = concentration_dc(damage, edition), D20Roll(bonus, mode)
    result.answer("DC", "{dc}", dc=dc)
    result.answer("Keeps the spell", "{keeps:%}", keeps=1 if dc is None else save.chance(dc))
    outcome = result.d20("roll", roll, save)
    if dc is None:
        result.step("With no damage there is no save.")
        return result
    limit = "at least 10 and at most 30" if edition is Edition.OF_2024 else "at least 10"
    result.step(f"Half of {damage} is {damage // 2}. The DC is {limit}, so it is {dc}.")
    result.step(f"d20 {signed(bonus)} reaches {dc} on {percent(save.chance(dc))} of rolls.")
    if outcome:
        verdict = "Kept" if outcome.total >= dc else "Lost"
        result.answer("Your roll", "{total}: {verdict}", total=outcome.total, verdict=verdict)
    return result
