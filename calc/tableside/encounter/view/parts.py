"""Pieces that several screens use."""

import json
from dataclasses import replace
from typing import Any

from tableside.core.conditions import Edge, Effect
from tableside.encounter import effects
from tableside.encounter.events import Move
from tableside.encounter.saves import Save
from tableside.encounter.state import Combatant, Fight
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
    "Earlier": "m6 15 6-6 6 6",
    "Later": "m6 9 6 6 6-6",
    "Show beside the order": "m9 6 6 6-6 6",
    "Player view": "M3 5h18v11H3zM8 20h8M12 16v4",
    "Close": "m6 6 12 12M18 6 6 18",
}
_KEYS = {"Undo": "Z Control+Z Meta+Z", "Redo": "Y Control+Y Control+Shift+Z Meta+Shift+Z"}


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
            aria_keyshortcuts=_KEYS[name],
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
    sheet = combatant.sheet
    hp, most = sheet.hp, sheet.max_hp
    temporary = el("em", f"+{sheet.temporary_hp}") if sheet.temporary_hp else None
    if hp is None or most is None:
        taken = el("b", f"−{sheet.damage}") if sheet.damage else None
        shown = taken or temporary
        return (
            el("span", taken, temporary, el("small", " HP"), class_="tracker-hp") if shown else None
        )
    share = round(100 * max(0, hp) / most)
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
    figure = effect.level or effect.hurts or (f"+{effect.raises}" if effect.raises > 0 else "")
    return f"{effects.label(fight, effect.name)} {figure}".strip()


def effect_link(fight: Fight, effect: Effect, links: Links) -> Markup:
    name = effect_name(fight, effect)
    known = fight.book.combat.conditions
    return links.rule(known[effect.name].rule, name) if effect.name in known else el("span", name)


def totals(combatant: Combatant) -> list[Effect]:
    """One effect for each name, with all its levels and the end of the last."""
    sheet = combatant.sheet
    by_name = {each.name: each for each in sorted(sheet.effects, key=_ending)}
    names = dict.fromkeys(effect.name for effect in sheet.effects)
    return [replace(by_name[name], level=sheet.level_of(name)) for name in names]


def _ending(effect: Effect) -> tuple[bool, int]:
    return effect.until is None, effect.round


def effect_end(fight: Fight, effect: Effect) -> str:
    if effect.dc is not None:
        save = (
            f"DC {effect.dc} {effect.save.capitalize()}" if effect.dc else effect.save.capitalize()
        )
        return f"Until it saves{f' ({save.strip()})' if save else ''}"
    if effect.caster in fight.by_id:
        return f"While {fight.by_id[effect.caster].name} concentrates"
    if effect.until is None:
        return "Until the fight ends" if effect.this_fight else "Until removed"
    whose = next((c for c in fight.combatants if effect.turn.startswith(f"{c.id}.")), None)
    if whose is None:
        return f"Until round {effect.round} ends"
    edge = "starts" if effect.until is Edge.START else "ends"
    return f"Until {whose.name}'s turn {edge} in round {effect.round}"


def effect_tags(fight: Fight, combatant: Combatant, links: Links | None = None) -> list[Markup]:
    """With `links`, each leads to its rule."""
    tags = [
        el(
            "span",
            effect_link(fight, effect, links) if links else effect_name(fight, effect),
            el("small", f" to R{effect.round}") if effect.until else None,
            el("small", " save ends") if effect.dc is not None else None,
            class_="tracker-tag",
            data_icon=effect.name,
        )
        for effect in totals(combatant)
    ]
    states = states_of(fight, combatant)
    return tags + [
        el("span", state, class_="tracker-tag tracker-tag--state", data_icon=icon_of(state))
        for state in states
    ]


def states_of(fight: Fight, combatant: Combatant) -> tuple[str, ...]:
    """Only heroes lie dying. Any other creature is just down."""
    return () if combatant.is_down else fight.book.combat.states(combatant.sheet)


def icon_of(state: str) -> str:
    """A state's first word names it, as in `Dying: 1 success`."""
    return state.split()[0].rstrip(":,").lower()


def round_name(fight: Fight) -> str:
    return f"Round {fight.round}" if fight.round else "Ambush round"


def rule_links(fight: Fight, links: Links) -> list[Markup]:
    """To the rules that this fight's order follows."""
    order = fight.book.turn_order
    rules = order.variants(fight) or {order.rule: fight.book.label}
    return [links.rule(rule, label) for rule, label in rules.items()]


def roll_box(fight: Fight, roll: int | str, label: str, **attributes: object) -> Markup:
    return el(
        "input",
        type="text",
        name="roll",
        value=roll,
        placeholder=fight.book.turn_order.dice(fight),
        inputmode="numeric",
        autocomplete="off",
        aria_label=label,
        **attributes,
    )


def roster_form(id: str, fight: Fight) -> Markup:
    return el(
        "div",
        el("label", "Add combatants, or paste stat blocks", for_=id),
        el(
            "textarea",
            id=id,
            name="roster",
            rows=3,
            placeholder=fight.book.turn_order.roster_example,
            autocapitalize="words",
            autocorrect="off",
            spellcheck="false",
        ),
        el(
            "div",
            button("Add to Party", data_do=does("add", side="Party"), data_sheet=""),
            button("Add as Foes", data_do=does("add", side="Foes"), data_sheet=""),
            button("Library", data_library="open", data_icon="creature"),
            button("Open a file", data_library="file", data_icon="item"),
            class_="tracker-buttons",
        ),
        class_="tracker-roster",
        data_fields=True,
    )
