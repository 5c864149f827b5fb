"""The seven Turn-Based Time Spans, and moving between them."""

from enum import StrEnum
from typing import Annotated

from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.core.wording import counted
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.result import Result

SKIP_REACTION = Ruling(
    "satora.skip-reaction",
    title="A faster Action is a Bonus Action",
    rule="satora.turn-based-time-spans",
    book_says=(
        "The table puts Reaction just below Action, yet the examples under Alternative Acts "
        "turn an Action into a Bonus Action in one step."
    ),
    we_rule="Skip Reaction when you shorten something that is done on your own Turn.",
)


class TimeSpan(StrEnum):
    """From shortest to longest."""

    INSTANTANEOUSLY = "instantaneously"
    INTERACTION = "interaction"
    BONUS_ACTION = "bonus-action"
    REACTION = "reaction"
    ACTION = "action"
    TURN = "turn"
    ROUND = "round"

    @property
    def label(self) -> str:
        name = self.replace("-", " ").title()
        return f"1 {name}" if self in (TimeSpan.TURN, TimeSpan.ROUND) else name


@reads_enums
def shift_path(span: TimeSpan, steps: int, *, own_turn: bool = True) -> list[TimeSpan]:
    """`span`, then each that a shift passes through. Negative `steps` shorten it.

    The path stops at either end of the table.
    """
    order = list(TimeSpan)[:: -1 if steps < 0 else 1]
    ahead = order[order.index(span) + 1 :]
    if own_turn and steps < 0 and TimeSpan.REACTION in ahead:
        ahead.remove(TimeSpan.REACTION)
    return [span, *ahead[: abs(steps)]]


@table("satora.time-spans")
def time_span_table() -> Cells:
    yield "Time Span", "Turn Act"
    yield from enumerate((span.label for span in TimeSpan), 1)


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
