"""The d20 roll that checks, saves, attacks and Initiative all make."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

import icepool

from tableside.core.dice.odds import RollMode, at_least, d20
from tableside.core.enums import reads_enums


@reads_enums
@dataclass(frozen=True)
class D20Roll:
    """A roll that is yet to be made."""

    modifier: int = 0
    mode: RollMode = RollMode.NORMAL
    added: tuple[int, ...] = ()
    """The sides of each die that is added to the total."""
    subtracted: tuple[int, ...] = ()
    critical_from: int = 20
    """The lowest natural result that is critical. With 21, none is."""

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides of each die to roll, the d20s first."""
        return (*self.mode.dice, *self.added, *self.subtracted)

    def showing(self, faces: Sequence[int]) -> "D20Outcome":
        """The outcome of real dice, given in the order of `dice`."""
        if len(faces) != len(self.dice) or not all(
            1 <= face <= sides for face, sides in zip(faces, self.dice, strict=True)
        ):
            raise ValueError(f"Dice with {self.dice} sides cannot show {tuple(faces)}.")
        return D20Outcome(self, tuple(faces))

    def rolled(self, random: Random) -> "D20Outcome":
        return D20Outcome(self, tuple(random.randint(1, sides) for sides in self.dice))

    def naturals(self) -> icepool.Die[int]:
        """The odds of the d20 that is kept."""
        return d20(self.mode)

    def changes(self) -> icepool.Die[int]:
        """The odds of all that is added to the natural result."""
        die: icepool.Die[int] = icepool.Die([self.modifier])
        for sides in self.added:
            die += icepool.d(sides)
        for sides in self.subtracted:
            die -= icepool.d(sides)
        return die

    def totals(self) -> icepool.Die[int]:
        return self.naturals() + self.changes()

    def chance(self, target: int) -> Fraction:
        """The chance that the total is `target` or more. A natural 20 or 1 counts as any other."""
        return at_least(self.totals(), target)


@dataclass(frozen=True)
class D20Outcome:
    """A roll that has been made."""

    roll: D20Roll
    faces: tuple[int, ...]

    @property
    def d20s(self) -> tuple[int, ...]:
        return self.faces[: len(self.roll.mode.dice)]

    @property
    def natural(self) -> int:
        return self.roll.mode.kept(self.d20s)

    @property
    def changes(self) -> tuple[int, ...]:
        """The modifier, then each added or subtracted die with its sign."""
        extra, added = self.faces[len(self.d20s) :], len(self.roll.added)
        return (self.roll.modifier, *extra[:added], *(-face for face in extra[added:]))

    @property
    def total(self) -> int:
        return self.natural + sum(self.changes)

    @property
    def is_critical(self) -> bool:
        return self.natural >= self.roll.critical_from
