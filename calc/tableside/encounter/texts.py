"""Reading the fields that come with an action."""

from collections.abc import Mapping, Sequence

from tableside.encounter.state import RefusedError
from tableside.forms.quantities import read_quantity

Texts = Mapping[str, Sequence[str]]


def text(texts: Texts, name: str) -> str:
    return "".join(texts.get(name, ()))


def number(given: str) -> int:
    if not given.strip():
        raise RefusedError("Enter a number first.")
    try:
        return int(read_quantity(given, "", whole=True, modifier=True))
    except ValueError as error:
        raise RefusedError(str(error)) from None


def number_in(texts: Texts, name: str) -> int | None:
    """`None` if that field is blank. A refusal names the field."""
    try:
        return optional_number(text(texts, name))
    except RefusedError as error:
        raise RefusedError(str(error), field=name) from None


def optional_number(given: str) -> int | None:
    return number(given) if given.strip() else None
