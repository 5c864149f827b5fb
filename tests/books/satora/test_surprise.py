"""The Group Hiding DC and who it surprises."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.setup.calculators.group_hiding import group_hiding
from tableside.books.satora.setup.surprise import EVERY_HIDER, ROUND_DOWN
from tableside.core.errors import InputError
from tests.books.satora.readings import under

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


@pytest.mark.parametrize(
    ("reading", "dc", "surprised"), [("", 14, False), ("group-hiding-rounding=up", 15, True)]
)
def test_an_average_of_14_and_a_half(reading, dc, surprised):
    values = under(group_hiding, reading, hiders="14,15", observers=14).values
    assert (values["group_dc"], values["surprised"]) == (dc, [surprised])


@pytest.mark.parametrize(
    ("reading", "surprised"),
    [
        ("everyone", [True, True, False, False]),
        ("spotted-add-nothing", [True, False, False, False]),
        ("unspotted-only", [True, True, True, False]),
    ],
)
def test_whether_spotted_hiders_count(reading, surprised):
    # An observer on 14 spots one: (16 + 18) ÷ 3 is 11, and (16 + 18) ÷ 2 is 17.
    result = under(
        group_hiding, f"every-hider-counts={reading}", hiders="14,16,18", observers="13,14,17,18"
    )
    assert result.values["surprised"] == surprised
