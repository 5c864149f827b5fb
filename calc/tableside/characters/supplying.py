"""The values that a calculator starts from while a character is in play."""

from typing import Any

from tableside.characters.card import Card
from tableside.forms.calculator import Calculator
from tableside.forms.fields import Choice, Choices, Field
from tableside.forms.records import fitted
from tableside.forms.rows import Rows


def supplied(card: Card[Any, Any], calculator: Calculator[...], last: str = "") -> dict[str, str]:
    """Texts by option, without what the sheet leaves blank or the calculator does not offer."""
    values, texts = card.supplies(calculator.id, last), {}
    for option, parameter in calculator.parameters.items():
        value = values.get(parameter.name)
        if value is not None:
            value = _offered(parameter.field, value, parameter.default)
        if value is not None:
            texts[option] = "\n".join(parameter.field.write(value))
    return texts


def _offered(field: Field, value: Any, default: Any) -> Any:
    if isinstance(field, Choices):
        return tuple(option for option in field.labels if option in value)
    if isinstance(field, Choice):
        return value if value in field.labels else None
    if isinstance(field, Rows) and isinstance(value, dict):
        # These are the cells of the character's own row, which replaces the first example.
        row: Any = fitted(field.row, **value)
        return (row, *default[1:])
    return value
