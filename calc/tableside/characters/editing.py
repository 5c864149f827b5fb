"""The form in which a character is typed in."""

from dataclasses import dataclass, replace
from typing import Any

from tableside.characters.card import Card
from tableside.core.book import Sheet
from tableside.core.errors import InputError
from tableside.forms.calculator import Texts
from tableside.forms.fields import Choice


@dataclass(frozen=True)
class Edit:
    sheet: Sheet
    errors: dict[str, str]
    """By option, what could not be read. Those fields keep the value that they had."""


def unafflicted(card: Card[Any, Any]) -> Card[Any, Any]:
    """The form holds the usual figures, and a condition may have moved the hit point maximum."""
    return type(card)(card.combat.with_effects(card.sheet, ()), card.rules)


def edit(card: Card[Any, Any], texts: Texts) -> Edit:
    """`texts` are those of the fields that were typed in."""
    usual, changes, errors = unafflicted(card), {}, {}
    for name, parameter in usual.form().items():
        if parameter.option in texts:
            try:
                changes[name] = parameter.read(texts[parameter.option])
            except InputError as error:
                errors[parameter.option] = error.message
    values = usual.values()
    changes = {name: value for name, value in changes.items() if value != values[name]}
    if not changes:
        return Edit(card.sheet, errors)
    for name in list(changes):
        field = usual.form()[name].field
        if isinstance(field, Choice) and field.refit:
            changes |= field.refit({**values, **changes})
    sheet = card.combat.with_effects(usual.edited(changes), card.sheet.effects)
    return Edit(replace(sheet, damage=card.sheet.damage), errors)
