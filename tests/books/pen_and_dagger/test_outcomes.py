import pytest

from tableside.books.pen_and_dagger.calculators.knowledge import detect, guidance, sense
from tableside.books.pen_and_dagger.calculators.unravelling import dispel, manipulate
from tableside.books.pen_and_dagger.success import UNLISTED, SuccessLevel
from tableside.books.pen_and_dagger.unravelling import PRICE


@pytest.mark.parametrize("calculator", [dispel, manipulate])
@pytest.mark.parametrize(("success", "highest"), [("normal", 3), ("major", 4), ("critical", 5)])
def test_reach_of_a_caster_of_level_three_spells(calculator, success, highest):
    within, beyond = (
        calculator(SuccessLevel(success), highest_spell=3, effect_level=level).values
        for level in (highest, highest + 1)
    )
    assert within["reach"] == highest
    assert within["outcome"] in ("Suppressed", "Controlled")
    assert beyond["outcome"] == "Too strong"


def test_only_a_twenty_ends_a_permanent_effect():
    assert not dispel(SuccessLevel.CRITICAL, permanent=True).values["can_end"]
    assert dispel(SuccessLevel.TWENTY, permanent=True).values["can_end"]
    assert not manipulate(SuccessLevel.TWENTY, permanent=True).values["can_keep"]


@pytest.mark.parametrize(("calculator", "key"), [(dispel, "can_end"), (manipulate, "can_keep")])
def test_a_lasting_result_needs_a_spell_of_the_effects_level(calculator, key):
    within, above = (
        calculator(SuccessLevel.MAJOR, highest_spell=3, effect_level=level) for level in (3, 4)
    )
    assert (within.values[key], within.rulings) == (True, [])
    assert (above.values[key], above.rulings) == (False, [PRICE])


@pytest.mark.parametrize(
    ("success", "study", "learned"),
    [
        ("failure", "hour", []),
        ("normal", "none", ["presence"]),
        ("major", "none", ["presence", "school"]),
        ("normal", "minute", ["presence", "school"]),
        ("normal", "ten-minutes", ["presence", "school", "level"]),
        ("critical", "ten-minutes", ["presence", "school", "level", "name"]),
        ("normal", "hour", ["everything"]),
    ],
)
def test_detect_magic(success, study, learned):
    assert detect.run({"success": [success], "study": [study]}).values["learned"] == learned


def test_sense_outsider_adds_a_fact_at_each_level():
    levels = ("normal", "major", "critical", "20")
    latest = [sense(SuccessLevel(level)).values["learned"][-1] for level in levels]
    assert latest == ["presence", "direction", "distance", "type"]


@pytest.mark.parametrize(
    ("success", "words", "outcome"),
    [
        ("major", False, "A feeling, +1 rank"),
        ("major", True, "One word"),
        ("normal", True, "A feeling"),
        ("20", True, "Two words"),
    ],
)
def test_divine_guidance(success, words, outcome):
    assert guidance(SuccessLevel(success), words).values["outcome"] == outcome


@pytest.mark.parametrize(
    ("calculator", "gaps"),
    [
        (detect, ["limited"]),
        (dispel, ["failure"]),
        (manipulate, ["critical-failure", "failure"]),
        (guidance, []),
        (sense, []),
    ],
)
def test_results_that_the_book_skips_are_not_invented(calculator, gaps):
    assert [level for level in SuccessLevel if UNLISTED in calculator(level).rulings] == gaps
