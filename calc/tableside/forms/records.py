"""The form of a book's `Sheet` or `Rules`: the fields of a record that declare a control."""

from dataclasses import fields
from functools import cache
from typing import Annotated, Any, TypeVar, get_type_hints

from tableside.core.book import LONGEST_NAME, MOST_HIT_POINTS
from tableside.forms.fields import Field, Integer, Text
from tableside.forms.parameters import Parameter

Record = TypeVar("Record")

Name = Annotated[str, Text("Name", limit=LONGEST_NAME)]
Side = Annotated[str, Text("Side", limit=LONGEST_NAME)]
MaxHp = Annotated[int | None, Integer("Maximum HP", 1, MOST_HIT_POINTS)]
ArmorClass = Annotated[int | None, Integer("AC", 0, 999)]


def form_of(record: Any) -> dict[str, Parameter]:
    """By field name. A field with no control, such as `effects` or `readings`, is left out."""
    return _form_of(record)


def fitted(record: type[Record], **values: Any) -> Record:
    """A record whose numbers and texts are cut to the limits of their fields."""
    for name, parameter in form_of(record).items():
        field, value = parameter.field, values.get(name)
        if value is not None and isinstance(field, Integer):
            values[name] = min(max(value, field.least), field.most)
        elif value is not None and isinstance(field, Text):
            values[name] = " ".join(value.split())[: field.limit].rstrip()
    return record(**values)


@cache
def _form_of(record: Any) -> dict[str, Parameter]:
    hints = get_type_hints(record, include_extras=True)
    return {
        each.name: Parameter(each.name, control, each.default)
        for each in fields(record)
        if isinstance(control := getattr(hints[each.name], "__metadata__", (None,))[0], Field)
    }
