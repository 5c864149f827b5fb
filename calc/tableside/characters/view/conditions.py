"""A character's conditions, and the list from which to add one."""

from collections.abc import Iterator
from typing import Any

from tableside.characters.card import Card
from tableside.characters.view.parts import button, lines
from tableside.core.book import LONGEST_NAME, Outcome
from tableside.forms.fields import Text
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.widgets.controls import text_box


def conditions(card: Card[Any, Any], links: Links) -> Markup:
    combat, sheet = card.combat, card.sheet
    held = list(dict.fromkeys(effect.name for effect in sheet.effects))
    brought = sorted(combat.conditions.in_force(held) - set(held))
    states = (each.partition(":")[0] for each in combat.states(sheet))
    chips = join(
        (
            el("li", el("span", each, data_icon=each), class_="pc-effect pc-peril")
            for each in states
        ),
        (_effect(card, name, links) for name in held),
        (el("li", _named(card, name, links), class_="pc-effect pc-implied") for name in brought),
    )
    reminders = lines(card.reminders(), "pc-reminders")
    # Several would push the weapons off a phone's screen.
    folded = len(card.reminders()) > 1
    fold = el(
        "details", el("summary", "Effects", class_="ts-button"), reminders, class_="pc-working"
    )
    return el(
        "div",
        el("ul", chips, class_="pc-effects", aria_label="Conditions") if chips else None,
        el("div", reminders, class_="pc-on-paper") if folded else reminders,
        el(
            "div",
            _picker(card, held),
            fold if folded else None,
            _turn_buttons(card),
            class_="pc-tools",
        ),
        class_="pc-conditions",
    )


def _named(card: Card[Any, Any], name: str, links: Links) -> Markup:
    kinds = card.combat.conditions
    label = kinds.label(name)
    level = f" {card.sheet.level_of(name)}" if kinds.levels(name) else ""
    text = links.rule(kinds[name].rule, label + level) if name in kinds else label
    return el("span", text, data_icon=name)


def _effect(card: Card[Any, Any], name: str, links: Links) -> Markup:
    label, levelled = card.combat.conditions.label(name), card.combat.conditions.levels(name)
    lower, gain = (
        {"do": "relieve", "name": name, "one_level": True},
        {"do": "afflict", "name": name},
    )
    steps = (
        button(lower, "−", aria_label=f"Lower {label}", data_repeats=True),
        button(gain, "+", aria_label=f"Raise {label}", data_repeats=True),
    )
    remove = button({"do": "relieve", "name": name}, "✕", aria_label=f"Remove {label}")
    named = _named(card, name, links)
    return el("li", named, steps if levelled else None, remove, class_="pc-effect")


def _picker(card: Card[Any, Any], held: list[str]) -> Markup:
    kinds = card.combat.conditions
    offered = (kind for kind in kinds if kind.name not in held or kind.levels or kind.repeatable)
    choices = (
        button({"do": "afflict", "name": name}, kinds.label(name), class_="ts-chip", data_icon=name)
        for name in sorted(kind.name for kind in offered)
    )
    field = Text("", placeholder="Anything else, such as Bless")
    other = text_box(field, "", name="effect", aria_label="Another effect", maxlength=LONGEST_NAME)
    return el(
        "details",
        el("summary", "Add a condition", class_="ts-button"),
        el("div", choices, class_="pc-choices"),
        el("div", other, button({"do": "afflict"}, "Add", data_enter=True), class_="pc-line"),
        class_="pc-picker",
    )


def _turn_buttons(card: Card[Any, Any]) -> Iterator[Markup]:
    """Offered only while that edge of a turn does something, such as make Bleed hurt."""
    combat, sheet, rules = card.combat, card.sheet, card.rules
    if not sheet.effects:
        return
    nothing = (Outcome(sheet), Outcome(sheet).asking(combat.at_zero(sheet, rules)))
    for edge, passing in (("start", combat.at_turn_start), ("end", combat.at_turn_end)):
        if passing(sheet, rules) not in nothing:
            yield button({"do": "turn", "edge": edge}, f"My turn {edge}s")
