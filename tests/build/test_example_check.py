from types import SimpleNamespace
from typing import Annotated

import pytest

from tableside.catalog import catalog
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.forms.calculator import calculator
from tableside.forms.fields import Integer
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside_build.content.page_check import problems
from tableside_macros import examples
from tableside_macros.example_figures import difference

FALL = "!!! example fall?paces=6\n    You take [3](=dice)d[6](=die).\n"
VALUES = {"hit": 0.549, "mean": 10.5, "bonus": -2, "seen": [True, False], "turns": [23, 13]}


def resolved(markdown):
    found = []
    return examples.resolve_examples(markdown, "satora/page.md", found.append), found


def test_a_right_example_links_to_its_inputs():
    markdown, found = resolved(FALL + "\nAfter.\n")
    assert found == []
    assert "You take <b>3</b>d<b>6</b>." in markdown
    assert "(calc:satora.fall?paces=6)" in markdown
    assert markdown.endswith("\n\nAfter.\n")


def test_a_wrong_figure_fails_the_check(tmp_path):
    (tmp_path / "satora").mkdir()
    (tmp_path / "satora/page.md").write_text(FALL.replace("[3]", "[4]"), "utf-8")
    assert (
        "satora/page.md: example fall?paces=6: the page has “4” for dice, the engine “3”"
        in problems(tmp_path, catalog())
    )


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("fall?", "fell?", "no such calculator"),
        ("paces=6", "paces=many", "refuses"),
        ("paces=6", "feet=6", "refuses"),
        ("=dice", "=dyce", "no value dyce"),
        ("[3](=dice)d[6](=die)", "3d6", "nothing is checked"),
        (" fall?paces=6", "", "not in an example"),
        ("    You", "You", "not in an example"),
    ],
)
def test_an_example_that_cannot_be_checked_fails(right, wrong, complaint):
    assert complaint in resolved(FALL.replace(right, wrong))[1][0]


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("hit", "55%", "54%"),
        ("hit", "54.9%", "55.0%"),
        ("mean", "10.5", "10"),
        ("bonus", "−2", "+2"),
        ("turns", "23 and 13", "23"),
        ("turns.1", "13", "thirteen"),
    ],
)
def test_figures_are_read_as_prose_writes_them(key, right, wrong):
    assert difference(right, key, VALUES) is None
    assert difference(wrong, key, VALUES)


def test_words_stand_for_a_yes_or_a_no():
    keys = ("seen.0", "not-seen.1", "seen.1", "not-seen.0")
    assert [key for key in keys if difference("sees", key, VALUES)] == ["seen.1", "not-seen.0"]


HALVES = Ruling(
    "satora.halves", "Round down", "satora.x", "", "", others=(Reading("up", "Round up", ""),)
)


@calculator("satora.half", title="Half", summary="", rule="satora.x")
def half(
    whole: Annotated[int, Integer("Whole", 0, 9)] = 0,
    reading: Annotated[Readings, readings_of(HALVES)] = DEFAULT_READINGS,
) -> Result:
    return Result({"half": (whole + reading.chose(HALVES, "up")) // 2})


@pytest.mark.parametrize(
    ("query", "figure", "said"),
    [
        ("whole=5", 2, ["Round down"]),
        ("whole=5&reading=halves=up", 3, ["Round up"]),
        ("whole=4", 2, []),
    ],
)
def test_an_example_names_a_reading_only_where_it_matters(monkeypatch, query, figure, said):
    monkeypatch.setattr(examples, "catalog", lambda: SimpleNamespace(calculators={half.id: half}))
    markdown, found = resolved(f"!!! example half?{query}\n    It is [{figure}](=half).\n")
    assert found == []
    assert [title for title in ("Round down", "Round up") if title in markdown] == said
