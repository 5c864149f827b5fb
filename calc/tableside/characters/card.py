"""What a book puts on a character's card. Its module `card` subclasses `Card`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Generic

from tableside.core.book import Combat, Outcome, R, S, Sheet
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError, option_name
from tableside.forms.fields import Values
from tableside.forms.parameters import Parameter
from tableside.forms.records import form_of
from tableside.forms.result import Result


@reads_enums
@dataclass(frozen=True)
class Attempt:
    """What the player says about one roll, beyond what the sheet holds."""

    mode: RollMode = RollMode.NORMAL
    target: Any = None
    """An instance of the card's `target`."""
    shown: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

    def faces(self, parameter: str) -> tuple[int, ...]:
        """What the dice of that name showed, or nothing until they are rolled."""
        return self.shown.get(option_name(parameter), ())


@reads_enums
@dataclass(frozen=True)
class Entry:
    """One thing to tap. `work` gives its working, and asks for any dice as a calculator does."""

    key: str
    label: str
    value: str
    work: Callable[[Attempt], Result]
    _: KW_ONLY
    title: str = ""
    """Its name away from its section, if the label is not enough."""
    note: str = ""
    icon: str = ""
    rolls: bool = False
    aimed: bool = False
    """It is an attack, which takes account of the card's `target`."""
    mode: RollMode = RollMode.NORMAL
    """What the character's own conditions give the roll."""
    trained: bool = False
    calculator: str = ""
    """The id of a calculator that takes this further."""
    then: Callable[[Result], Outcome[Any] | None] | None = None
    """What becomes of the character once every die is in."""

    @property
    def name(self) -> str:
        return self.title or self.label


class Layout(StrEnum):
    VITALS = "vitals"
    """Beside the hit points."""
    ATTACKS = "attacks"
    TILES = "tiles"
    LIST = "list"
    BUTTONS = "buttons"


@reads_enums
@dataclass(frozen=True)
class Section:
    title: str
    layout: Layout
    entries: Sequence[Entry]
    invitation: str = ""
    """Invites the player to fill in the part of the form that has the section's title."""


@dataclass(frozen=True)
class Counter:
    """Something that is used up or marked off. `field` is the sheet's count of it."""

    field: str
    label: str
    most: int
    rule: str
    counts_spent: bool = False
    """The sheet counts what is gone, and the card shows what is left."""
    tone: str = ""

    def shown(self, sheet: Sheet) -> int:
        count: int = getattr(sheet, self.field)
        return max(0, self.most - count) if self.counts_spent else min(count, self.most)


@dataclass(frozen=True)
class Taken(Generic[S]):
    """A sheet with something from a rules page on it."""

    sheet: S
    label: str
    is_new: bool = False
    """It is another character than the one whose card took it."""


@dataclass(frozen=True)
class NoTarget:
    pass


class Card(Generic[S, R]):
    """A sheet as its player sees it, under one table's rules."""

    combat: Combat[S, R]
    target: ClassVar[type] = NoTarget
    """What an attack can be told about its target, as a record whose fields are annotated."""
    leading: ClassVar[tuple[str, ...]] = ("name",)
    """The fields that the form asks for first."""

    def __init__(self, sheet: S, rules: R) -> None:
        self.rules = rules
        self.sheet = self.derived(sheet)

    def derived(self, sheet: S) -> S:
        """With the fields that the book works out from the others."""
        return sheet

    @property
    def minds_damage_types(self) -> bool:
        """Whether the type of a hit could change what it does to this character."""
        return False

    @property
    def description(self) -> str:
        """A few words under the name."""
        return ""

    def laid_out(self) -> Iterable[Section]:
        return ()

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        return tuple(each for each in self.laid_out() if each.entries or each.invitation)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {entry.key: entry for section in self.sections for entry in section.entries}

    def counters(self) -> Sequence[Counter]:
        return ()

    def tallies(self) -> Sequence[Counter]:
        """The counters that matter only at 0 hit points."""
        return ()

    def reminders(self) -> Sequence[str]:
        """What its conditions do that no figure shows."""
        return self.combat.bearing(self.sheet, self.rules).notes

    def faults(self) -> Mapping[str, str]:
        """What the book does not allow, by the field of the form that causes it."""
        return {}

    def supplies(self, calculator: str, last: str) -> Values:
        """A calculator's starting values. `last` is the key of the entry that was last tapped."""
        return {}

    def form(self) -> dict[str, Parameter]:
        parameters = form_of(self.combat.sheet)
        return {name: parameters[name] for name in (*self.leading, *parameters)}

    def values(self) -> Values:
        """What the form shows."""
        return {name: getattr(self.sheet, name) for name in self.form()}

    def edited(self, changes: Values) -> S:
        """The sheet with new values for some of the form's fields."""
        return replace(self.sheet, **changes)

    def taking(self, query: str) -> Taken[S]:
        """With what a button in the book's pages offers. `InputError` if that cannot be used."""
        raise InputError("query", "This book's pages offer nothing to a card.")


def arranged(form: Mapping[str, Parameter], sections: Sequence[str]) -> dict[str, Parameter]:
    """With these sections first, after the fields that have none."""
    places = {title: place for place, title in enumerate(("", *sections))}
    return dict(sorted(form.items(), key=lambda f: places.get(f[1].field.section, len(places))))


def unreadable(key: str, label: str, error: InputError) -> Entry:
    """Keeps the place of an attack whose damage or link has to be typed again."""
    return Entry(key, label, "?", told(error.message), note="Mend this under Edit")


def damage_faults(name: str, rows: Sequence[Any], read: Callable[[str], object]) -> dict[str, str]:
    """For `Card.faults`: the first row of the field `name` whose `damage` cannot be read."""
    for place, row in enumerate(rows, 1):
        try:
            if row.damage:
                read(row.damage)
        except InputError as error:
            return {name: f"{row.name or f'Row {place}'}: {error.message}"}
    return {}


def told(*steps: str, rule: str = "") -> Callable[[Attempt], Result]:
    """The working of a figure that takes no more than a few sentences."""

    def work(attempt: Attempt) -> Result:
        result = Result()
        for step in steps:
            result.step(step, rule=rule)
        return result

    return work
