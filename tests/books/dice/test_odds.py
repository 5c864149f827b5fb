"""Exact odds against enumeration, icepool and published figures, and real rolls."""

from collections import Counter
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.books.dice.calculators.odds import odds
from tableside.core.dice import counting
from tableside.core.dice.counting import distribution
from tableside.core.dice.notation import parse
from tableside.core.dice.rolling import dice_needed, resolve
from tableside.core.errors import InputError


def ways(text):
    return dict(distribution(parse(text)).items())


def test_plain_roll():
    values = odds("2d6+3").values
    assert (values["min"], values["max"], values["mean"]) == (5, 15, 10)


def test_published_figures():
    assert odds("2d20kh1", target=20).values["chance"] == 39 / 400
    assert odds("4d6dl1").values["mean"] == pytest.approx(12.24, abs=0.005)


@pytest.mark.parametrize(
    ("text", "sides", "total"),
    [
        ("d6 - 2d4 + 1", (6, 4, 4), lambda a, b, c: a - b - c + 1),
        ("d4 + d6 * 2", (4, 6), lambda a, b: a + b * 2),
        ("(d4 - 3) * d6", (4, 6), lambda a, b: (a - 3) * b),
        ("(2d6 - 5) / 2", (6, 6), lambda a, b: (a + b - 5) // 2),
        ("d8 - 2d6kl1", (8, 6, 6), lambda a, b, c: a - min(b, c)),
        ("-d4 + 3d4dh1", (4, 4, 4, 4), lambda a, *rest: sum(rest) - max(rest) - a),
    ],
)
def test_odds_and_rolls_agree_with_every_possible_roll(text, sides, total):
    rolls = list(product(*(range(1, n + 1) for n in sides)))
    assert ways(text) == Counter(total(*faces) for faces in rolls)
    expression = parse(text)
    assert dice_needed(expression) == list(sides)
    assert all(resolve(expression, faces).total == total(*faces) for faces in rolls)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(count=st.integers(1, 9), sides=st.integers(1, 12), data=st.data())
def test_keeping_agrees_with_icepool(count, sides, data):
    kept, die = data.draw(st.integers(1, count)), icepool.d(sides)
    assert distribution(parse(f"{count}d{sides}kh{kept}")).equals(die.highest(count, kept))
    assert distribution(parse(f"{count}d{sides}kl{kept}")).equals(die.lowest(count, kept))


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [("300d6", 300, 1800), ("75d100", 75, 7500), ("100d20kh50", 50, 1000)],
)
def test_the_large_rolls_that_the_page_names_are_answered(text, least, most):
    values = odds(text).values
    assert (values["min"], values["max"]) == (least, most)


@pytest.mark.parametrize("text", ["100d100", "500d10000", "500d100kh250", "d10000*d10000"])
def test_larger_rolls_are_refused_before_any_counting(text, monkeypatch):
    monkeypatch.delattr(counting, "_ways")
    with pytest.raises(InputError, match="too large"):
        odds(text)


def test_real_dice_give_the_total_and_show_what_was_dropped():
    result = odds.run({"dice": ["4d6dl1+2"], "faces": ["5, 1 6 3"], "target": ["16"]})
    assert (result.values["total"], result.values["success"]) == (16, True)
    assert result.figures[0].text() == "4d6kh3: 5, 1 (dropped), 6, 3"


@pytest.mark.parametrize(("faces", "cause"), [("3", "takes 2 dice"), ("7 4", "d6 cannot show 7")])
def test_dice_that_do_not_fit_are_refused(faces, cause):
    with pytest.raises(InputError, match=cause):
        odds.run({"dice": ["d6+d8"], "faces": [faces]})


def test_roll_throws_each_die_with_its_own_sides():
    roll, random = odds("d4+d8").rolls["faces"], Random(1)
    assert {roll(random) for _ in range(500)} == set(product(range(1, 5), range(1, 9)))


def test_a_bare_modifier_warns_that_nothing_is_rolled():
    result = odds("+3")
    assert result.values["mean"] == 3
    assert "no dice" in result.warnings[0]


def once(first, second):
    return second if first <= 2 else first


@pytest.mark.parametrize(
    ("text", "sides", "total"),
    [
        ("2d6ro<=2", (6,) * 4, lambda a, b, c, d: once(a, b) + once(c, d)),
        ("2d4ro<=2kl1", (4,) * 4, lambda a, b, c, d: min(once(a, b), once(c, d))),
        ("2d6rr1", (5, 5), lambda a, b: a + b + 2),
        ("3d6min3max5", (6,) * 3, lambda *dice: sum(min(5, max(3, n)) for n in dice)),
        ("3d10>=8f1", (10,) * 3, lambda *dice: sum((n >= 8) - (n == 1) for n in dice)),
        ("4dF", (3,) * 4, lambda *dice: sum(dice) - 8),
    ],
)
def test_modified_dice_agree_with_every_possible_roll(text, sides, total):
    rolls = product(*(range(1, n + 1) for n in sides))
    assert distribution(parse(text)).equals(icepool.Die([total(*f) for f in rolls]), simplify=True)


@pytest.mark.parametrize("text", ["2d4!", "2d4!!kh1", "2d4!cs>=3", "d4ro1 - d4!>=4", "2d4rr1"])
def test_odds_agree_with_walking_every_likely_throw(text):
    expression, found, waiting = parse(text), Counter(), [()]
    while waiting:
        faces = waiting.pop()
        try:
            found[resolve(expression, faces).total] += 4 ** -len(faces)
        except ValueError:
            waiting += [(*faces, n) for n in range(1, 5) if len(faces) < 13]
    die = distribution(expression)
    assert all(float(die.probability(n)) == pytest.approx(found[n], abs=1e-5) for n in die)


def test_published_means_of_rerolls_and_explosions():
    assert odds("2d6ro<=2 + 4").values["mean"] == pytest.approx(12.33, abs=0.005)
    assert odds("3d6!").values["mean"] == pytest.approx(12.6)


def test_it_says_which_faces_are_rerolled_and_how_often():
    assert "Each 1 or 2 is rerolled once" in odds("2d6ro<=2").steps[1].text
    assert len(odds("2d6r<2").warnings) == 2


def test_real_dice_explode_in_turn():
    assert odds("2d6!", faces=(6, 2, 6, 1)).values["total"] == 15
    assert "one more d6" in odds("2d6!", faces=(6, 2)).misfits[0].message
