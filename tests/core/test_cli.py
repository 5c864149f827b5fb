import json

import pytest

from tableside.catalog import catalog
from tableside.cli import main


def values(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["values"]


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("satora jump --strength 14 --size medium --standing", "long high"),
        (
            "house jump --strength 14 --athletics-success",
            "running_long standing_long running_high standing_high",
        ),
        ("satora fall --paces 20 --size large --liquid-depth 2", "dice die sink break_fall_dc"),
        ("satora effect-area --shape sphere --radius 2", "spaces"),
        ("satora group-hiding --hiders 14,16,18 --observers 13,16", "group_dc surprised"),
        ("satora initiative --combatant name=Ada,modifier=3,roll=16 --variants turning", "order"),
        ("satora weapon", "die damage_type properties"),
        ("satora death-saves --successes 0 --failures 0", "survival"),
        ("dice odds --dice 2d6+3", "min max mean"),
    ],
)
def test_the_options_and_values_that_programs_rely_on(capsys, command, keys):
    assert set(keys.split()) <= values(capsys, command).keys()


def test_a_value_may_start_with_a_minus(capsys):
    assert values(capsys, "dice odds --dice -1+d6")["max"] == 5


def test_names_ignore_case(capsys):
    assert values(capsys, "Satora Effect-Area --shape SPHERE --radius 2")["spaces"] == 12


def test_bad_input_exits_2_and_names_the_option(capsys):
    assert main(["satora", "fall", "--paces", "far"]) == 2
    printed = capsys.readouterr()
    assert "--paces" in printed.err
    assert not printed.out


@pytest.mark.parametrize("command", ["", "chess", "satora", "satora fly", "satora fall --wings"])
def test_an_unknown_command_exits_2(command):
    with pytest.raises(SystemExit) as stop:
        main(command.split())
    assert stop.value.code == 2


@pytest.mark.parametrize("id", catalog().calculators)
def test_every_calculator_prints_its_working_and_its_help(capsys, id):
    assert main(id.split(".")) == 0
    assert "\n1. " in capsys.readouterr().out
    with pytest.raises(SystemExit):
        main([*id.split("."), "--help"])
    printed = capsys.readouterr().out
    assert all(f"--{option}" in printed for option in catalog().calculators[id].parameters)
