"""The panel that gives and ends a combatant's conditions.

A condition and its duration can be picked in either order. The panel's name therefore ends in the
last step taken in it: `/picked` after a condition that has no end yet, `/timed` once it has one.
"""

from tableside.core.conditions import CONCENTRATING, Effect
from tableside.core.wording import counted
from tableside.encounter import effects
from tableside.encounter.events import Lasts
from tableside.encounter.state import Combatant, Fight
from tableside.encounter.view import parts
from tableside.encounter.view.frame import box, labelled, menu
from tableside.encounter.view.parts import button, does
from tableside.html.links import Links
from tableside.html.markup import Child, Markup, el

_LONG_DURATIONS = {"100": "100 rounds", "600": "600 rounds (an hour)"}


def durations(fight: Fight, causer: Combatant | None) -> dict[str, str]:
    known: dict[str, str] = {
        Lasts.UNTIL_REMOVED: "Until removed",
        Lasts.TURN_START: "Until its next turn starts",
        Lasts.TURN_END: "Until its next turn ends",
        Lasts.SAVE_ENDS: "Until it saves",
    }
    if causer:
        known[Lasts.CAUSER_START] = f"Until {causer.name}'s next turn starts"
        known[Lasts.CAUSER_END] = f"Until {causer.name}'s next turn ends"
        if CONCENTRATING in fight.book.combat.conditions and not causer.is_lair:
            known[Lasts.CONCENTRATION] = f"While {causer.name} concentrates"
    return known | {str(n): counted(n, "round") for n in range(1, 11)} | _LONG_DURATIONS


def save_fields(
    fight: Fight, ability: str = "", dc: int | None = None, *, sticky: bool = False
) -> Child:
    abilities = {each: each.capitalize() for each in fight.book.combat.abilities}
    if not abilities:
        return None
    return (
        labelled(
            "Save",
            menu("ability", abilities, ability or "dexterity", data_sticky=sticky),
            "tracker-save-field",
        ),
        labelled(
            "DC", box("dc", dc, inputmode="numeric", data_sticky=sticky), "tracker-save-field"
        ),
    )


def body(fight: Fight, combatant: Combatant, links: Links, panel: str, step: str) -> Markup:
    who, held = combatant.id, combatant.sheet.effects
    last = held[-1] if held else None
    retimes = last and (step == "timed" or (step == "picked" and not last.until))
    acting = fight.by_id[fight.acting.who] if fight.acting else None
    lasts = menu(
        "lasts",
        durations(fight, acting),
        id="tracker-lasts",
        aria_label="How long it lasts",
        data_sticky=True,
    )
    hurts = box(
        "hurts",
        inputmode="numeric",
        placeholder="HP a turn",
        aria_label="Hit points lost each turn",
        data_sticky=True,
    )
    just_timed = last.name if last and last.until and step == "timed" else ""
    return el(
        "div",
        el("ul", (_held(fight, combatant, e, links, panel) for e in held), class_="tracker-held"),
        el(
            "div",
            lasts,
            hurts,
            save_fields(fight, "wisdom", sticky=True),
            class_="tracker-lasts",
            data_change=does("retime", who=who) if retimes else None,
            data_sheet=f"{panel}/timed" if retimes else None,
        ),
        el("div", _choices(fight, combatant, panel, just_timed), class_="tracker-choices"),
        el(
            "div",
            el(
                "input",
                type="text",
                name="effect",
                placeholder="Any other effect",
                aria_label="Any other effect",
                autocomplete="off",
            ),
            button(
                "Add",
                data_do=does("afflict", who=who),
                data_sheet=f"{panel}/picked",
                data_enter=True,
            ),
            class_="tracker-other",
        ),
        data_fields=True,
    )


def _choices(fight: Fight, combatant: Combatant, panel: str, just_timed: str) -> list[Markup]:
    totals, buttons = {each.name: each for each in parts.totals(combatant)}, []
    for kind in fight.book.combat.conditions:
        held, step = totals.get(kind.name), "picked"
        action = does("afflict", who=combatant.id, name=kind.name)
        if held and not kind.levels:
            # A second tap takes a condition off again.
            action, step = does("relieve", who=combatant.id, name=kind.name), ""
        elif kind.name == just_timed:
            # The duration was meant for this tap, but has gone to the level before it. The two
            # levels trade places, so that only one of them is timed.
            action = does("afflict", who=combatant.id, name=kind.name, lasts=Lasts.UNTIL_REMOVED)
            step = ""
        buttons.append(
            button(
                parts.effect_name(fight, held or Effect(kind.name)),
                data_icon=kind.name,
                data_do=action,
                data_sheet=f"{panel}/{step}",
                aria_pressed=str(bool(held)).lower(),
            )
        )
    return buttons


def _held(fight: Fight, combatant: Combatant, effect: Effect, links: Links, panel: str) -> Markup:
    """Levels that end at different times have a row each, and the last row has the buttons."""
    name, label = effect.name, effects.label(fight, effect.name)
    is_last = effect is [each for each in combatant.sheet.effects if each.name == name][-1]
    lower = button(
        "Lower",
        data_do=does("relieve", who=combatant.id, name=name, one_level=True),
        data_sheet=panel,
        aria_label=f"Lower {label}",
    )
    end = button(
        "End",
        data_do=does("relieve", who=combatant.id, name=name),
        data_sheet=panel,
        aria_label=f"End {label}",
    )
    known = fight.book.combat.conditions
    again = button(
        "Again",
        data_do=does("afflict", who=combatant.id, name=name),
        data_sheet="",
        aria_label=f"Gain {label} again",
    )
    until = el("small", parts.effect_end(fight, effect))
    return el(
        "li",
        el("p", parts.effect_link(fight, effect, links), until),
        again if name in known and known[name].repeatable else None,
        (lower if combatant.sheet.level_of(name) > 1 else None, end) if is_last else None,
    )
