from collections import Counter
from fractions import Fraction
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from tableside.core import wording
from tableside.core.dice import odds
from tableside.core.dice.odds import RollMode


@given(count=st.integers(0, 4), sides=st.integers(1, 8))
def test_sums_match_enumeration(count, sides):
    expected = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    assert dict(odds.total(count, sides).items()) == expected


def test_a_twenty_with_advantage_matches_the_published_figure():
    assert odds.at_least(odds.d20(RollMode.ADVANTAGE), 20) == Fraction(39, 400)


def test_only_the_certain_reads_as_certain():
    shown = [wording.percent(chance) for chance in (0, 1e-9, 0.125, 1 - 1e-9, 1)]
    assert shown == ["0%", "<0.1%", "12.5%", ">99.9%", "100%"]
