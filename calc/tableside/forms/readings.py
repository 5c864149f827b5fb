"""The input through which a calculator takes other readings of its rulings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tableside.core import typed
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling
from tableside.forms.fields import Choices

PARAMETER = "reading"


@dataclass(frozen=True)
class ReadingChoices(Choices):
    """A `Readings`, typed as `slowed-cost=NAME, jump-size=NAME`. Make it with `readings_of`."""

    rulings: tuple[Ruling, ...] = ()

    def read(self, texts: Sequence[str], default: Any) -> Any:
        return read_readings(texts, self.rulings)

    def write(self, value: Any) -> list[str]:
        changed = (each for each in self.rulings if value.of(each) != each.reading)
        return [",".join(f"{each.name}={value.of(each)}" for each in changed)]


def readings_of(*rulings: Ruling) -> ReadingChoices:
    """The field of a calculator's `reading` parameter: every ruling that can change its answer."""
    labels = {f"{each.name}={other.name}": other.title for each in rulings for other in each.others}
    return ReadingChoices("Readings", labels, rulings, section="Rulings")


def read_readings(texts: Sequence[str], rulings: Iterable[Ruling]) -> Readings:
    """A ruling may be named with its book or without. `ValueError` says what is wrong."""
    by_name = {typed.loose(name): each for each in rulings for name in (each.name, each.id)}
    readings = DEFAULT_READINGS
    seen: dict[str, str] = {}
    for piece in filter(str.strip, re.split(r"[,;\n]", ",".join(texts))):
        ruling_name, equals, reading_name = (part.strip() for part in piece.partition("="))
        if not equals:
            raise ValueError(f"Write {typed.quoted(piece.strip())} as RULING=NAME.")
        ruling = by_name.get(typed.loose(ruling_name))
        if ruling is None:
            raise ValueError(f"{typed.quoted(ruling_name)} is not a ruling that applies here.")
        spellings = {typed.loose(name): name for name in ruling.readings}
        name = spellings.get(typed.loose(reading_name), reading_name)
        readings = readings.choosing(ruling, name)
        if seen.setdefault(ruling.id, name) != name:
            raise ValueError(f"Pick one reading of {ruling.name}, not two.")
    return readings
