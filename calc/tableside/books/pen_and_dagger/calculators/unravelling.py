"""The calculators for Dispel Magic and Manipulate Magic."""

from typing import Annotated

from tableside.books.pen_and_dagger.calculators.success import Success
from tableside.books.pen_and_dagger.success import UNLISTED, SuccessLevel
from tableside.books.pen_and_dagger.unravelling import (
    PRICE,
    RETRIES,
    price_to_end,
    price_to_keep,
    reach,
)
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Integer
from tableside.forms.readings import readings_of
from tableside.forms.result import Result

HighestSpell = Annotated[int, Integer("Highest level you cast", 0, 30)]
EffectLevel = Annotated[int, Integer("Level of the effect", 0, 30)]
Permanent = Annotated[bool, Flag("Permanent effect")]


@calculator(
    "pen-and-dagger.dispel",
    title="Dispel Magic result",
    summary="Whether your success suppresses or ends an effect.",
    rule="pen-and-dagger.dispel-magic",
    aliases=("dispel level", "counter an effect"),
)
def dispel(
    success: Success = SuccessLevel.NORMAL,
    permanent: Permanent = False,
    highest_spell: HighestSpell = 3,
    effect_level: EffectLevel = 3,
    reading: Annotated[Readings, readings_of(PRICE)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    if success is SuccessLevel.CRITICAL_FAILURE:
        result.step("You cannot dispel again today, or else the magic may lash out at you.")
        result.answer("Result", "{outcome}", outcome="Backfires")
    elif _takes_hold(result, success, highest_spell, effect_level, "Suppressed", "action"):
        result.step("The effect is suppressed for as long as you concentrate on it.")
        if permanent and success is not SuccessLevel.TWENTY:
            result.step("Only a 20 lets you end a permanent effect.")
            can_end = False
        else:
            price = price_to_end(highest_spell, effect_level, success, reading)
            can_end = _can_pay(result, "end it", price, highest_spell, effect_level)
        result.detail("Can be ended", "{can_end}", can_end=can_end)
    return result


@calculator(
    "pen-and-dagger.manipulate",
    title="Manipulate Magic result",
    summary="Whether your success takes over an effect, and for how long.",
    rule="pen-and-dagger.manipulate-magic",
    aliases=("manipulate level", "take over an effect"),
)
def manipulate(
    success: Success = SuccessLevel.NORMAL,
    permanent: Permanent = False,
    highest_spell: HighestSpell = 3,
    effect_level: EffectLevel = 3,
    reading: Annotated[Readings, readings_of(PRICE)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    if _takes_hold(result, success, highest_spell, effect_level, "Controlled", "full-round action"):
        result.step("You control it as its caster would, for as long as you concentrate.")
        if success is SuccessLevel.TWENTY:
            result.step("On a 20 you need no concentration while within 30 feet of it.")
        if permanent:
            result.step("You cannot buy lasting control of a permanent effect.")
        price = price_to_keep(highest_spell, effect_level, reading)
        can_keep = not permanent and _can_pay(result, "keep it", price, highest_spell, effect_level)
        result.step("A caster who is aware of your attempt may try to resist it.")
        result.detail("Can be kept", "{can_keep}", can_keep=can_keep)
    return result


def _can_pay(result: Result, aim: str, price: int, highest: int, effect_level: int) -> bool:
    """Name the price of a lasting result, and return whether the hero has spells that high."""
    affordable = price <= highest
    level = f"level {price} or higher" if price else "any level"
    short = "" if affordable else f", but yours stop at level {highest}"
    result.step(
        f"To {aim} for good takes a spell or spell point of {level}{short}.",
        ruling=PRICE if price != effect_level or not affordable else None,
    )
    return affordable


def _takes_hold(
    result: Result, success: SuccessLevel, highest: int, effect_level: int, won: str, action: str
) -> bool:
    """Answer with the outcome, and return whether the effect is in the hero's grip."""
    if success is SuccessLevel.LIMITED:
        result.step(f"You may try again with another {action}.", ruling=RETRIES)
        result.answer("Result", "{outcome}", outcome="Try again")
        return False
    if not success.reaches(SuccessLevel.NORMAL):
        result.step(f"No result is listed for a {success.label.lower()}.", ruling=UNLISTED)
        result.answer("Result", "{outcome}", outcome="Not stated")
        return False
    limit = reach(highest, success)
    held = limit is None or effect_level <= limit
    result.answer("Result", "{outcome}", outcome=won if held else "Too strong")
    if limit is None:
        result.step("A 20 affects an effect of any level.")
        result.answer("Reaches", "Any level", reach=None)
    else:
        result.step(
            f"A {success} success reaches level {highest} + {success.height} = {limit}. "
            f"The effect is level {effect_level}."
        )
        result.answer("Reaches", "Level {reach}", reach=limit)
    return held
