"""Choosing the book, its variants and the readings of its rulings, before a fight."""

from tableside.core.rulings import Ruling
from tableside.core.wording import listed
from tableside.encounter.actions import option_applies
from tableside.encounter.state import Book, Fight
from tableside.encounter.view import parts
from tableside.encounter.view.parts import button, does
from tableside.forms.parameters import Parameter
from tableside.forms.records import form_of
from tableside.html.markup import Child, Markup, el


def books(fight: Fight) -> Markup:
    buttons = (
        button(
            book.label,
            data_do=does("book", book=book),
            aria_pressed=str(book is fight.book).lower(),
            data_accent=book,
        )
        for book in Book
    )
    return el("div", buttons, class_="tracker-books", role="group", aria_label="Book")


def unplayable(fight: Fight) -> str:
    """To be read after the name of a table whose book has no fights."""
    runs, used = listed(book.label for book in Book), fight.book.label
    return f"plays a book that the tracker cannot run. It runs {runs}. This fight uses {used}."


def rules(fight: Fight) -> Markup | None:
    order, values = fight.book.turn_order, vars(fight.rules)
    picked = ", ".join(order.variants(fight).values()) or "none"
    folds: dict[str, list[Child]] = {}
    sections: dict[str, list[Parameter]] = {}
    for name, parameter in form_of(type(fight.rules)).items():
        if name in fight.book.choices and option_applies(parameter, values):
            sections.setdefault(parameter.field.section or "", []).append(parameter)
    for section, members in sections.items():
        on = ", ".join(each.field.label for each in members if values[each.name] != each.default)
        title = f"{section}: {on}" if on else section
        folds[title if section else f"Initiative variants: {picked}"] = [
            parts.field(each, values, f"tracker-{each.name}") for each in members
        ]
    if rulings := (*order.rulings_in_play(fight), *fight.book.combat.rulings):
        changed = sum(fight.rules.readings.of(each) != each.reading for each in rulings)
        title = f"Rulings: {changed} changed" if changed else "Rulings"
        folds[title] = [_readings(fight, ruling) for ruling in rulings]
    if not folds:
        return None
    return el(
        "div",
        (
            el(
                "details",
                el("summary", title),
                el("div", fields, class_="tracker-fields"),
                class_="ts-fold",
            )
            for title, fields in folds.items()
        ),
        (el("p", warning, class_="tracker-warning") for warning in fight.rules.check()),
        id="tracker-rules",
        data_fields=True,
        data_change=does("options"),
    )


def _readings(fight: Fight, ruling: Ruling) -> Markup:
    chosen, id = fight.rules.readings.of(ruling), f"tracker-{ruling.anchor}"
    options = (
        el("option", reading.title, value=name, selected=name == chosen)
        for name, reading in ruling.readings.items()
    )
    return el(
        "div",
        el("label", ruling.name.replace("-", " ").capitalize(), for_=id),
        el("select", options, name=ruling.id, id=id),
        el("small", ruling.readings[chosen].we_rule),
        class_="tracker-field tracker-field--choices",
        id=f"{id}-field",
    )
