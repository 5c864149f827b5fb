import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.books.blocks.attacks import Attack
from tableside.books.blocks.calculators.attack import attack, save


def test_a_tie_hits():
    assert [attack(modifier=2, roll=(n,)).values["hit"] for n in (8, 9)] == [False, True]


@pytest.mark.parametrize(
    ("kind", "distance", "to_hit"),
    [(Attack.RANGED, 3, -3), (Attack.RANGED, 4, 0), (Attack.MELEE, 1, 0), (Attack.GRAPPLE, 1, 0)],
)
def test_close_range_hinders_only_ranged_attacks(kind, distance, to_hit):
    assert attack(kind, distance=distance).values["to_hit"] == to_hit


def test_bracing_raises_ac_and_softens_the_hit():
    values = attack(braced=True, damage=6).values
    assert (values["ac"], values["damage"]) == (12, 5)
    assert attack(braced=True, damage=0).values["damage"] == 0


def test_a_miss_deals_nothing():
    assert attack(braced=True, roll=(11,), damage=6).values["damage"] == 0


def test_no_face_hits_or_misses_by_itself():
    assert attack(ac=21, roll=(20,)).values["hit"] is False
    assert attack(modifier=10, roll=(1,)).values["hit"] is True


@given(st.integers(-10, 20), st.integers(1, 40))
def test_the_odds_count_the_faces_that_reach_the_number(modifier, target):
    expected = sum(face + modifier >= target for face in range(1, 21)) / 20
    assert save(modifier, target).values["chance"] == expected
    assert attack(modifier=modifier, ac=target).values["chance"] == expected


def test_meeting_the_dc_saves():
    assert [save(-1, 12, (n,)).values["saved"] for n in (12, 13)] == [False, True]
