import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.satora.attacks import maneuver_rulings as rulings
from tableside.books.satora.attacks.calculators.maneuver import maneuver
from tableside.books.satora.attacks.maneuvers import Maneuver
from tableside.books.satora.setup.size import Size
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tests.books.satora.readings import under

THROW = Maneuver.THROW


@pytest.mark.parametrize(("strength", "paces"), [(8, 1), (14, 1), (15, 2), (20, 3)])
def test_shove_distance(strength, paces):
    assert maneuver(Maneuver.SHOVE, strength=strength).values["paces"] == paces


@pytest.mark.parametrize(("strength", "paces"), [(3, 1), (9, 1), (11, 1), (12, 2), (20, 6)])
def test_throw_distance(strength, paces):
    assert maneuver(THROW, strength=strength).values["paces"] == paces


def test_a_target_that_ties_resists():
    assert not maneuver(passive=15, resist=2, rolled=(13,)).values["works"]
    assert maneuver(passive=15, resist=2, rolled=(12,)).values["works"]


def test_only_four_maneuvers_fail_against_two_sizes_larger():
    stopped = {m for m in Maneuver if not maneuver(m, target_size=Size.HUGE).values["chance"]}
    assert stopped == {"grapple", "seize", "shove", "trip"}
    assert all(maneuver(m, target_size=Size.LARGE).values["chance"] for m in Maneuver)


@pytest.mark.parametrize(
    ("target", "mode", "chance"),
    [
        (Size.MEDIUM, RollMode.NORMAL, 0.6),
        (Size.LARGE, RollMode.NORMAL, 0.6**2),
        (Size.SMALL, RollMode.NORMAL, 1 - 0.4**2),
        (Size.LARGE, RollMode.DISADVANTAGE, 0.6),
        (Size.LARGE, RollMode.ADVANTAGE, 0.6**2),
    ],
)
def test_size_changes_the_roll_against_a_throw(target, mode, chance):
    values = maneuver(THROW, passive=15, resist=2, target_size=target, mode=mode).values
    assert values["chance"] == pytest.approx(chance)


@pytest.mark.parametrize(
    ("size", "dc", "chance"),
    [(Size.DIMINUTIVE, 0, 1), (Size.MEDIUM, 15, 0.55), (Size.GARGANTUAN, 30, 0)],
)
def test_you_roll_to_throw_an_object(size, dc, chance):
    values = maneuver(THROW, object_=True, athletics=5, target_size=size).values
    assert (values["dc"], values["chance"]) == (dc, chance)
    assert "break_fall_dc" not in values


def test_a_thrown_creature_breaks_its_fall_against_your_passive_score():
    values = maneuver(THROW, passive=17, strength=20).values
    assert (values["damage"], values["break_fall_dc"]) == ("3d6", 17)


def test_a_throw_may_be_shorter_but_not_longer():
    assert maneuver(THROW, strength=20, paces=3).values["damage"] == "1d6"
    with pytest.raises(InputError, match="at most 6 Paces"):
        maneuver(THROW, strength=20, paces=7)


@pytest.mark.parametrize("moving", [Maneuver.SHOVE, THROW])
def test_a_target_that_resists_goes_nowhere(moving):
    assert "paces" not in maneuver(moving, rolled=(20,)).values


def test_a_loose_object_is_rolled_for_only_to_go_unnoticed():
    assert maneuver(Maneuver.STEAL, loose=True, rolled=(2,)).values["outcome"] == "Unnoticed"


def test_feint_and_shove_cite_their_rulings():
    assert rulings.FEINT_EFFECT in maneuver(Maneuver.FEINT).rulings
    assert rulings.SHOVE_SCORE in maneuver(Maneuver.SHOVE).rulings


@settings(derandomize=True, max_examples=40)
@given(st.integers(0, 40), st.integers(-5, 15))
def test_the_odds_are_the_share_of_faces_that_fall_short(passive, resist):
    short = sum(face + resist < passive for face in range(1, 21))
    assert maneuver(passive=passive, resist=resist).values["chance"] == short / 20


def test_a_loose_object_is_stolen_even_if_its_owner_passes():
    values = maneuver(Maneuver.STEAL, loose=True, rolled=(18,)).values
    assert values["outcome"] == "Stolen, but noticed"


def test_a_thrown_creature_breaks_its_fall_with_disadvantage():
    assert "DC 15, with Disadvantage" in maneuver(Maneuver.THROW, passive=15).steps[-1].text


@pytest.mark.parametrize(
    ("reading", "dice"),
    [
        ("", 3),
        ("thrown-is-a-fall=as-a-fall", 2),
        ("thrown-is-a-fall=as-a-fall,large-fallers=once", 2),
    ],
)
def test_a_large_creature_thrown_6_paces(reading, dice):
    values = under(maneuver, reading, maneuver="throw", strength=20, target_size="large").values
    assert (values["paces"], values["damage"]) == (6, f"{dice}d8")


@pytest.mark.parametrize(("reading", "dc"), [("", 15), ("thrown-is-a-fall=as-a-fall", None)])
def test_breaking_a_throw_of_11_paces(reading, dc):
    assert under(maneuver, reading, maneuver="throw", strength=30).values["break_fall_dc"] == dc


@pytest.mark.parametrize(
    ("reading", "skill"), [("", "Acrobatics"), ("shove-score=athletics", "Athletics")]
)
def test_the_score_that_shoves(reading, skill):
    assert under(maneuver, reading, maneuver="shove").values["passive_skill"] == skill


@pytest.mark.parametrize(
    ("reading", "works", "chance"), [("", False, 0.6), ("maneuver-passive=tie-fails", True, 0.65)]
)
def test_a_tie_with_the_passive_score(reading, works, chance):
    values = under(maneuver, reading, passive=15, resist=2, rolled=13).values
    assert (values["works"], values["chance"]) == (works, chance)
