"""What holds for all calculators, present and future."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.catalog import catalog
from tableside.core.errors import InputError
from tableside.forms.fields import Integer
from tests.strategies import any_texts, plausible_texts

every_calculator = pytest.mark.parametrize(
    "calculator", catalog().calculators.values(), ids=lambda calculator: calculator.id
)


@every_calculator
def test_defaults_give_an_answer_with_working(calculator):
    result = calculator.run({})
    assert 1 <= len(result.answers) <= 4
    assert result.steps


@every_calculator
def test_defaults_read_back_from_their_texts(calculator):
    defaults = {parameter.name: parameter.default for parameter in calculator.parameters.values()}
    assert calculator.read(calculator.write(defaults)) == (defaults, [])


@every_calculator
@settings(max_examples=60)
@given(data=st.data())
def test_any_input_gives_a_result_or_a_refusal_at_an_option(calculator, data):
    try:
        result = calculator.run(data.draw(any_texts(calculator)))
    except InputError as error:
        assert error.option in calculator.parameters
        assert error.message
    else:
        assert result.answers
        assert json.loads(json.dumps(result.values, allow_nan=False)) == result.values


@every_calculator
@settings(max_examples=15)
@given(data=st.data())
def test_what_roll_fills_in_is_accepted(calculator, data):
    texts = data.draw(plausible_texts(calculator))
    values, _ = calculator.read(texts)
    try:
        rolls = calculator.compute(values).rolls
    except InputError:
        return
    for option, roll in rolls.items():
        rolled, errors = calculator.read(texts | calculator.write({option: roll(Random(1))}))
        errors += calculator.compute(rolled).misfits
        assert option not in [error.option for error in errors]


@every_calculator
def test_a_length_is_read_in_feet_or_in_paces(calculator):
    for option, parameter in calculator.parameters.items():
        for each in getattr(parameter.field, "columns", [parameter]):
            field = each.field
            if isinstance(field, Integer) and field.least <= 5 <= field.most:
                if field.unit == "Paces":
                    assert each.read(["25 ft"]) == 5, option
                if field.unit == "ft":
                    assert each.read(["1 Pace"]) == 5, option


@every_calculator
@settings(max_examples=10)
@given(data=st.data())
def test_a_blank_box_counts_as_the_number_that_it_shows(calculator, data):
    values, _ = calculator.read(data.draw(plausible_texts(calculator)))
    try:
        result = calculator.compute(values)
    except InputError:
        return
    for option, number in result.assumed.items():
        name = calculator.parameters[option].name
        if values[name] is None:
            assert calculator.compute(values | {name: number}).answers == result.answers
