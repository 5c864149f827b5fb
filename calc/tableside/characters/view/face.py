"""The face of the card: what has happened to the character, then everything to tap."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from tableside.books import Book
from tableside.characters.card import Card, Entry, Layout, Section
from tableside.characters.editing import unafflicted
from tableside.characters.view import health
from tableside.characters.view.conditions import conditions
from tableside.characters.view.parts import button
from tableside.core.dice.odds import RollMode
from tableside.forms.records import form_of
from tableside.html.links import Links
from tableside.html.markup import Markup, el
from tableside.html.symbols import icon
from tableside.widgets.form import fields

_MODES = {RollMode.ADVANTAGE: "Adv", RollMode.DISADVANTAGE: "Dis"}
_CLASSES = {
    Layout.VITALS: "ts-stat",
    Layout.TILES: "ts-stat",
    Layout.ATTACKS: "pc-attack",
    Layout.LIST: "pc-row",
    Layout.BUTTONS: "ts-button",
}


def face(card: Card[Any, Any], book: Book, links: Links) -> Markup:
    usual = unafflicted(card).entries if card.sheet.effects else card.entries
    vitals = [_entries(each, usual) for each in card.sections if each.layout is Layout.VITALS]
    others = (each for each in card.sections if each.layout is not Layout.VITALS)
    counters = [health.counter(card, each, links) for each in card.counters()]
    name = el("h2", card.sheet.name or "Unnamed character", class_="ts-title")
    about = el("p", " · ".join(filter(None, (card.description, book.short_title))))
    return el(
        "article",
        el("header", icon(book.id), el("div", name, about), class_="ts-banner"),
        (el("p", fault, class_="calc-warning") for fault in card.faults().values()),
        el(
            "div",
            el("div", health.hit_points(card), vitals, class_="pc-vitals"),
            health.changes(card),
            health.at_zero(card, links),
            conditions(card, links),
            class_="pc-state",
        ),
        el(
            "div",
            (_section(card, each, usual) for each in others),
            el("section", counters, class_="pc-counters") if counters else None,
            class_="pc-sections",
        ),
        class_="pc ts-card",
        data_accent=book.id,
        data_has_modes=card.combat.has_advantage,
        data_has_dice=any(entry.rolls for entry in card.entries.values()),
    )


def _section(card: Card[Any, Any], section: Section, usual: Mapping[str, Entry]) -> Markup:
    invitation = el(
        "button", section.invitation, type="button", class_="ts-button", data_edit=section.title
    )
    aimed = any(entry.aimed for entry in section.entries)
    return el(
        "section",
        el("h3", section.title, class_="pc-caption"),
        _entries(section, usual) if section.entries else None,
        invitation if section.invitation else None,
        _target(card.target) if aimed else None,
        class_=f"pc-section pc-section--{section.layout}",
    )


@cache
def _target(record: type) -> Markup:
    return el("div", fields(form_of(record).values(), "pc-target"), class_="pc-target")


def _entries(section: Section, usual: Mapping[str, Entry]) -> Markup:
    entries = (_entry(each, section.layout, usual.get(each.key, each)) for each in section.entries)
    return el("div", entries, class_=f"pc-entries pc-entries--{section.layout}")


def _entry(entry: Entry, layout: Layout, usual: Entry) -> Markup:
    mode = _MODES.get(entry.mode)
    shown = (
        el("span", entry.label, data_icon=entry.icon or None),
        el("b", entry.value) if entry.value else None,
        el("small", entry.note) if entry.note else None,
        el("em", mode, data_mode=entry.mode) if mode else None,
    )
    # Voice control goes by the words on show, so they come first and in order.
    spoken = (
        " ".join(filter(None, (entry.label, entry.value, entry.note, mode))),
        entry.name if entry.name != entry.label else None,
        mode and entry.mode.capitalize(),
        "trained" if entry.trained else None,
    )
    return button(
        {"do": "open", "key": entry.key},
        ((part, " ") for part in shown if part),
        class_=_CLASSES[layout],
        aria_label=", ".join(filter(None, spoken)),
        data_rolls=entry.rolls,
        data_trained=entry.trained,
        data_altered=(entry.value, entry.note) != (usual.value, usual.note),
    )
