"""The kinds of input a calculator can declare, each with its limits.

A field reads the texts given for its option (a form, a query string and a command line all
supply texts) and writes a value back as texts.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any

from tableside.core import typed
from tableside.forms.quantities import read_quantity

Values = Mapping[str, Any]
"""A calculator's inputs by Python parameter name. One that cannot be read has its default."""


@dataclass(frozen=True)
class Field(ABC):
    """What every input has."""

    label: str
    _: KW_ONLY
    help: str = ""
    section: str = ""
    """Folds the field under this heading, so that the plain case stays short."""
    when: Callable[[Values], bool] | None = None
    """While this is false a widget hides the field and uses its default."""
    leads: bool = False
    """Stands first in its part of the form, although it was declared after other inputs."""
    required: bool = False
    """As a column of `Rows`, it is asked for when a row leaves it blank."""

    @abstractmethod
    def read(self, texts: Sequence[str], default: Any) -> Any:
        """The value that `texts` stand for, or `ValueError` with the reason."""

    def write(self, value: Any) -> list[str]:
        """Texts that read back as `value`."""
        return ["" if value is None else str(value)]


@dataclass(frozen=True)
class Integer(Field):
    """An `int`. Blank is allowed where the default is `None` or 0.

    It may be typed with its `unit`, and a length in any unit. Of `16 (+3)`, a field that reaches
    below zero takes the modifier, and any other the score.
    """

    least: int
    most: int
    _: KW_ONLY
    unit: str = ""
    step: int = 1

    def read(self, texts: Sequence[str], default: Any) -> Any:
        text = typed.tidy(texts[-1])
        if not text and not default:
            return default
        if not text:
            raise ValueError(f"Enter a number from {self.least} to {self.most}.")
        whole = not isinstance(self, Decimal)
        number = read_quantity(text, self.unit, whole=whole, modifier=self.least < 0)
        return _within(number if whole else float(number), self.least, self.most)


@dataclass(frozen=True)
class Decimal(Integer):
    """A `float`, for weights and heights."""

    def write(self, value: Any) -> list[str]:
        return ["" if value is None else f"{value:f}".rstrip("0").rstrip(".")]


@dataclass(frozen=True)
class Numbers(Field):
    """A `tuple[int, ...]` typed as a list."""

    least: int
    most: int
    _: KW_ONLY
    limit: int = 200

    def read(self, texts: Sequence[str], default: Any) -> tuple[int, ...]:
        numbers = typed.whole_numbers(",".join(texts))
        if isinstance(numbers, typed.Addends) and not isinstance(self, Faces):
            raise ValueError(typed.sum_refusal(" ".join(texts)))
        if len(numbers) > self.limit:
            raise ValueError(f"At most {self.limit} numbers fit; this has {len(numbers)}.")
        for number in numbers:
            _within(number, self.least, self.most)
        return numbers

    def write(self, value: Any) -> list[str]:
        return [", ".join(map(str, value))]


@dataclass(frozen=True)
class Faces(Numbers):
    """What real dice showed, beside a Roll button. `Result.faces` and `Result.total` use it.

    A widget empties it when its dice change, or when a roll that it waits for is made again.
    """

    least: int = 0
    most: int = 100_000
    _: KW_ONLY
    follows: tuple[str, ...] = ()
    """Other parameters whose change makes this another roll, though of the same dice."""
    appends: bool = False
    """It lists roll after roll. Its offer to roll gives the whole list, with one roll more."""


@dataclass(frozen=True)
class Flag(Field):
    """A `bool`."""

    def read(self, texts: Sequence[str], default: Any) -> bool:
        word = typed.tidy(texts[-1]).casefold()
        # A bare `?standing` in a link arrives as an empty text.
        if word in ("", "1", "true", "yes", "y", "on"):
            return True
        if word in ("0", "false", "no", "n", "off"):
            return False
        raise ValueError(f"{typed.quoted(word)} is neither yes nor no.")

    def write(self, value: Any) -> list[str]:
        return ["1" if value else "0"]


@dataclass(frozen=True)
class Text(Field):
    """A `str`, kept as typed apart from white space."""

    _: KW_ONLY
    limit: int = 80
    placeholder: str = ""

    def read(self, texts: Sequence[str], default: Any) -> str:
        text = " ".join(texts[-1].split())
        if len(text) > self.limit:
            raise ValueError(f"At most {self.limit} characters fit; this has {len(text)}.")
        return text


@dataclass(frozen=True)
class Hint:
    """What a widget says about one option before it is picked."""

    note: str = ""
    disabled: bool = False
    hidden: bool = False


@dataclass(frozen=True)
class Choice(Field):
    """One of `options`: a `StrEnum`, some strings, or a mapping of either to labels."""

    options: Iterable[str]
    _: KW_ONLY
    blank: str = "None"
    """The label for picking nothing, which is offered when the default is `None`."""
    hints: Callable[[Values], Mapping[str, Hint]] | None = None
    refit: Callable[[Values], Values] | None = None
    """New values for the other inputs that a pick in a widget has left wrong. A link or a
    command line is taken as given."""

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each option with the label that a form shows for it."""
        if isinstance(self.options, Mapping):
            return dict(self.options)
        return {option: option.replace("-", " ").capitalize() for option in self.options}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        by_label = {typed.loose(label): option for option, label in self.labels.items()}
        return by_label | {typed.loose(option): option for option in self.labels}

    def read(self, texts: Sequence[str], default: Any) -> Any:
        text = texts[-1].strip()
        if not text or (default is None and typed.loose(text) in {"none"} - set(self._spellings)):
            return default
        return self._option(text)

    def _option(self, text: str) -> str:
        # Exact first: `-1` and `1` are the same once punctuation is dropped.
        exact = next((option for option in self.labels if option == text), None)
        option = exact or self._spellings.get(typed.loose(text))
        if option is None:
            raise ValueError(f"{typed.quoted(text)} is not one of: {', '.join(self.labels)}.")
        return option


@dataclass(frozen=True)
class Choices(Choice):
    """A tuple of any of `options`, in their declared order, shown as tick boxes."""

    _: KW_ONLY
    summaries: Mapping[str, str] | None = None
    """What each option does, in a line. A widget shows them on request."""

    def read(self, texts: Sequence[str], default: Any) -> tuple[str, ...]:
        picked: set[str] = set()
        for piece in re.split(r"[,;|\n\t]", ",".join(texts)):
            # Spaces separate names, unless they are part of one, as in `two handed`.
            names = [piece] if typed.loose(piece) in self._spellings else piece.split()
            picked.update(self._option(name.strip()) for name in names)
        return tuple(option for option in self.labels if option in picked)

    def write(self, value: Any) -> list[str]:
        return [",".join(value)]


def _within(number: float, least: int, most: int) -> float:
    if not least <= number <= most:
        raise ValueError(f"{number} is outside the range {least} to {most}.")
    return number
