"""The released shape of a fight, in which one flat `Combatant` had the fields of every book."""

from collections.abc import Callable
from dataclasses import fields, replace
from importlib import import_module
from typing import Any, TypeVar

from tableside.core.enums import enum_parameters

Record = TypeVar("Record", bound=type)

_FIELDS = (
    *("name", "side", "modifier", "intelligence", "proficiency", "level", "max_hp", "armor"),
    *("points", "reduction", "resistance", "bloodless", "surprised", "ambusher", "prepared"),
    *("advantage", "disadvantage", "leader", "starter", "id", "pack", "rolls", "tie_roll"),
    *("working", "note", "damage", "temporary_hp", "effects", "drop", "acted"),
)


def _adapters() -> Any:
    """They import books, so they are loaded only for a program that uses a released name."""
    return import_module("tableside._released.encounter")


def on_combatant(record: Record) -> Record:
    """Lets the released fields be passed, in their released order, and read."""
    gone = frozenset(_FIELDS) - {field.name for field in fields(record)}
    construct: Callable[..., None] = vars(record)["__init__"]

    def released_init(self: Any, *args: Any, **kwargs: Any) -> None:
        kwargs.update(zip(_FIELDS, args, strict=False))
        flat = {name: kwargs.pop(name) for name in gone.intersection(kwargs)}
        construct(self, **kwargs)
        if flat:
            vars(self).update(_adapters().holders_with(self, flat))

    def reader(name: str) -> property:
        return property(lambda self: _adapters().flat_field(self, name))

    _set(record, __init__=released_init, **{name: reader(name) for name in gone})
    _set(record, hp=property(lambda self: self.sheet.hp), effect=_effect)
    return record


def _effect(self: Any, name: str) -> Any:
    held = [effect for effect in self.sheet.effects if effect.name == name]
    return replace(held[0], level=self.sheet.level_of(name)) if held else None


def with_options(record: Record) -> Record:
    """Lets `rules` be passed and read as `options`."""
    construct: Callable[..., None] = vars(record)["__init__"]
    # This is cached, and has to be found while the signature still names the fields.
    enum_parameters(record)

    def released_init(self: Any, *args: Any, **kwargs: Any) -> None:
        if "options" in kwargs:
            kwargs["rules"] = kwargs.pop("options")
        construct(self, *args, **kwargs)

    vars(released_init).update(reads_enums=True)
    options = property(lambda self: _adapters().options_in(self.rules))
    _set(record, __init__=released_init, options=options)
    return record


def on_fight(record: Record) -> Record:
    _set(record, plays=lambda self, variant: variant in self.options)
    return with_options(record)


def _set(record: type, **attributes: Any) -> None:
    for name, value in attributes.items():
        setattr(record, name, value)
