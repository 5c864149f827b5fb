"""Reading what a book's character builder was given."""

from urllib.parse import parse_qs

from tableside.core.errors import InputError
from tableside.forms.calculator import Calculator
from tableside.forms.fields import Values
from tableside.widgets.evaluation import evaluate


def built_values(builder: Calculator[...], query: str) -> Values:
    """The inputs as its widget counts them, or `InputError` for the first that is wrong."""
    evaluation = evaluate(builder, parse_qs(query, keep_blank_values=True))
    for option, message in evaluation.errors.items():
        raise InputError(option, message)
    return evaluation.values
