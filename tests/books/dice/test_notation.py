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
    "8d6 ÷ 2": ["1/2*8d6", "8d6*(1/2)", "floor(8d6/2)"],
    "2d6": ["7 (2d6)", "7(2d6) fire damage", "/r 2d6 # sneak attack", "[[/r 2d6]]", "2d6[my axe]"],
    "2d6ro<=2": ["2d6ro<=2", "2d6[slashing]ro<=2", "2d6ro<3", "2D6 RO≤2"],
    "2d6rr1": ["2d6r1", "2d6rr1", "2d6rr<2", "2d6r=1"],
    "3d6!": ["3d6!", "3d6x", "3d6e6", "3d6!>6", "3d6x>5"],
    "8d6min2": ["8d6mi2", "8d6min2"],
    "5d10cs>=8": ["5d10>=8", "5d10>8", "5d10cs>7"],
    "4dF + 1": ["4df+1"],
    "4d6ro1kh3": ["4d6ro1pl1"],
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
        ("4d6dl1 x6", "rolling again or multiplying"),
        ("2d6+3 x2", "the 3 or the whole roll"),
        ("1d8+3 (1d10+3)", "between 3 and"),
        ("1d8+3 (1d6 fire)", "between 3 and"),
        ("2(1d8+3)", "between 2 and"),
        ("2(1d4)", "between 2 and"),
        ("d1!", "at most half"),
        ("d6rr<=6", "At most half"),
        ("d6ro7", "no face"),
        ("4d6!kh3", "write !!"),
        ("4d6kh3ro1", "and last"),
        ("1d20cs>19+5", "critical range"),
        ("2d6 >= 7", "target"),
        ("1d8 [1d6]", "not dice notation"),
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
PIECES += ["!", "!!", "ro", "rr", "<=", ">", "min", "cs", "f", "[a]"]


@settings(derandomize=True, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_what_is_read_is_shown_as_notation_that_reads_the_same(text):
    try:
        expression = parse(text)
    except InputError:
        return
    assert parse(str(expression)) == expression
