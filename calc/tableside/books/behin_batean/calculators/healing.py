"""The calculator for Healing Surges and being Bloodied."""

from collections.abc import Sequence
from typing import Annotated

from tableside.books.behin_batean.abilities import MOST_LEVELS
from tableside.books.behin_batean.calculators.checks import sum_words
from tableside.books.behin_batean.conditions import is_unconscious
from tableside.books.behin_batean.healing import (
    HALVES,
    QUARTER,
    SURGE_WAKES,
    TWO_SURGES,
    bloodied_at,
    bloodied_speed,
    healed,
    healing_starts_from,
    state,
    surge_takes_check,
    surge_value,
    surges,
)
from tableside.core.dice.d20 import D20Roll
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Faces, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result


def _rolls(values: Values) -> bool:
    return surge_takes_check(in_combat=not values["out_of_combat"], readings=values["reading"])


@calculator(
    "behin-batean.healing",
    title="Healing and Bloodied",
    summary="What a Healing Surge restores, and whether you are Bloodied.",
    rule="behin-batean.healing-surge",
    aliases=("surge value", "am i bloodied", "heal check"),
)
def healing(
    max_hp: Annotated[int, Integer("Maximum HP", 1, 9999)] = 30,
    hp: Annotated[int | None, Integer("Current HP", -9999, 9999)] = None,
    level: Annotated[int, Integer("Level", 1, MOST_LEVELS)] = 1,
    speed: Annotated[int | None, Integer("Speed", 0, 999)] = None,
    out_of_combat: Annotated[bool, Flag("Out of combat")] = False,
    heal: Annotated[int, Integer("Heal score", -99, 999, when=_rolls)] = 0,
    roll: Annotated[tuple[int, ...], Faces("Your d20", limit=1, follows=("hp",), when=_rolls)] = (),
    reading: Annotated[Readings, readings_of(TWO_SURGES, QUARTER, SURGE_WAKES)] = DEFAULT_READINGS,
) -> Result:
    if hp is not None and hp > max_hp:
        raise InputError("hp", f"{hp} is more than your maximum of {max_hp}.")
    result = Result()
    limit = bloodied_at(max_hp)
    result.step(
        f"Half of {max_hp}: you are Bloodied at {limit} or fewer.",
        rule="behin-batean.bloodied",
        ruling=HALVES if max_hp % 2 or (speed or 0) % 2 else None,
    )
    if hp is not None:
        result.answer("You are", "{state}", state=state(hp, max_hp))
        if is_unconscious(hp):
            result.step(
                "Below 1 you roll to wake, and only an ally can spend a surge on you.",
                rule="behin-batean.death-and-dying",
            )
    rolls = surge_takes_check(in_combat=not out_of_combat, readings=reading)
    amount = _heal_check(result, heal, roll) if rolls else _quarter(result, max_hp, reading)
    if hp is None:
        result.answer("Bloodied at", "{bloodied_at} HP", bloodied_at=limit)
    else:
        result.detail("Bloodied at", "{bloodied_at} HP", bloodied_at=limit)
    if hp is not None and amount is not None:
        start, after = healing_starts_from(hp, reading), healed(hp, amount, max_hp, reading)
        capped = ", stopped at your maximum" if after < start + amount else ""
        result.step(
            f"{start} + {amount}{capped}: {after} HP. {state(after, max_hp)}.",
            ruling=SURGE_WAKES if is_unconscious(hp) else None,
        )
        result.detail("After a surge", "{after} HP", after=after)
    result.detail("Surges", "{surges}", surges=surges(level))
    if speed is not None:
        result.detail("Speed if Bloodied", "{slowed}", slowed=bloodied_speed(speed))
    return result


def _quarter(result: Result, maximum: int, readings: Readings) -> int:
    value = surge_value(maximum, readings)
    result.step("This surge needs no roll.", ruling=TWO_SURGES)
    result.step(f"A quarter of {maximum}: {value}.", ruling=QUARTER if maximum % 4 else None)
    result.answer("A surge heals", "{surge} HP", surge=value)
    return value


def _heal_check(result: Result, score: int, roll: Sequence[int]) -> int | None:
    result.step("A surge heals your Heal total.", rule="behin-batean.heal", ruling=TWO_SURGES)
    rolled = result.d20("roll", roll, D20Roll(score))
    if rolled is None:
        result.answer("A surge heals", "d20{heal:+}", heal=score)
        return None
    natural = rolled.natural
    result.step(f"{sum_words(natural, score)}.")
    if natural in (1, 20):
        result.warn(f"A {natural} is a critical: roll a d10, and the GM says what it changes.")
    amount = max(0, rolled.total)
    result.answer("A surge heals", "{surge} HP", surge=amount)
    return amount
