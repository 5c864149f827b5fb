"""Which choices need or exclude each other, found by trying them on a book's `Rules`.

A book says this in code, as each field's `when` and as `Rules.check`. Trying every pair turns it
into data, so that a page can follow it without Python and nothing is declared twice.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from tableside.core.book import Rules
from tableside.core.errors import InputError
from tableside.forms.fields import Choice, Choices, Flag
from tableside.forms.records import form_of


@dataclass(frozen=True)
class Setting:
    """A field that is not at its default, or one item in a field that is a list."""

    field: str
    value: Any
    is_item: bool = False

    @property
    def choice(self) -> str:
        return f"{self.field}={self.value}" if self.is_item else self.field

    def plain(self) -> list[Any]:
        return [self.choice, True if self.is_item else self.value]


@dataclass(frozen=True)
class Way:
    """A field applies if all of `needs` are set and none of `unless`."""

    needs: tuple[Setting, ...]
    unless: tuple[Setting, ...]

    def plain(self) -> dict[str, Any]:
        return {name: [each.plain() for each in settings] for name, settings in vars(self).items()}


@dataclass(frozen=True)
class Clash:
    settings: tuple[Setting, ...]
    message: str
    forbidden: bool
    """Otherwise the book only warns against it."""

    def plain(self) -> dict[str, Any]:
        return vars(self) | {"settings": [each.plain() for each in self.settings]}


def settings_of(kind: type[Rules]) -> Iterator[Setting]:
    for name, parameter in form_of(kind).items():
        field = parameter.field
        if isinstance(field, Choice):
            others = (each for each in field.labels if each != parameter.default)
            yield from (Setting(name, each, isinstance(field, Choices)) for each in others)
        elif isinstance(field, Flag):
            yield Setting(name, not parameter.default)


def values_with(kind: type[Rules], settings: Iterable[Setting]) -> dict[str, Any]:
    values = {name: parameter.default for name, parameter in form_of(kind).items()}
    for each in settings:
        values[each.field] = (*values[each.field], each.value) if each.is_item else each.value
    return values


def prerequisites(kind: type[Rules]) -> dict[str, list[Way]]:
    """The ways in which each field comes to apply. One that always applies is left out."""
    singles = list(settings_of(kind))
    trials = [(), *((each,) for each in singles), *_pairs(singles)]
    found: dict[str, list[Way]] = {}
    for name, parameter in form_of(kind).items():
        if (applies := parameter.field.when) is None:
            continue
        ways = found[name] = []
        for trial in trials:
            is_known = any(set(way.needs) <= set(trial) for way in ways)
            if not is_known and applies(values_with(kind, trial)):
                unless = (s for s in singles if not applies(values_with(kind, (s, *trial))))
                ways.append(Way(trial, tuple(unless)))
    return found


def clashes(kind: type[Rules]) -> list[Clash]:
    """What `check` says of each pair of settings, taken with whatever they need."""
    needed = {name: ways[0].needs for name, ways in prerequisites(kind).items() if ways}
    trials = {
        tuple(dict.fromkeys(s for each in pair for s in (*needed.get(each.field, ()), each))): None
        for pair in _pairs(list(settings_of(kind)))
    }
    found: list[Clash] = []
    for trial in sorted(trials, key=len):
        inside = [each for each in found if set(each.settings) <= set(trial)]
        if any(each.forbidden for each in inside):
            continue
        try:
            warnings = kind(**values_with(kind, trial)).check()
        except InputError as error:
            found.append(Clash(trial, error.message, forbidden=True))
        else:
            known = [each.message for each in inside]
            found += [Clash(trial, each, forbidden=False) for each in warnings if each not in known]
    return found


def _pairs(settings: list[Setting]) -> list[tuple[Setting, Setting]]:
    """Two answers of one menu cannot both be set."""
    return [(a, b) for a, b in combinations(settings, 2) if a.choice != b.choice]
