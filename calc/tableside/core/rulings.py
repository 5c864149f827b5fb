"""What Tableside does where a book is wrong, ambiguous or silent, and the other ways to read it."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Reading:
    """One way to settle a ruling."""

    name: str
    """Stands in links, stored tables and `--reading`, so it never changes once released."""
    title: str
    we_rule: str


@dataclass(frozen=True)
class Ruling:
    """Written once; shown beside its rule, in results it affects and on the rulings page."""

    id: str
    """`book.name`, as for rules."""
    title: str
    rule: str
    """The id of the rule that it belongs beside."""
    book_says: str
    we_rule: str
    kind: Literal["Ruling", "Erratum", "Gap"] = "Ruling"
    """An erratum corrects the book; a gap is something that it lacks and we do not supply."""
    reading: str = "default"
    """The name of the reading that `title` and `we_rule` state."""
    others: tuple[Reading, ...] = ()
    """The readings that a table may choose instead. Each changes the engine's answer."""
    minor: bool = False
    """It settles a typo or states the obvious, so it stands on the book's errata page."""

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]

    @property
    def anchor(self) -> str:
        return f"ruling-{self.name}"

    @property
    def readings(self) -> dict[str, Reading]:
        """By name, the default first."""
        default = Reading(self.reading, self.title, self.we_rule)
        return {each.name: each for each in (default, *self.others)}

    def read_as(self, name: str) -> "Ruling":
        """The ruling in the words of one of its readings."""
        others = self.readings
        chosen = others.pop(name)
        return replace(
            self,
            reading=name,
            title=chosen.title,
            we_rule=chosen.we_rule,
            others=tuple(others.values()),
        )


@dataclass(frozen=True)
class Pick:
    """The name of the reading chosen for the ruling with this id."""

    ruling: str
    reading: str


@dataclass(frozen=True)
class Readings:
    """The readings that a table chose. Rules take it as an argument; nothing holds it globally."""

    picks: tuple[Pick, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.picks)

    def of(self, ruling: Ruling) -> str:
        """The name of the reading in force. One from a later release counts as the default."""
        picked = (pick.reading for pick in self.picks if pick.ruling == ruling.id)
        return next((name for name in picked if name in ruling.readings), ruling.reading)

    def chose(self, ruling: Ruling, name: str) -> bool:
        _check(ruling, name)
        return self.of(ruling) == name

    def choosing(self, ruling: Ruling, name: str) -> "Readings":
        _check(ruling, name)
        picks = [pick for pick in self.picks if pick.ruling != ruling.id]
        if name != ruling.reading:
            picks.append(Pick(ruling.id, name))
        return Readings(tuple(sorted(picks, key=lambda pick: pick.ruling)))


DEFAULT_READINGS = Readings()


def _check(ruling: Ruling, name: str) -> None:
    if name != ruling.reading and all(other.name != name for other in ruling.others):
        known = ", ".join(ruling.readings)
        raise ValueError(f"{ruling.name} has no reading “{name[:40]}”. It has: {known}.")
