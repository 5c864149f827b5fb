"""Between a design and the builder's form: presets, and what each choice would do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from tableside.books.satora.weapons.design import Derivation, Design, IllegalDesignError, derive
from tableside.books.satora.weapons.differences import design_of
from tableside.books.satora.weapons.parts import Group, WeaponType
from tableside.books.satora.weapons.perks import Perk
from tableside.books.satora.weapons.printed import PRINTED
from tableside.books.satora.weapons.properties import FOR_SALE, Term, labels
from tableside.books.satora.weapons.rulings import DIE_LIMITS, WAIVER
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.fields import Hint, Values

Hints = Callable[[Values], Mapping[str, Hint]]

UNNAMED = {"name": "", "cost": ""}
"""No figure depends on these, so typing them need not derive every option again."""


def inputs_of(design: Design) -> Values:
    """The builder's inputs for a design, leaving out those that are blank."""
    return {name: value for name, value in vars(design).items() if value}


@reads_enums
def usual_group(type_: WeaponType) -> Group:
    return Group.SHOT if type_.ranged else Group.SWORD


def design_from(values: Values, readings: Readings = DEFAULT_READINGS) -> Design:
    """The design for the builder's inputs, under their own readings and any further ones."""
    chosen = {**values, "group": values["group"] or usual_group(values["type"])}
    for each in (chosen.pop("reading", DEFAULT_READINGS), readings):
        chosen["no_floor"] = chosen.get("no_floor") or each.chose(DIE_LIMITS, "flat-1")
        chosen["no_waiver"] = chosen.get("no_waiver") or each.chose(WAIVER, "no-step-back")
    return Design(**chosen)


def printed_designs() -> dict[str, Values]:
    return {weapon.name: inputs_of(design_of(weapon)) for weapon in PRINTED.values()}


def _attempt(values: Values, **changes: Any) -> Derivation | IllegalDesignError:
    """A perk or damage type that stops fitting is no reason to withhold the die."""
    plain = {**values, **UNNAMED, "mastery": None, "damage_type": None}
    return _derived(design_from(plain | changes))


# Each edit tries every option of every menu, and several menus try the same designs.
@lru_cache(maxsize=256)
def _derived(design: Design) -> Derivation | IllegalDesignError:
    try:
        return derive(design)
    except IllegalDesignError as error:
        return error.with_traceback(None)


def _fitted(design: Design, picked: str) -> Derivation | IllegalDesignError:
    """The design without whatever clashes with the choice just made, unless that is at fault."""
    while isinstance(tried := _derived(design), IllegalDesignError):
        wrong = tried.option.replace("-", "_")
        if wrong == picked:
            return tried
        if wrong == "group":
            design = replace(design, group=usual_group(design.type))
        elif wrong == "add":
            design = replace(design, add=tuple(p for p in design.add if p not in tried.unfit))
        else:
            blank: dict[str, Any] = {wrong: None}
            design = replace(design, **blank)
    return tried


def refit(parameter: str) -> Callable[[Values], Values]:
    """What must give way when this menu changes, so that the player is never stuck."""

    def changes(values: Values) -> Values:
        design = design_from(values)
        outcome = _fitted(design, parameter)
        fitted = vars(outcome.design) if isinstance(outcome, Derivation) else {}
        given = vars(design) | {"group": values["group"]}
        return {name: value for name, value in fitted.items() if value != given[name]}

    return changes


def choice_hints(parameter: str, options: Iterable[str]) -> Hints:
    """The die that each option would give and what it would undo, or why it cannot be picked."""

    def hint(values: Values, option: str) -> Hint:
        design = design_from({**values, **UNNAMED, parameter: option})
        outcome = _fitted(design, parameter)
        if isinstance(outcome, IllegalDesignError):
            return Hint(outcome.brief, disabled=True)
        fitted, note = outcome.design, str(outcome.weapon.dice)
        if parameter == "type" and fitted.group is not design_from(values).group:
            note += f" as {fitted.group.label}"
        dropped = set[Term](design.add) - outcome.weapon.properties
        if design.mastery and not fitted.mastery:
            dropped.add(design.mastery)
        return Hint(f"{note}, drops {labels(dropped)}" if dropped else note)

    return lambda values: {option: hint(values, option) for option in options}


def addition_hints(values: Values) -> dict[str, Hint]:
    now = _attempt(values)
    hints: dict[str, Hint] = {}
    if isinstance(now, IllegalDesignError):
        return hints
    for each in FOR_SALE:
        if each in values["add"]:
            hints[each] = Hint("" if each in now.bought else "already included")
        elif each in now.bought:
            hints[each] = Hint("comes with a reload speed", disabled=True)
        elif each in now.weapon.properties:
            hints[each] = Hint("included", disabled=True)
        else:
            hints[each] = _change(now, _attempt(values, add=(*values["add"], each)))
    return hints


def _change(now: Derivation, then: Derivation | IllegalDesignError) -> Hint:
    if isinstance(then, IllegalDesignError):
        return Hint(then.brief, disabled=True)
    die = then.weapon.dice
    note = f"→ {die}" if die != now.weapon.dice else f"stays {die}"
    if then.past_limit < min(0, now.past_limit):
        note += ", free at the floor"
    if lost := now.weapon.properties - then.weapon.properties:
        note += f", loses {labels(lost)}"
    return Hint(note)


def perk_hints(values: Values) -> dict[str, Hint]:
    now = _attempt(values)
    if isinstance(now, IllegalDesignError):
        return {}
    return {
        perk: Hint(f"needs {perk.prerequisite}", disabled=True, hidden=True)
        for perk in Perk
        if not perk.allows(now.weapon.properties, ranged=now.weapon.ranged)
    }
