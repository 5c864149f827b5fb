import pytest

from tableside.books.house.calculators.surprise import surprise
from tableside.core.errors import InputError


def test_noticing_the_worst_hider_is_enough_and_ties_notice():
    assert surprise((14, 16, 30), (13, 14, 15)).values["surprised"] == [True, False, False]


def test_nobody_is_surprised_by_a_side_that_can_be_seen():
    assert surprise((), (1,)).values["surprised"] == [False]
    assert surprise((25,), (1,), in_the_open=True).values["surprised"] == [False]


def test_an_ambush_needs_someone_to_ambush():
    with pytest.raises(InputError) as refusal:
        surprise((14,), ())
    assert refusal.value.option == "observers"
