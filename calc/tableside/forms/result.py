"""An answer together with its working."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from string import Formatter
from typing import Any

from tableside.core import wording
from tableside.core.dice.d20 import D20Outcome, D20Roll
from tableside.core.dice.rolling import face_value
from tableside.core.errors import InputError, option_name
from tableside.core.rulings import Readings, Ruling
from tableside.html.figures.base import Figure


@dataclass(frozen=True)
class Part:
    """A stretch of a readout: the value called `key`, or the words around it."""

    text: str
    key: str = ""


@dataclass(frozen=True)
class Readout:
    label: str
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


@dataclass(frozen=True)
class Step:
    text: str
    ruling: Ruling | None


@dataclass(frozen=True)
class ShownDie:
    sides: int
    face: int
    dropped: bool = False


@dataclass
class Result:
    """Filled in as a calculator goes, so that working and answer come from the same numbers."""

    values: dict[str, Any] = field(default_factory=dict)
    answers: list[Readout] = field(default_factory=list)
    details: list[Readout] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    rolls: dict[str, Callable[[Random], Any]] = field(default_factory=dict)
    misfits: list[InputError] = field(default_factory=list)
    """Typed dice that do not fit the other inputs. The rest of the answer still holds."""
    dice: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The sides of the dice that each option is for, before any reroll."""
    assumed: dict[str, float] = field(default_factory=dict)
    thrown: dict[str, tuple[ShownDie, ...]] = field(default_factory=dict)
    """The dice that each option holds, as they lie on the table."""

    def answer(self, label: str, template: str, /, **values: Any) -> None:
        """Show values large: `answer("Damage", "{dice}d{die}", dice=5, die=6)`.

        `{key:%}` shows a chance, `{key:+}` a modifier, and `{key:Pace}` a count with its noun.
        Users' text belongs in the values, never in the template.
        """
        self.answers.append(self._readout(label, template, values))

    def detail(self, label: str, template: str, /, **values: Any) -> None:
        """Like `answer`, for the smaller figures beneath it."""
        self.details.append(self._readout(label, template, values))

    def record(self, **values: Any) -> None:
        """Add values for programs, without showing them."""
        self.values.update({key: _plain(value) for key, value in values.items()})

    def step(self, text: str, *, rule: str = "", ruling: Ruling | None = None) -> None:
        """Add a line of working, with the rule it rests on and a ruling that changed it."""
        self.steps.append(Step(text, ruling))
        if rule and rule not in self.rules:
            self.rules.append(rule)
        if ruling and ruling not in self.rulings:
            self.rulings.append(ruling)

    def word_rulings(self, readings: Readings) -> None:
        """State each cited ruling as `readings` reads it."""
        worded = {each: each.read_as(readings.of(each)) for each in self.rulings}
        self.rulings = list(worded.values())
        self.steps = [Step(s.text, s.ruling and worded.get(s.ruling, s.ruling)) for s in self.steps]

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def show(self, figure: Figure) -> None:
        self.figures.append(figure)

    def assume(self, parameter: str, value: float) -> None:
        """Say what a blank box counts as. A widget shows it there, and + and − start from it."""
        self.assumed[option_name(parameter)] = value

    def offer_roll(self, parameter: str, roll: Callable[[Random], Any]) -> None:
        """Say how to roll all of `parameter` afresh, each die with `randint` and in order.

        A widget keeps the real dice that were typed, and takes only the rest from this.
        """
        self.rolls[option_name(parameter)] = roll

    def faces(
        self, parameter: str, shown: Sequence[int], dice: Sequence[int]
    ) -> tuple[int, ...] | None:
        """Offer to roll `dice` (the sides of each), and return `shown` if it is such a roll.

        The 0 of a d10 and the 00 of percentile dice come back as 10 and 100.
        """
        if dice:
            self.dice.setdefault(option_name(parameter), tuple(dice))
            self.offer_roll(parameter, lambda random: tuple(random.randint(1, n) for n in dice))
        if not shown:
            return None
        if len(shown) != len(dice):
            needed = wording.counted(len(dice), "die", "dice")
            return self._misfit(parameter, f"This roll takes {needed}, not {len(shown)}.")
        shown = [face_value(face, sides) for face, sides in zip(shown, dice, strict=True)]
        for face, sides in zip(shown, dice, strict=True):
            if not 1 <= face <= sides:
                return self._misfit(parameter, f"A d{sides} cannot show {face}.")
        self.thrown[option_name(parameter)] = tuple(map(ShownDie, dice, shown))
        return tuple(shown)

    def d20(self, parameter: str, shown: Sequence[int], roll: D20Roll) -> D20Outcome | None:
        """Like `faces`, for a d20 roll."""
        faces = self.faces(parameter, shown, roll.dice)
        if faces is None:
            return None
        outcome = roll.showing(faces)
        dropped = set(range(len(outcome.d20s))) - {faces.index(outcome.natural)}
        self.thrown[option_name(parameter)] = tuple(
            ShownDie(sides, face, place in dropped)
            for place, (sides, face) in enumerate(zip(roll.dice, faces, strict=True))
        )
        return outcome

    def total(self, parameter: str, shown: Sequence[int], dice: Sequence[int]) -> int | None:
        """Like `faces` where only the sum matters, so one number is taken as the sum."""
        if len(shown) != 1 or len(dice) <= 1:
            faces = self.faces(parameter, shown, dice)
            return None if faces is None else sum(faces)
        self.faces(parameter, (), dice)
        if len(dice) <= shown[0] <= sum(dice):
            return shown[0]
        self._misfit(parameter, f"These dice total {len(dice)} to {sum(dice)}, not {shown[0]}.")
        return None

    def _misfit(self, parameter: str, message: str) -> tuple[int, ...] | None:
        self.misfits.append(InputError(parameter, message))
        return None

    def _readout(self, label: str, template: str, values: Mapping[str, Any]) -> Readout:
        self.record(**values)
        parts = []
        for words, key, style, _ in Formatter().parse(template):
            if words:
                parts.append(Part(words))
            if key:
                value = values[key] if key in values else self.values[key]
                parts.append(Part(_shown(value, style or ""), key))
                if style and style not in ("%", "+") and value is not None:
                    noun = wording.counted(value, *style.split("/")).partition(" ")[2]
                    parts.append(Part(f" {noun}"))
        return Readout(label, tuple(parts))


def _shown(value: Any, style: str) -> str:
    if value is None:
        return "—"
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, str):
        return str(value)
    if isinstance(value, list | tuple):
        return ", ".join(_shown(item, style) for item in value) or "None"
    return {"%": wording.percent, "+": wording.signed}.get(style, wording.number)(value)


def _plain(value: Any) -> Any:
    """The value as JSON can hold it."""
    if isinstance(value, Fraction):
        return float(value)
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
