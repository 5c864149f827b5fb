from itertools import product

import pytest

from tableside.books.blocks.calculators.character import character
from tableside.books.blocks.character import points_left
from tableside.core.errors import InputError


@pytest.mark.parametrize(("modifier", "hp"), [(-1, 30), (0, 32), (3, 38)])
def test_hit_points(modifier, hp):
    assert character(constitution_modifier=modifier).values["hp"] == hp


def test_a_finished_character_totals_forty_two():
    for stats in product(range(7, 15), repeat=4):
        assert points_left(stats) == 42 - sum(stats)


def test_overspending_is_flagged():
    assert character(14, 14, 7, 7).values["legal"]
    result = character(14, 14, 8, 7)
    assert not result.values["legal"]
    assert "take back 1 point" in result.warnings[0]


@pytest.mark.parametrize("score", ["6", "15"])
def test_stats_run_from_seven_to_fourteen(score):
    with pytest.raises(InputError):
        character.run({"arcane": [score]})


def test_modifiers_are_never_guessed_from_stats():
    values = character(7, 14, 14, 7).values
    assert (values["hp"], values["movement"], values["ac"]) == (32, 8, 11)


def test_effects_reach_movement_and_ac():
    values = character(dexterity_modifier=2, movement_bonus=1, halved=True, ac_bonus=3).values
    assert (values["movement"], values["with_dash"], values["ac"]) == (5, 10, 14)
