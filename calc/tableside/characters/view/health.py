"""A character's hit points, the ways to change them, and whatever else it uses up."""

from typing import Any

from tableside.characters.card import Card, Counter
from tableside.characters.view.parts import button, prompt_block
from tableside.core.book import Change
from tableside.core.harm import CIRCUMSTANCES
from tableside.forms.fields import Integer
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join
from tableside.widgets.controls import text_box, tick_box

_CHANGES = {
    Change.DAMAGE: ("Damage", "ts-button ts-button--danger"),
    Change.HEAL: ("Heal", "ts-button pc-heal"),
    Change.TEMPORARY: ("Temp", "ts-button"),
}
_MOST_PIPS = 3


def hit_points(card: Card[Any, Any]) -> Markup:
    sheet = card.sheet
    if sheet.hp is None:
        invitation = el(
            "button",
            "Set maximum HP",
            type="button",
            data_edit="Maximum HP",
            class_="ts-button ts-button--quiet",
        )
        figure = join(el("b", sheet.damage, data_value="damage"), " ", invitation)
    else:
        figure = join(el("b", sheet.hp, data_value="hp"), el("span", f" / {sheet.max_hp}"))
    share = max(0, sheet.hp / sheet.max_hp) if sheet.max_hp else None
    tone = None if share is None or share > 0.5 else "warning" if share > 0.25 else "danger"
    temporary = el("em", f"+{sheet.temporary_hp} temp") if sheet.temporary_hp else None
    return el(
        "div",
        el(
            "span",
            "Damage taken" if sheet.hp is None else "Hit points",
            class_="pc-caption",
            data_icon="hp",
        ),
        el("p", figure, " ", temporary),
        None if share is None else el("i", class_="ts-meter", style=f"--filled:{share:.3f}"),
        class_="pc-hp",
        data_tone=tone,
    )


def changes(card: Card[Any, Any]) -> Markup:
    """A box for the amount, what to do with it, and whatever could alter the damage."""
    combat, sheet = card.combat, card.sheet
    offered = combat.changes(sheet)
    box = text_box(Integer("Amount", 0, 0), "", name="amount", autocomplete="off")
    buttons = (
        button({"do": "change", "change": change}, label, class_=style)
        for change, (label, style) in _CHANGES.items()
        if change in offered
    )
    types = (el("option", each.capitalize(), value=each) for each in sorted(combat.damage_types))
    untyped = el("option", "Damage type…", value="")
    menu = el("select", untyped, types, name="damage-type", aria_label="Damage type")
    magic = button({"do": "change", "change": Change.MAGIC}, "Heal by magic")
    details = [
        *[menu] * card.minds_damage_types,
        *(
            tick_box(CIRCUMSTANCES[each], each == "attack", name=f"hit-{each}")
            for each in combat.circumstances(sheet, card.rules)
        ),
        *[magic] * (Change.MAGIC in offered),
    ]
    return el(
        "div",
        el("div", el("label", el("span", "Amount"), box), buttons, class_="pc-amount"),
        el("div", details, class_="pc-buttons") if details else None,
        class_="pc-changes",
    )


def at_zero(card: Card[Any, Any], links: Links) -> Markup | None:
    combat, sheet, rules = card.combat, card.sheet, card.rules
    due = combat.at_zero(sheet, rules)
    if not (due or sheet.has_fallen):
        return None
    remedies = (each for each in combat.remedies(sheet, rules) if not due or each.kind != due.kind)
    parts = [
        *([prompt_block(card, due, links)] if due else []),
        *(counter(card, each, links) for each in card.tallies()),
        *(prompt_block(card, each, links) for each in remedies),
    ]
    return el("div", parts, class_="pc-zero") if parts else None


def counter(card: Card[Any, Any], count: Counter, links: Links) -> Markup:
    shown = count.shown(card.sheet)

    def step(by: int, *content: str, **attributes: object) -> Markup:
        return button({"do": "count", "field": count.field, "by": by}, *content, **attributes)

    if count.most > _MOST_PIPS:
        controls = join(
            step(-1, "−", aria_label=f"Lower {count.label}", data_repeats=True),
            el("b", f"{shown} / {count.most}"),
            step(1, "+", aria_label=f"Raise {count.label}", data_repeats=True),
        )
    else:
        # A tap fills the marks up to that one, or empties them back to it.
        controls = join(
            step(
                place - shown - (place <= shown),
                class_="pc-pip",
                aria_label=count.label if count.most == 1 else f"{count.label} {place}",
                aria_pressed=str(place <= shown).lower(),
            )
            for place in range(1, count.most + 1)
        )
    name = links.rule(count.rule, count.label)
    return el("div", name, el("div", controls), class_="pc-counter", data_tone=count.tone or None)
