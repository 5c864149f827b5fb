"""The Group Hiding DC and who it surprises."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.setup.calculators.group_hiding import (
    EVERY_HIDER,
    ROUND_DOWN,
    group_hiding,
)
from tableside.core.errors import InputError

scores = st.lists(st.integers(-5, 40), min_size=1, max_size=30).map(tuple)


def test_a_lower_passive_score_is_surprised_and_a_tie_is_not():
    result = group_hiding.run({"hiders": ["14, 16 18"], "observers": ["13,15,16,17"]})
    assert result.values["group_dc"] == 16
    assert result.values["surprised"] == [True, True, False, False]


def test_rounding_is_cited_only_where_it_changes_who_is_surprised():
    decisive = group_hiding((14, 15), (14,))
    assert (decisive.values["group_dc"], decisive.values["surprised"]) == (14, [False])
    assert ROUND_DOWN in decisive.rulings
    assert ROUND_DOWN not in group_hiding((14, 15), (13, 15)).rulings


def test_spotting_one_hider_does_not_prevent_surprise():
    result = group_hiding((5, 20, 20), (12,))
    assert result.figures[0].rows == [(1, 12, "Yes: below 15", "DC 5")]
    assert EVERY_HIDER in result.rulings


def test_hiders_are_needed_but_observers_are_not():
    assert group_hiding((12,), ()).values["surprised"] == []
    with pytest.raises(InputError, match="at least one"):
        group_hiding((), (12,))


def test_roll_adds_each_modifier_to_a_d20():
    roll, random = group_hiding(modifiers=(-1, 7)).rolls["hiders"], Random(1)
    clumsy, nimble = zip(*(roll(random) for _ in range(300)), strict=True)
    assert (set(clumsy), set(nimble)) == (set(range(20)), set(range(8, 28)))


@settings(derandomize=True)
@given(scores, scores)
def test_surprise_needs_an_average_a_whole_point_above_the_observer(hiders, observers):
    expected = [sum(hiders) >= (passive + 1) * len(hiders) for passive in observers]
    assert group_hiding(hiders, observers).values["surprised"] == expected
