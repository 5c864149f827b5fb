"""A character's sheet as the browser keeps it."""

from dataclasses import fields, replace
from typing import Any

from tableside.books import BOOKS
from tableside.core.book import S, Sheet
from tableside.core.conditions import Effect
from tableside.forms.records import form_of
from tableside.storage.codec import decode


def sheet_of(book: str, stored: Any) -> Sheet:
    """`ValueError` says which part is damaged, or unknown to this release."""
    sheet: Sheet = decode(BOOKS[book].combat.sheet, stored)
    return sheet


def with_state_of(sheet: S, other: S) -> S:
    """`sheet` after all that has happened to `other`: every field that no form edits.

    A card counts no rounds, so an effect that was timed lasts until it is removed.
    """
    edited = form_of(type(sheet))
    state = {f.name: getattr(other, f.name) for f in fields(other) if f.name not in edited}
    levels: dict[str, int] = {}
    for effect in other.effects:
        levels[effect.name] = levels.get(effect.name, 0) + effect.level
    effects = tuple(Effect(name, level) for name, level in levels.items())
    return replace(sheet, **(state | {"effects": effects}))
