"""The seven Turn-Based Time Spans, and moving between them."""

from enum import StrEnum

from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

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
