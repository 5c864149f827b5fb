from dataclasses import dataclass
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.core.errors import InputError
from tableside.forms.fields import Choice, Choices, Decimal, Flag, Integer, Numbers, Text
from tableside.forms.parameters import MOST_CHARACTERS, Parameter
from tableside.forms.rows import Rows


@dataclass(frozen=True)
class Fighter:
    name: Annotated[str, Text("Name")] = ""
    modifier: Annotated[int, Integer("Modifier", -10, 10)] = 0


PACES = Integer("Fall", 0, 100, unit="Paces")
GRIPS = ("one-handed", "two-handed", "light")
FIGHTERS = Rows("Fighters", Fighter, limit=3)


def read(field, *texts, default=None):
    return Parameter("some_input", field, default).read(texts)


@pytest.mark.parametrize("text", ["20", " 20 paces", "20Paces", "20 pace"])
def test_a_number_may_carry_its_unit(text):
    assert read(PACES, text) == 20


FEET = Decimal("Height", 0, 100, unit="ft")
SCORE, BONUS = Integer("Score", 1, 99), Integer("Bonus", -10, 20)


@pytest.mark.parametrize(
    ("field", "text", "number"),
    [
        *[(PACES, text, 6) for text in ("30 ft", "30ft.", "30 Feet", "30'", "30’", "30-foot")],
        *[(FEET, text, 5.8333) for text in ("5'10\"", "5’ 10”", "5 ft 10 in", "5′10″", "70 in")],
        (FEET, "6 Paces", 30),
        *[(Integer("Turn", 0, 360, unit="degrees"), text, 15) for text in ("15°", "15 deg")],
        (Integer("Load", 0, 5000, unit="lb"), "1,200 pounds", 1200),
        *[(SCORE, text, 16) for text in ("16 (+3)", "AC 16", "16 (natural armor)", "16 (3d8 + 3)")],
        *[(BONUS, "16 (+3)", 3), (BONUS, "8 (−1)", -1), (BONUS, "+5 to hit", 5)],
    ],
)
def test_a_number_as_it_stands_on_a_sheet(field, text, number):
    assert read(field, text) == number


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        (PACES, "32 ft", "6.4 Paces. Enter 6 or 7"),
        (PACES, "20 lb", "in Paces"),
        (SCORE, "30 ft", "plain number"),
        (SCORE, "12+3", "not a whole number"),
    ],
)
def test_a_number_that_does_not_convert_is_refused(field, text, cause):
    with pytest.raises(InputError, match=cause):
        read(field, text)


@pytest.mark.parametrize("text", ["12+3, 18", "12 + 3", "12 +3, 18", "12 - 3", "12 -3, 18", "9-1"])
def test_a_sum_in_a_list_is_refused(text):
    with pytest.raises(InputError, match="one number or several"):
        read(Numbers("Totals", -50, 50), text)


def test_a_list_of_modifiers_is_no_sum():
    assert read(Numbers("Modifiers", -50, 50), "+3 +5 -1") == (3, 5, -1)


@dataclass(frozen=True)
class Leg:
    name: Annotated[str, Text("Name")] = ""
    paces: Annotated[int, Integer("Paces", 1, 10)] = 1
    hp: Annotated[int | None, Integer("HP", 1, 10, required=True)] = None


@pytest.mark.parametrize(
    ("field", "row", "asked"),
    [(Leg, "paces=,hp=3", "Paces"), (Leg, "paces=2", "HP"), (Fighter, "name=", "Name")],
)
def test_a_blank_cell_is_asked_for(field, row, asked):
    with pytest.raises(InputError, match=f"Row 1: fill in {asked}"):
        read(Rows("Rows", field), row)


def test_a_refusal_names_the_option_and_the_limits():
    with pytest.raises(InputError) as refusal:
        read(PACES, "101")
    assert refusal.value.option == "some-input"
    assert "0 to 100" in refusal.value.message


def test_an_emptied_box_does_not_silently_become_its_default():
    with pytest.raises(InputError, match="Enter a number"):
        read(PACES, "", default=10)


@pytest.mark.parametrize(("text", "value"), [("", True), ("YES", True), ("0", False)])
def test_flags(text, value):
    assert read(Flag("Standing"), text) is value


def test_choices_ignore_case_spacing_and_order():
    assert read(Choice("Grip", GRIPS), "Two Handed") == "two-handed"
    assert read(Choices("Grips", GRIPS), "LIGHT; two handed,,") == ("two-handed", "light")
    assert read(Choices("Grips", GRIPS), "light one-handed") == ("one-handed", "light")


def test_an_unknown_choice_lists_the_known_ones():
    with pytest.raises(InputError, match="one-handed, two-handed, light"):
        read(Choice("Grip", GRIPS), "heavy")


def test_limits_of_size():
    with pytest.raises(InputError, match="At most 2 numbers"):
        read(Numbers("Rolls", 1, 20, limit=2), "1 2 3")
    with pytest.raises(InputError, match="At most 3 rows"):
        read(FIGHTERS, *["name=Ada"] * 4)
    with pytest.raises(InputError, match="longer than"):
        read(Numbers("Rolls", 1, 20), " " * MOST_CHARACTERS)


def test_rows_as_people_paste_them():
    pasted = "Name = Ada, Modifier = −1\r\n\r\n,,\r\nname=Bo, the Bold;modifier=+2,\r\n"
    assert read(FIGHTERS, pasted) == (Fighter("Ada", -1), Fighter("Bo, the Bold", 2))


def test_a_bad_row_is_named():
    with pytest.raises(InputError, match="Row 2, modifier"):
        read(FIGHTERS, "name=Ada", "name=Bo,modifier=lots")


@given(st.text("ab ,;=\\<>\"'é", min_size=1, max_size=12) | st.just("x,modifier=9"))
def test_any_name_survives_being_written_as_a_row(name):
    fighters = (Fighter(" ".join(name.split()), 3),)
    assert read(FIGHTERS, *FIGHTERS.write(fighters)) == fighters
