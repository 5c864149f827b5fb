"""Dice as people type and paste them are read as meant, or refused with the cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.core.dice.notation import parse
from tableside.core.errors import InputError

SPELLINGS = {
    "1d20 + 4": [
        "1D20 + 4",
        "d20+4",
        " 1 d 20 plus 4 ",
        "１ｄ２０＋４",
        "1d20\u00a0+\u200b4",
        "/roll 1d20+4",
        "!r d20 + 4",
        "[[1d20+4]]",
        "(1d20 + 4)",
        "d20 + 4 to hit.",
    ],
    "1d20 − 1": ["d20-1", "d20 – 1", "d20 + -1", "d20 minus 1"],
    "1d100": ["d%", "1D%", "d00", "d100"],
    "2d20kh1": ["2d20kh1", "2d20KH", "2d20k1", "2d20dl1", "d20 adv", "advantage"],
    "2d20kl1 + 5": ["2d20kl+5", "2d20dh1+5", "2d20-H+5", "d20+5 (with disadvantage)", "dis +5"],
    "4d6kh3": ["4d6dl1", "4d6d1", "4d6k3", "4d6-L", "4d6, drop the lowest", "4d6 keep highest 3"],
    "1d8 + 2d6": ["1d8 slashing + 2d6 fire", "1d8[slashing]+2d6[fire]", "d8 + 2d6 damage"],
    "3d6 × 10": ["3d6x10", "3d6 * 10", "3D6×10"],
    "(8d6 + 1) ÷ 2": ["(8d6+1)/2"],
}


@pytest.mark.parametrize(
    ("text", "meant"), [(text, meant) for meant, texts in SPELLINGS.items() for text in texts]
)
def test_spellings(text, meant):
    assert str(parse(text)) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Enter a roll"),
        ("fireball", "not dice notation"),
        ("2d", "number of sides"),
        ("2d6 3", "between"),
        ("1d8 2d6", "between"),
        ("2d6 d4", "between"),
        ("2d6+", "missing at the end"),
        ("(2d6", "brackets"),
        ("2d6)", "brackets"),
        ("0d6", "1 to 500 dice"),
        ("1d0", "sides"),
        ("1.5d6", "whole numbers"),
        ("2d6²", "plain digit"),
        ("4d6kh5", "must keep"),
        ("4d6dl4", "must keep"),
        ("3d6!", "Exploding"),
        ("2d6ro<2", "Rerolls"),
        ("d20+5 >= 15", "target"),
        ("2d6 adv", "exactly one d20"),
        ("d20 adv dis", "once only"),
        ("3x1d6", "rolling again or multiplying"),
        ("d6/0", "Divide only"),
        ("d6/d4", "Divide only"),
        ("300d6+300d6", "at most 500 dice"),
        ("d10001", "10,000 sides"),
        ("(" * 11 + "d6" + ")" * 11, "nest"),
        ("d6+" * 70 + "1", "200 characters"),
    ],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        parse(text)
    assert refusal.value.option == "dice"


PIECES = [*"0126d%+-*/x() ", "d6", "2d20", "kh", "kl", "dl", "-L", "adv", "fire"]


@settings(derandomize=True, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_what_is_read_is_shown_as_notation_that_reads_the_same(text):
    try:
        expression = parse(text)
    except InputError:
        return
    assert parse(str(expression)) == expression
