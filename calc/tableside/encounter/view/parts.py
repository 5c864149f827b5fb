"""Pieces that several screens use."""

import json
from typing import Any

from tableside.books.behin_batean.conditions import is_bloodied
from tableside.encounter import effects
from tableside.encounter.events import Move
from tableside.encounter.rulebooks import RULEBOOKS
from tableside.encounter.saves import Save
from tableside.encounter.state import Book, Combatant, Edge, Effect, Fight
from tableside.forms.fields import Choice, Choices, Flag, Integer, Values
from tableside.forms.parameters import Parameter
from tableside.html.links import Links
from tableside.html.markup import Child, Markup, el, join
from tableside.widgets import controls

PRIMARY = "ts-button ts-button--primary"

# Strokes on a 24 by 24 grid.
_ICONS = {
    "Undo": "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
    "Redo": "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
    "Add combatants": "M12 5v14M5 12h14",
    "Menu": "M4 7h16M4 12h16M4 17h16",
    "Close": "m6 6 12 12M18 6 6 18",
}


def does(do: str, **given: Any) -> str:
    return json.dumps({"do": do, **given})


def plays(move: Move, **given: Any) -> str:
    return does("move", **{key: value for key, value in vars(move).items() if value}, **given)


def button(*label: Child, **attributes: object) -> Markup:
    return el("button", label, **{"type": "button", "class_": "ts-button", **attributes})


def icon_button(name: str, **attributes: object) -> Markup:
    icon = el("svg", el("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true")
    named = {"aria_label": name, "title": name, "class_": "ts-button tracker-icon"}
    return button(icon, **{**named, **attributes})


def history_buttons(save: Save) -> Markup:
    return join(
        icon_button(
            name,
            data_do=does(name.lower()),
            disabled=not steps,
            title=f"{name} {steps[-1].label}" if steps else name,
            id=f"tracker-{name.lower()}",
        )
        for name, steps in (("Undo", save.past), ("Redo", save.future))
    )


def error_line() -> Markup:
    return el("p", class_="tracker-error", role="alert")


def field(parameter: Parameter, values: Values, id: str, **attributes: object) -> Markup:
    """The labelled control for a declared field."""
    kind, name = parameter.field, parameter.name
    value, named = values[name], {"name": name, "id": id}
    label: Markup | None = el("label", kind.label, for_=id)
    if isinstance(kind, Flag):
        label, control = None, controls.tick_box(kind.label, value, None, value="1", **named)
    elif isinstance(kind, Choices):
        hints = kind.hints(values) if kind.hints else {}
        label, control = None, controls.tick_boxes(kind, name, value, hints)
    elif isinstance(kind, Choice):
        control = controls.menu(kind, value, blank=parameter.default is None, hints={}, **named)
    else:
        control = controls.text_box(kind, kind.write(value)[0], autocomplete="off", **named)
        control = controls.stepper(kind, control) if isinstance(kind, Integer) else control
    return el(
        "div",
        label,
        control,
        el("small", kind.help) if kind.help else None,
        class_=f"tracker-field tracker-field--{type(kind).__name__.lower()}",
        id=f"{id}-field",
        **attributes,
    )


def hit_points(combatant: Combatant) -> Markup | None:
    """What is left, or the damage so far for one whose maximum is not known."""
    hp, most = combatant.hp, combatant.max_hp
    temporary = el("em", f"+{combatant.temporary_hp}") if combatant.temporary_hp else None
    if hp is None or most is None:
        taken = el("b", f"−{combatant.damage}") if combatant.damage else None
        shown = taken or temporary
        return (
            el("span", taken, temporary, el("small", " HP"), class_="tracker-hp") if shown else None
        )
    share = round(100 * hp / most)
    return el(
        "span",
        el("b", hp),
        el("small", f"/{most}"),
        temporary,
        el("i", style=f"--share:{share}%"),
        class_="tracker-hp",
        data_health="low" if share <= 25 else "half" if share <= 50 else "full",
    )


def effect_name(fight: Fight, effect: Effect) -> str:
    return effects.label(fight, effect.name) + (f" {effect.level}" if effect.level else "")


def effect_link(fight: Fight, effect: Effect, links: Links) -> Markup:
    name = effect_name(fight, effect)
    known = effect.name in RULEBOOKS[fight.book].conditions
    return links.rule(f"{fight.book}.{effect.name}", name) if known else el("span", name)


def effect_end(fight: Fight, effect: Effect) -> str:
    if effect.until is None:
        return "Until removed"
    whose = next((c for c in fight.combatants if effect.turn.startswith(f"{c.id}.")), None)
    if whose is None:
        return f"Until round {effect.round} ends"
    edge = "starts" if effect.until is Edge.START else "ends"
    return f"Until {whose.name}'s turn {edge} in round {effect.round}"


def effect_tags(fight: Fight, combatant: Combatant) -> list[Markup]:
    tags = [
        el(
            "span",
            effect_name(fight, effect),
            el("small", f" to R{effect.round}") if effect.until else None,
            class_="tracker-tag",
        )
        for effect in combatant.effects
    ]
    hp, most = combatant.hp, combatant.max_hp
    if fight.book is Book.BEHIN_BATEAN and hp is not None and most and is_bloodied(hp, most):
        state = "bloodied" if hp else "unconscious"
        if not combatant.effect(state):
            tags.append(el("span", state.capitalize(), class_="tracker-tag"))
    return tags


def round_name(fight: Fight) -> str:
    return f"Round {fight.round}" if fight.round else "Ambush round"


def rule_links(fight: Fight, links: Links) -> list[Markup]:
    """To the rules that this fight's order follows."""
    variants = fight.options.variants if fight.book is Book.SATORA else ()
    standard = links.rule(RULEBOOKS[fight.book].rule, fight.book.label)
    return [links.rule(variant.rule, variant.label) for variant in variants] or [standard]


def roster_form(id: str, fight: Fight) -> Markup:
    by_level = fight.book is Book.PEN_AND_DAGGER
    hero = "Thief hp 18" if by_level else "Rogue +3 hp 24"
    foes = "Ghoul x3 hp 9 limited" if by_level else "Goblin x4 +2 hp 7"
    return el(
        "div",
        el("label", "Add combatants, one to a line", for_=id),
        el(
            "textarea",
            id=id,
            name="roster",
            rows=3,
            placeholder=f"{hero}\nFoes:\n{foes}",
            autocapitalize="words",
            autocorrect="off",
            spellcheck="false",
        ),
        el(
            "div",
            button("Add to Party", data_do=does("add", side="Party"), data_sheet=""),
            button("Add as Foes", data_do=does("add", side="Foes"), data_sheet=""),
            class_="tracker-buttons",
        ),
        class_="tracker-roster",
        data_fields=True,
    )
