"""The sleep calculator."""

from typing import Annotated

from tableside.books.behin_batean.sleep import (
    FIRST_HOUR,
    WAKING_HOURS,
    sleep_healing,
    sleep_penalty,
)
from tableside.core import wording
from tableside.forms.calculator import calculator
from tableside.forms.fields import Integer
from tableside.forms.result import Result


@calculator(
    "behin-batean.sleep",
    title="Sleep",
    summary="The cost of staying up, and the hit points that sleep restores.",
    rule="behin-batean.sleep",
    aliases=("hours awake", "sleep deprivation"),
)
def sleep(
    awake: Annotated[int, Integer("Awake for", 0, 1000, unit="hours")] = 20,
    asleep: Annotated[int, Integer("Then asleep for", 0, 1000, unit="hours")] = 8,
) -> Result:
    result = Result()
    penalty, healed = sleep_penalty(awake), sleep_healing(asleep)
    if penalty:
        past = wording.counted(-penalty, "hour")
        result.step(f"{awake} − {WAKING_HOURS} = {past} too long, at −1 each.", ruling=FIRST_HOUR)
    else:
        result.step(f"Up to {WAKING_HOURS} hours awake cost nothing.")
    result.step(f"{wording.counted(asleep, 'hour')} of sleep at 1 hit point each: {healed}.")
    result.answer("HP and each defense", "{penalty}", penalty=penalty)
    result.answer("Sleep heals", "{healed} HP", healed=healed)
    return result
