"""The Time Span shift calculator."""

from typing import Annotated

from tableside.books.satora.setup.time_spans import (
    SKIP_REACTION,
    TimeSpan,
    shift_path,
)
from tableside.core.wording import counted
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.result import Result


@calculator(
    "satora.time-span",
    title="Time Span shift",
    summary="What an Act becomes when it is made faster or slower.",
    rule="satora.turn-based-time-spans",
    aliases=("decrease a time span", "increase a time span"),
)
def time_span(
    span: Annotated[
        TimeSpan, Choice("Takes", {span: span.label for span in TimeSpan})
    ] = TimeSpan.ACTION,
    steps: Annotated[int, Integer("Change", -6, 6, help="Below 0 is faster.")] = -1,
    own_turn: Annotated[bool, Flag("On your own Turn", when=lambda v: v["steps"] < 0)] = True,
) -> Result:
    result = Result()
    path = shift_path(span, steps, own_turn=own_turn)
    by_table = shift_path(span, steps, own_turn=False)[-1]
    change = f"{counted(abs(steps), 'Time Span')} {'shorter' if steps < 0 else 'longer'}"
    result.step(f"{change if steps else 'No change'}: {' → '.join(each.label for each in path)}.")
    if path[-1] is not by_table:
        result.step(
            f"Reaction is skipped. Counting it would give {by_table.label}.", ruling=SKIP_REACTION
        )
    if len(path) <= abs(steps):
        result.warn(f"The Turn-Based Time Spans end at {path[-1].label}.")
    result.answer("Now takes", "{span}", span=path[-1].label)
    return result
