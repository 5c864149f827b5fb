"""What the Initiative calculators answer under each reading, and while rolls are missing."""

import pytest

from tableside.catalog import catalog


def run(id, *rows, **texts):
    options = {name.replace("_", "-"): [text] for name, text in texts.items()}
    return catalog().calculators[id].run({**options, **({"combatant": rows} if rows else {})})


@pytest.mark.parametrize("book", ["satora", "house", "behin-batean"])
def test_nobody_goes_first_while_a_roll_is_blank(book):
    result = run(f"{book}.initiative", "name=Ada,roll=12", "name=Bo")
    assert [(each.label, each.text) for each in result.answers] == [("Still to roll", "1")]


def test_nobody_goes_first_while_a_tie_is_yet_to_be_rolled_off():
    result = run("satora.initiative", "name=Ada,roll=12", "name=Bo,roll=12", ties="fate")
    assert [each.label for each in result.answers] == ["Still to roll"]


@pytest.mark.parametrize(
    ("side", "reading", "scores"),
    [
        ("party", "players-only", [23, 13, 3]),
        ("foes", "players-only", [23, 13]),
        ("foes", "everyone", [23, 13, 3]),
    ],
)
def test_who_gets_a_third_turn(side, reading, scores):
    result = run(
        "satora.initiative",
        f"name=A,side={side},modifier=3,roll=20",
        variants="turning",
        repeat_turns="1",
        reading=f"turning-repeats={reading}",
    )
    assert [each["score"] for each in result.values["order"]] == scores


@pytest.mark.parametrize(("reading", "surprised"), [("kept-die", True), ("either-die", False)])
def test_which_twenty_ends_surprise(reading, surprised):
    row = "name=A,roll=20,second-roll=4,surprised=1"
    (outcome,) = run("house.initiative", row, reading=f"kept-twenty={reading}").values["order"]
    assert (outcome["score"], outcome["surprised"]) == (4, surprised)


@pytest.mark.parametrize(("reading", "first"), [("keep-turn", "A"), ("lose-turn", "B")])
def test_whether_the_surprised_can_go_first(reading, first):
    rows = "name=A,roll=15,second-roll=12,surprised=1", "name=B,roll=3"
    result = run("house.initiative", *rows, reading=f"surprised-turn={reading}")
    assert result.values["first"] == first


@pytest.mark.parametrize(("reading", "change"), [("twice", -4), ("once", -2)])
def test_what_stress_takes_from_a_proficient_mental_roll(reading, change):
    result = run(
        "satora.conditions", stress="2", proficiency="3", reading=f"stress-twice={reading}"
    )
    assert result.values["proficient_mental"] == change


def test_an_unnamed_hero_keeps_its_turn_and_its_name_is_asked_for():
    result = run("pen-and-dagger.initiative", "name=Ghoul,monster=1", "success=normal")
    assert len(result.values["order"]) == 2
    assert result.warnings == ["Name the hero in row 2."]
