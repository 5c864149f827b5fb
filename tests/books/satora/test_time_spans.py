"""Shifting an Act along the Time Spans."""

import pytest

from tableside.books.satora.setup.calculators.time_spans import time_span
from tableside.books.satora.setup.time_spans import SKIP_REACTION, TimeSpan


@pytest.mark.parametrize(
    ("span", "steps", "own_turn", "becomes", "rulings"),
    [
        (TimeSpan.ACTION, -1, True, "Bonus Action", [SKIP_REACTION]),
        (TimeSpan.ACTION, -1, False, "Reaction", []),
        (TimeSpan.REACTION, -1, True, "Bonus Action", []),
        (TimeSpan.ACTION, 2, True, "1 Round", []),
        (TimeSpan.ACTION, 0, True, "Action", []),
    ],
)
def test_shifts(span, steps, own_turn, becomes, rulings):
    result = time_span(span, steps, own_turn)
    assert (result.values["span"], result.rulings, result.warnings) == (becomes, rulings, [])


def test_a_shift_past_the_table_stops_and_warns():
    result = time_span(TimeSpan.INTERACTION, -2)
    assert result.values["span"] == "Instantaneously"
    assert result.warnings
