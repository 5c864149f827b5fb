"""Conditions as data: those that a book has, and those that a creature holds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from tableside.core import typed
from tableside.core.enums import reads_enums

MOST_EFFECTS = 30
"""On one creature."""


class Edge(StrEnum):
    """The moment in a turn at which an effect ends."""

    START = "start"
    NEXT_END = "next-end"
    """Becomes `END` once the turn starts, so that a turn already under way does not count."""
    END = "end"


@reads_enums
@dataclass(frozen=True)
class Effect:
    """A condition of the creature's book, or anything else that the GM names.

    Levels of one condition that end at different times are separate effects of the same name.
    """

    name: str
    level: int = 0
    until: Edge | None = None
    turn: str = ""
    round: int = 0
    """It ends at that edge of that turn in this round, or with the round if no such turn comes.

    For one that a `caster` keeps going, this is the round in which it began.
    """
    save: str = ""
    """The ability of a save that ends it, made against `dc` as each of its holder's turns ends."""
    dc: int | None = None
    """0 where a save ends it, but the tracker was not told the number."""
    caster: int = 0
    """The id of the combatant whose Concentration keeps it going."""
    this_fight: bool = False
    """It ends with the fight."""
    raises: int = 0
    """What it has added to the hit point maximum, and takes away as it ends."""
    hurts: int = 0
    """The damage that it deals as each of its holder's turns starts."""
    repeats: int = 0
    """How often it was gained again, where its book counts that."""


CONCENTRATING = "concentrating"

Effects = tuple[Effect, ...]


@reads_enums
@dataclass(frozen=True)
class ConditionKind:
    """What a book says that a condition is. What it does to a roll is the book's own function."""

    name: str
    rule: str
    """The id of the rule that describes it."""
    levels: int = 0
    """Its highest level, or 0 if it does not come in levels."""
    implies: tuple[str, ...] = ()
    suppressed_by: str = ""
    """A condition in whose presence this one does nothing."""
    until: Edge | None = None
    """The edge of its holder's next turn at which it ends, unless it is given another end."""
    repeatable: bool = False
    """Gaining it again does something, although it has no levels."""


class Conditions:
    """A book's conditions, in the order in which to offer them."""

    def __init__(self, kinds: Iterable[ConditionKind] = ()) -> None:
        self._kinds = {kind.name: kind for kind in kinds}

    def __iter__(self) -> Iterator[ConditionKind]:
        return iter(self._kinds.values())

    def __contains__(self, name: str) -> bool:
        return name in self._kinds

    def __getitem__(self, name: str) -> ConditionKind:
        return self._kinds[name]

    def named(self, text: str) -> str:
        """The book's name for what was typed, or the text itself if the book has none."""
        key = typed.loose(text)
        return next((str(name) for name in self._kinds if typed.loose(name) == key), text)

    def label(self, name: str) -> str:
        return name.replace("-", " ").capitalize() if name in self else name

    def levels(self, name: str) -> int:
        return self._kinds[name].levels if name in self else 0

    def in_force(self, names: Iterable[str]) -> frozenset[str]:
        """Those of the book among `names`, with all that they imply, less any suppressed."""
        given = {name for name in names if name in self}
        pending = [name for name in given if self[name].suppressed_by not in given]
        found: set[str] = set()
        while pending:
            kind = self[pending.pop()]
            if kind.name not in found:
                found.add(kind.name)
                pending += kind.implies
        return frozenset(found)

    def given(self, effects: Effects, new: Effect) -> Effects:
        """`effects` with `new` as the last. Levels add up, as far as the highest."""
        highest = self.levels(new.name)
        if not highest:
            return (*without(effects, new.name), replace(new, level=0))
        gained = min(max(1, new.level), highest - level_of(effects, new.name))
        if gained <= 0:
            return effects
        ending_together = [each for each in effects if replace(each, level=new.level) == new]
        level = gained + sum(each.level for each in ending_together)
        others = (each for each in effects if each not in ending_together)
        return (*others, replace(new, level=level))


def level_of(effects: Effects, name: str) -> int:
    return sum(effect.level for effect in effects if effect.name == name)


def without(effects: Effects, name: str) -> Effects:
    return tuple(effect for effect in effects if effect.name != name)


def lowered(effects: Effects, name: str) -> Effects:
    """With one level less, taken from the effect of that name that was given last."""
    places = [place for place, effect in enumerate(effects) if effect.name == name]
    if not places:
        return effects
    last = effects[places[-1]]
    left = (replace(last, level=last.level - 1),) if last.level > 1 else ()
    return (*effects[: places[-1]], *left, *effects[places[-1] + 1 :])
