"""The panel that hurts and heals one combatant."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tableside.core.harm import CIRCUMSTANCES, Harm, Hit
from tableside.encounter import asking, health
from tableside.encounter.events import Change
from tableside.encounter.state import Combatant, Fight
from tableside.encounter.view import acts
from tableside.encounter.view.frame import box, one_of, toggle
from tableside.encounter.view.parts import button, does
from tableside.html.markup import Markup, el, join

_CHANGES = {
    Change.TEMPORARY: "Set temp",
    Change.MAGIC: "Magic heal",
    Change.HEAL: "Heal",
    Change.BLEED: "Bleed hit",
    Change.DAMAGE: "Damage",
}
_SPOKEN = {"clear": "Clear", "back": "Delete a digit", "d": "Dice", "+": "Plus"}
_FACES = {"clear": "C", "back": "⌫"}
_PROBE = 100
"""An amount to try each type with, to see which ones a creature is guarded against."""


def body(fight: Fight, combatant: Combatant, key: str) -> Markup:
    at_hand = [*_remedies(fight, combatant), *acts.shortcuts(fight, combatant)]
    raises = button(
        "Raise maximum",
        data_do=does("raise", who=combatant.id),
        data_sheet=f"conditions:{key}/picked",
    )
    more = [*_circumstances(fight, combatant), raises if combatant.sheet.max_hp else None]
    return join(
        el("div", at_hand, class_="tracker-moves tracker-line") if at_hand else None,
        el(
            "div",
            box("amount", inputmode="none", placeholder="0", aria_label="Amount"),
            _types(fight, combatant),
            keys((*"123456789", "clear", "0", "back")),
            el("div", _changes(fight, combatant), class_="tracker-changes"),
            el("div", more, class_="tracker-toggles") if any(more) else None,
            class_="tracker-keypad",
            data_fields=True,
        ),
    )


def keys(names: Iterable[str]) -> Markup:
    pad = (button(_FACES.get(key, key), data_key=key, aria_label=_SPOKEN.get(key)) for key in names)
    return el("div", pad, class_="tracker-keys")


def type_toggle(kind: str, mark: str = "", *, checked: bool = False) -> Markup:
    marked = el("b", mark) if mark else None
    return toggle(kind.capitalize(), marked, icon=kind, name="type", value=kind, checked=checked)


def limit_toggle(limits: list[str], *, checked: bool) -> Markup | None:
    if not limits:
        return None
    return toggle(f"Defenses {'; '.join(limits)}", name="limited", value="1", checked=checked)


def _changes(fight: Fight, combatant: Combatant) -> Iterator[Markup]:
    offered, who = health.changes_for(fight, combatant), combatant.id
    for change, label in _CHANGES.items():
        if change in offered:
            damage = change is Change.DAMAGE
            yield button(
                label,
                data_do=does("damage", who=who)
                if damage
                else does("hit-points", who=who, change=change),
                data_sheet="",
                data_enter=damage,
                class_=f"ts-button tracker-{change}",
            )


def _types(fight: Fight, combatant: Combatant) -> Markup | None:
    """Those that make a difference to it come first, each marked with what it does."""
    combat, marks = fight.book.combat, {}
    guards = health.within_limits(fight, combatant, Hit())
    for kind in combat.damage_types:
        hit = replace(guards, parts=(Harm(_PROBE, kind),))
        taken = combat.defended(combatant.sheet, hit, fight.rules).amount
        known = {_PROBE: "", 0: "×0", _PROBE // 2: "½", 2 * _PROBE: "×2"}
        marks[kind] = known.get(taken, "less" if taken < _PROBE else "more")
    kinds = sorted(marks, key=lambda kind: not marks[kind])
    toggles = [type_toggle(kind, marks[kind]) for kind in kinds]
    return one_of("Type", toggles, "tracker-moves tracker-line") if toggles else None


def _circumstances(fight: Fight, combatant: Combatant) -> Iterator[Markup | None]:
    for name in fight.book.combat.circumstances(combatant.sheet, fight.rules):
        if combatant.is_player or not combatant.is_down:
            yield toggle(CIRCUMSTANCES[name], name=name, value="1", checked=name == "attack")
    yield limit_toggle(health.limits_of(fight, combatant), checked=True)


def _remedies(fight: Fight, combatant: Combatant) -> Iterator[Markup]:
    for prompt in asking.remedies(fight, combatant):
        action = does("remedy", who=combatant.id, kind=prompt.kind)
        yield button(prompt.text, data_do=action, data_sheet="", data_icon="heal")
