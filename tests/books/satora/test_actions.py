import pytest

from tableside.books.satora.acting.calculators.action_checks import influence, study
from tableside.books.satora.acting.calculators.raise_guard import NO_NEGATIVE_GUARD, raise_guard
from tableside.books.satora.attacks.toughness import HitDie
from tableside.core.dice.odds import RollMode


@pytest.mark.parametrize(
    ("scores", "dc"), [((10, 10, 10), 15), ((18, 12, 11), 18), ((8, 17, 13), 17), ((8, 17, 19), 19)]
)
def test_the_influence_dc_is_the_highest_of_four(scores, dc):
    assert influence(*scores).values["dc"] == dc


def test_the_study_dc_and_its_odds():
    assert study(proficiency=4, modifier=3).values == {"dc": 14, "chance": 0.5}
    assert study(proficiency=4, modifier=3, mode=RollMode.ADVANTAGE).values["chance"] == 0.75


@pytest.mark.parametrize(("face", "succeeds"), [(10, False), (11, True)])
def test_meeting_the_dc_passes(face, succeeds):
    assert study(proficiency=4, modifier=3, rolled=(face,)).values["succeeds"] is succeeds


def test_raise_guard_adds_to_temporary_hit_points():
    assert raise_guard(HitDie.D10, 2, existing=4, rolled=(7,)).values["temporary"] == 13
    assert raise_guard(HitDie.D8, 2).values == {"min": 3, "max": 10, "mean": 6.5}


def test_raise_guard_never_takes_points_away():
    result = raise_guard(HitDie.D6, -3, existing=4, rolled=(1,))
    assert result.values["temporary"] == 4
    assert NO_NEGATIVE_GUARD in result.rulings


@pytest.mark.parametrize(("modifier", "verdict"), [(14, "pass even on a 1"), (-6, "fail even on")])
def test_a_certain_check_names_no_face_that_a_d20_lacks(modifier, verdict):
    assert verdict in influence(modifier=modifier).steps[-1].text
