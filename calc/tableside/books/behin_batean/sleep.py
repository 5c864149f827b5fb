"""What sleep heals, and what going without it costs."""

from typing import Annotated

from tableside.core import wording
from tableside.core.rulings import Ruling
from tableside.forms.calculator import calculator
from tableside.forms.fields import Integer
from tableside.forms.result import Result

WAKING_HOURS = 16

FIRST_HOUR = Ruling(
    "behin-batean.sleep-loss",
    title="The first loss comes at 17 hours",
    rule="behin-batean.sleep",
    book_says="It is unclear on when the first point goes, and silent on when defenses recover.",
    we_rule="Count each full hour past the sixteenth. The GM decides how much sleep restores "
    "your defenses.",
)


def sleep_penalty(hours_awake: int) -> int:
    """To hit points and to each defense; zero or negative."""
    return -max(0, hours_awake - WAKING_HOURS)


def sleep_healing(hours_asleep: int) -> int:
    return hours_asleep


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
