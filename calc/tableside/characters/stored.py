"""A character's sheet as the browser keeps it."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from tableside.books import BOOKS
from tableside.characters.card import Card
from tableside.core.book import Combat, S, Sheet
from tableside.forms.records import form_of
from tableside.game_table.stored import rules_of
from tableside.storage.codec import decode


class UnreadableError(ValueError):
    """The character cannot be opened, for a reason fit to show."""


def sheet_of(book: str, stored: Any) -> Sheet:
    if book not in BOOKS or not BOOKS[book].fights:
        raise UnreadableError("Its book is not part of this site.")
    try:
        sheet: Sheet = decode(BOOKS[book].combat.sheet, stored)
    except ValueError as error:
        raise UnreadableError(f"It is damaged, or from a newer Tableside ({error}).") from None
    edited = form_of(type(sheet))
    counts = (getattr(sheet, each.name) for each in fields(sheet) if each.name not in edited)
    levels = (effect.level for effect in sheet.effects)
    if any(isinstance(count, int) and count < 0 for count in (*counts, *levels)):
        raise UnreadableError("It is damaged (a count is below 0).")
    return sheet


def card_of(book: str, stored: Any, rules: Mapping[str, Any]) -> Card[Any, Any]:
    """`rules` are those of the table in play, as it stores them."""
    sheet = sheet_of(book, stored)
    kind: type[Card[Any, Any]] = BOOKS[book].module("card").Card
    return kind(sheet, rules_of(book, rules))


def with_state_of(combat: Combat[S, Any], sheet: S, fought: S) -> S:
    """`sheet` after all that has happened to `fought`: every field that no form edits.

    A card counts no rounds, so an effect that was timed lasts until it is removed.
    """
    lasting = (each for each in fought.effects if not each.this_fight)
    effects = tuple(replace(each, until=None, turn="", round=0, caster=0) for each in lasting)
    edited = {"effects", *form_of(type(sheet))}
    state = {f.name: getattr(fought, f.name) for f in fields(fought) if f.name not in edited}
    return replace(combat.with_effects(combat.with_effects(sheet, ()), effects), **state)
