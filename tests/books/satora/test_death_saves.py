from itertools import product
from random import Random

import pytest

from tableside.books.satora.conditions.calculators.death_saves import death_saves, dying_outright
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError

FACES = {1: 1, 5: 8, 15: 10, 20: 1}
"""One face for each kind of result, with how many faces act like it."""


def survival_by_enumeration(successes, failures):
    ways = 0
    for rolls in product(FACES, repeat=5):
        won, lost, weight = successes, failures, 1
        for roll in rolls:
            weight *= FACES[roll]
            if won < 3 and lost < 3:
                won += {15: 1, 20: 3}.get(roll, 0)
                lost += {5: 1, 1: 2}.get(roll, 0)
        ways += weight * (won >= 3)
    return ways / 20**5


def buttons(result):
    return {button.label: button.values for button in result.figures[0].buttons}


@pytest.mark.parametrize(("successes", "failures"), list(product(range(3), repeat=2)))
def test_survival_matches_enumeration(successes, failures):
    survival = death_saves(successes, failures).values["survival"]
    assert survival == pytest.approx(survival_by_enumeration(successes, failures))


@pytest.mark.parametrize(
    ("roll", "successes", "failures", "fate"),
    [(9, 2, 2, None), (10, 3, 1, "resting"), (1, 2, 3, "dead"), (20, 0, 0, "awake")],
)
def test_a_roll_moves_the_tally(roll, successes, failures, fate):
    values = death_saves(2, 1, (roll,)).values
    assert (values["successes"], values["failures"], values["fate"]) == (successes, failures, fate)


def test_advantage_and_a_bonus():
    assert death_saves(2, 2, mode=RollMode.ADVANTAGE).values["survival"] == 319 / 400
    assert death_saves(2, 2, bonus=20).values["survival"] == 19 / 20


def test_above_level_six_even_a_20_fails():
    values = death_saves(roll=(20,), doomed=True).values
    assert (values["survival"], values["failures"]) == (0, 1)


def test_buttons_carry_the_tally_forward():
    assert buttons(death_saves(1, 2))["Two failures"] == {"successes": 1, "failures": 3, "roll": ()}
    kept = buttons(death_saves(1, 0, (12,)))["Keep this roll"]
    assert kept == {"successes": 2, "failures": 0, "roll": ()}


def test_three_of_each_is_refused():
    with pytest.raises(InputError):
        death_saves(3, 3)


@pytest.mark.parametrize(
    ("damage", "state"), [(4, "Up, 1 HP"), (5, "Unconscious"), (24, "Unconscious"), (25, "Dead")]
)
def test_a_hit_at_5_of_20_hit_points(damage, state):
    assert dying_outright(damage, 5, 20).values["state"] == state


def test_damage_at_0_hit_points():
    assert dying_outright(19, 0, 20).values["failures"] == 1
    assert dying_outright(19, 0, 20, critical=True).values["failures"] == 2
    assert dying_outright(20, 0, 20).values["dead"]


def test_successive_rolls_add_up():
    values = death_saves(roll=(14, 8, 13)).values
    assert (values["successes"], values["failures"]) == (2, 1)
    values = death_saves(roll=(14, 3, 8, 2), mode=RollMode.ADVANTAGE).values
    assert (values["successes"], values["failures"]) == (1, 1)


def test_roll_adds_a_save_until_the_end():
    rolled = death_saves(roll=(14, 8)).rolls["roll"](Random(1))
    assert (rolled[:2], len(rolled)) == ((14, 8), 3)
    ended = death_saves(roll=(1, 8, 20))
    assert (ended.values["fate"], ended.rolls) == ("dead", {})
    assert "leaves out 20" in ended.warnings[0]
