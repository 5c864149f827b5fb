"""Inputs for any calculator, drawn from its declaration."""

from hypothesis import strategies as st

from tableside.forms.fields import Choice, Choices, Decimal, Faces, Flag, Integer, Numbers
from tableside.forms.readings import ReadingChoices
from tableside.forms.rows import Rows

AWKWARD = [
    *("", " ", "0", "-1", "−3", "+2", "1e9", "nan", "inf", "9" * 5000, "1,5", "٣", "²", "\x00"),
    *("<img src=x onerror=alert(1)>", '"><b>', "{0}", "name=,", "=", "\\", ",,,", "a" * 50_000),
    *("2d6+3", "d%", "4d6kh3", "1d4 - 5", "999999d999999", "0d0", "(" * 500),
]


def whole(least, most):
    everyday = st.integers(max(least, -3), min(most, 22)) if least <= 22 else st.just(least)
    return st.one_of(everyday, everyday, st.integers(least, most), st.sampled_from([least, most]))


def values(parameter):
    """Values that the field accepts, though the rules may still refuse them."""
    field = parameter.field
    if isinstance(field, Decimal):
        drawn = whole(field.least * 4, field.most * 4).map(lambda quarters: quarters / 4)
    elif isinstance(field, Integer):
        drawn = whole(field.least, field.most)
    elif isinstance(field, Faces):
        drawn = st.lists(st.integers(1, 20), max_size=min(2, field.limit)).map(tuple)
    elif isinstance(field, Numbers):
        drawn = st.lists(whole(field.least, field.most), max_size=min(8, field.limit)).map(tuple)
    elif isinstance(field, Flag):
        drawn = st.booleans()
    elif isinstance(field, ReadingChoices):
        drawn = st.sampled_from(list(field.labels)).map(lambda text: field.read([text], None))
    elif isinstance(field, Choices):
        drawn = st.sets(st.sampled_from(list(field.labels)), max_size=3).map(
            lambda picked: tuple(option for option in field.labels if option in picked)
        )
    elif isinstance(field, Choice):
        drawn = st.sampled_from(list(field.labels))
    elif isinstance(field, Rows):
        row = st.builds(field.row, **{column.name: values(column) for column in field.columns})
        drawn = st.lists(row, max_size=min(6, field.limit)).map(tuple)
    else:
        drawn = st.sampled_from([text for text in AWKWARD if len(text) <= field.limit]).map(
            str.strip
        )
    return st.one_of(st.just(parameter.default), drawn, drawn)


def plausible_texts(calculator):
    optional = {
        option: values(parameter).map(parameter.field.write)
        for option, parameter in calculator.parameters.items()
    }
    return st.fixed_dictionaries({}, optional=optional)


def any_texts(calculator):
    """Plausible inputs, at times with one of them replaced by rubbish."""
    rubbish = st.dictionaries(
        st.sampled_from(list(calculator.parameters)),
        st.lists(st.sampled_from(AWKWARD) | st.text(max_size=12), min_size=1, max_size=2),
        max_size=1,
    )
    plausible = plausible_texts(calculator)
    return plausible | st.builds(lambda good, bad: good | bad, plausible, rubbish)
