import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.core import typed


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[("7", 7), (" +3 ", 3), ("−1", -1), ("– 2", -2), ("１２", 12), ("12.0", 12)],
        *[("1,000", 1000), ("1\u00a0000", 1000), ("\ufeff5\u200b", 5), ("007", 7)],
    ],
)
def test_whole_numbers_as_people_type_them(text, number):
    assert typed.whole_number(text) == number


@pytest.mark.parametrize("text", ["", "abc", "1.5", "1.000", "1e3", "1 2", "--1", "1_0", "9" * 99])
def test_what_is_no_whole_number_is_refused(text):
    with pytest.raises(ValueError, match="number"):
        typed.whole_number(text)


def test_a_decimal_takes_a_point_or_a_comma():
    assert typed.decimal_number("1.5") == typed.decimal_number("1,5") == 1.5


def test_a_comma_with_two_readings_is_named_as_the_cause():
    with pytest.raises(ValueError, match="thousands or decimals"):
        typed.decimal_number("1,500")


@given(
    numbers=st.lists(st.integers(-99, 99), max_size=8),
    separator=st.sampled_from([",", ", ", " ", "\t", "\r\n", "; ", ",,"]),
    minus=st.sampled_from("-−–"),
)
def test_a_list_reads_the_same_however_it_is_separated(numbers, separator, minus):
    text = separator.join(map(str, numbers)).replace("-", minus)
    assert typed.whole_numbers(text + separator) == tuple(numbers)


def test_mixed_separators_in_one_list():
    assert typed.whole_numbers("14, 16 18") == (14, 16, 18)


def test_names_match_whatever_their_case_and_hyphens():
    assert typed.loose("Two-Handed") == typed.loose(" two handed") == typed.loose("TWO_HANDED")
