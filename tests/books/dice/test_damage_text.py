"""Typed damage is read by the one grammar, with its types as labels."""

import pytest

from tableside.core.dice.damage import Formula, read_formula, read_parts
from tableside.core.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "1d8+3 slashing + 1d6 fire",
        "1d8[Slashing] + 3 + 1d6[fire]",
        "7 (1d8 + 3) slashing damage plus 3 (1d6) fire damage.",
        "7 (1d8+3) slash. + 3 (1d6) fire",
    ],
)
def test_each_part_has_its_type(text):
    assert read_parts(text) == ((Formula((8,), 3), "slashing"), (Formula((6,)), "fire"))
    assert read_formula(text) == Formula((8, 6), 3)


@pytest.mark.parametrize("text", ["1d8+3 (1d10+3)", "1d8+3 (1d6 fire)", "2(1d8+3)", "3d6!"])
def test_nothing_is_dropped_without_a_word(text):
    with pytest.raises(InputError) as refusal:
        read_parts(text, "extra")
    assert refusal.value.option == "extra"
