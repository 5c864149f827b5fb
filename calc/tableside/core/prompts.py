"""What a rule asks at the moment that it applies. Whoever is asked may always wave it away."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.core.dice.d20 import D20Outcome, D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Hit
from tableside.core.wording import signed


class Answer(StrEnum):
    ONE = "one"
    FAIL = "fail"
    PASS = "pass"
    TWENTY = "twenty"
    APPLY = "apply"
    HALF = "half"
    UNDEFENDED = "undefended"
    STOP = "stop"
    WAIVE = "waive"

    @property
    def label(self) -> str:
        return _LABELS.get(self, self.capitalize())

    @property
    def passes(self) -> bool:
        return self in (Answer.PASS, Answer.TWENTY)


_LABELS = {
    Answer.ONE: "1",
    Answer.TWENTY: "20",
    Answer.UNDEFENDED: "Past armor",
    Answer.STOP: "Stop it",
    Answer.WAIVE: "Take it back",
}
PASS_OR_FAIL = (Answer.FAIL, Answer.PASS)


@reads_enums
@dataclass(frozen=True)
class Prompt:
    kind: str
    """Tells its book's `Combat.answered` what to do."""
    text: str
    rule: str = ""
    answers: tuple[Answer, ...] = (Answer.APPLY,)
    dc: int | None = None
    """Of the roll that settles it, if one does."""
    ability: str = ""
    about: str = ""
    """The effect that it concerns."""
    hit: Hit | None = None
    """The damage that applying it deals."""
    damage: str = ""
    """The same, where that is still to be rolled."""
    amounts: tuple[int, ...] = ()
    """Whatever else its kind needs to remember."""
    heroes_only: bool = False
    passing: bool = False
    """It lapses as the next turn starts."""
    stacks: bool = False
    """A second one like it is asked as well, and does not replace it."""


@reads_enums
@dataclass(frozen=True)
class Trial:
    """A d20 against a DC, with all that conditions do to it."""

    roll: D20Roll
    dc: int
    causes: tuple[str, ...] = ()
    """The labels of the conditions that bear on it."""
    settled: Answer | None = None
    """The answer, where no roll could change it."""
    naturals: bool = False
    """Whether a 1 and a 20 count for themselves, whatever the total."""

    def __str__(self) -> str:
        because = f" ({', '.join(self.causes)})" if self.causes else ""
        if self.settled:
            return f"{'passes' if self.settled.passes else 'fails'} with no roll{because}"
        return f"{roll_name(self.roll)}{because}"

    def answer(self, rolled: D20Outcome) -> Answer:
        if self.settled:
            return self.settled
        if self.naturals and rolled.natural in (1, 20):
            return Answer.ONE if rolled.natural == 1 else Answer.TWENTY
        return Answer.PASS if rolled.total >= self.dc else Answer.FAIL

    def working(self, rolled: D20Outcome) -> str:
        if self.settled:
            return str(self)
        because = f" ({', '.join(self.causes)})" if self.causes else ""
        return f"{roll_working(rolled)} against DC {self.dc}{because}"


def roll_name(roll: D20Roll) -> str:
    mode = "" if roll.mode is RollMode.NORMAL else f" with {roll.mode.capitalize()}"
    return f"d20 {signed(roll.modifier)}{mode}"


def roll_working(rolled: D20Outcome, *, kept_only: bool = False) -> str:
    """`14 +5 = 19`, naming the other d20 where there were two, unless only the kept is known."""
    mode = rolled.roll.mode
    both = "the d20 kept" if kept_only else " and ".join(map(str, rolled.d20s))
    pair = "" if mode is RollMode.NORMAL else f" ({mode.capitalize()}: {both})"
    return f"{rolled.natural}{pair} {' '.join(map(signed, rolled.changes))} = {rolled.total}"
