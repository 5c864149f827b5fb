"""Choosing another reading of a ruling, from the command line."""

import json

import pytest

from tableside.books import BOOKS
from tableside.catalog import catalog
from tableside.cli import main
from tableside.forms.readings import ReadingChoices

# Passive Perception 15 notices the hider on 14, and misses the one on 18.
AMBUSH = "house surprise --hiders 14,18 --observers 15"
NOTICING = catalog("house").rulings["house.noticing"]
OTHER = NOTICING.others[0]


def run(capsys, command, *more):
    assert main([*command.split(), *more, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("spelling", ["noticing={}", "house.noticing={}", " Noticing = {} "])
def test_a_reading_changes_the_answer_and_the_words_of_its_ruling(capsys, spelling):
    report = run(capsys, AMBUSH, "--reading", spelling.format(OTHER.name))
    assert report["values"]["surprised"] == [True]
    assert OTHER.we_rule in [ruling["we_rule"] for ruling in report["rulings"]]


def test_naming_the_default_changes_nothing(capsys):
    named = run(capsys, AMBUSH, "--reading", f"noticing={NOTICING.reading}")
    assert named == run(capsys, AMBUSH)
    assert named["values"]["surprised"] == [False]


def test_a_reading_that_the_calculator_does_not_use_is_let_pass(capsys):
    assert run(capsys, f"house jump --reading noticing={OTHER.name}") == run(capsys, "house jump")


@pytest.mark.parametrize(
    ("reading", "cause"),
    [
        ("noticing", "RULING=NAME"),
        ("noticing=sideways", OTHER.name),
        ("nothing=so", "not a ruling"),
        (f"noticing={OTHER.name},noticing={NOTICING.reading}", "not two"),
    ],
)
def test_a_wrong_reading_is_refused_with_its_cause(capsys, reading, cause):
    assert main([*AMBUSH.split(), "--reading", reading]) == 2
    message = capsys.readouterr().err
    assert "--reading" in message
    assert cause in message


def test_rulings_are_listed_with_the_default_reading_first(capsys):
    listed = {each["id"]: each["readings"] for each in run(capsys, "rulings house")}
    assert listed["house.noticing"][:2] == [NOTICING.reading, OTHER.name]


@pytest.mark.parametrize("book", BOOKS)
def test_some_calculator_takes_each_reading(book):
    taken = {
        ruling.id
        for calculator in catalog(book).calculators.values()
        for parameter in calculator.parameters.values()
        if isinstance(parameter.field, ReadingChoices)
        for ruling in parameter.field.rulings
    }
    assert taken == {id for id, ruling in catalog(book).rulings.items() if ruling.others}
