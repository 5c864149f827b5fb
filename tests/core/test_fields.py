from dataclasses import dataclass
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.core.errors import InputError
from tableside.forms.fields import Choice, Choices, Flag, Integer, Numbers, Text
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


def test_a_number_in_another_unit_is_refused():
    with pytest.raises(InputError, match="not a whole number"):
        read(PACES, "20 feet")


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
