"""Playing out damage rolls with real dice, seeded ones, or some of each.

Faces come in the order that a player throws them: the first roll of every die, and then for each
damage roll in turn its second rolls, its Balanced rerolls and its Rending dice.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from tableside.books.satora.attacks.damage_dice import final_faces, rolled_again
from tableside.books.satora.attacks.damage_roll import DamageRoll
from tableside.books.satora.attacks.weapon_dice import Rends
from tableside.core.dice.rolling import face_value
from tableside.core.enums import reads_enums
from tableside.core.wording import counted


class Purpose(StrEnum):
    FIRST = "first roll"
    SECOND = "second roll"
    BALANCED = "Balanced"
    RENDING = "Rending"


@reads_enums
@dataclass(frozen=True)
class Batch:
    """Dice that are thrown together. `faces` is empty until they have been."""

    purpose: Purpose
    dice: tuple[int, ...]
    because: tuple[int, ...] = ()
    """The faces that called for these dice."""
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class Throw:
    batches: tuple[Batch, ...]
    totals: tuple[int, ...] | None
    """What the dice of each damage roll came to, or `None` while some are `wanted`."""
    wanted: Batch | None = None

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face for batch in self.batches for face in batch.faces)


def first_dice(rolls: Sequence[DamageRoll]) -> tuple[int, ...]:
    return tuple(sides for roll in rolls for sides in roll.formula.dice)


def throw_damage(
    rolls: Sequence[DamageRoll], shown: Sequence[int] = (), random: Random | None = None
) -> Throw:
    """Use the real faces `shown`, and then `random` for any that are still needed.

    A lone number stands for the total of one roll's dice. `ValueError` says what does not fit.
    """
    if totals := _given_as_total(rolls, shown):
        return Throw((), totals)
    hand = _Hand(list(shown), random)
    try:
        first, found = hand.throw(Purpose.FIRST, first_dice(rolls)), []
        for roll in rolls:
            count = len(roll.formula.dice)
            found.append(_total(roll, first[:count], hand))
            first = first[count:]
    except _EmptyHandError as stop:
        return Throw(tuple(hand.batches), None, stop.wanted)
    if hand.unused:
        raise hand.miscount(0)
    return Throw(tuple(hand.batches), tuple(found))


def _given_as_total(rolls: Sequence[DamageRoll], shown: Sequence[int]) -> tuple[int, ...] | None:
    with_dice = [roll for roll in rolls if roll.formula.dice]
    if len(shown) != 1 or len(with_dice) != 1:
        return None
    roll, total = with_dice[0], shown[0]
    if len(roll.formula.dice) == 1:
        # One number for one die is its face. It settles Advantage, unless a property may follow.
        if roll.balanced or roll.rends is not Rends.NEVER:
            return None
        total = _checked(total, roll.formula.dice[0])
    least, most = roll.totals().min_outcome(), roll.totals().max_outcome()
    if not least <= total <= most:
        raise ValueError(f"These dice total {least} to {most}, not {total}.")
    return tuple(total if each is roll else 0 for each in rolls)


def _checked(shown: int, sides: int) -> int:
    face = face_value(shown, sides)
    if not 1 <= face <= sides:
        raise ValueError(f"A d{sides} cannot show {shown}.")
    return face


class _EmptyHandError(Exception):
    def __init__(self, wanted: Batch) -> None:
        self.wanted = wanted


@dataclass
class _Hand:
    unused: list[int]
    random: Random | None
    batches: list[Batch] = field(default_factory=list)

    def throw(
        self, purpose: Purpose, dice: Sequence[int], because: Sequence[int] = ()
    ) -> list[int]:
        if not dice:
            return []
        if not self.random and len(self.unused) < len(dice):
            if self.unused:
                raise self.miscount(len(dice))
            raise _EmptyHandError(Batch(purpose, tuple(dice), tuple(because)))
        faces = [self._next(sides) for sides in dice]
        self.batches.append(Batch(purpose, tuple(dice), tuple(because), tuple(faces)))
        return faces

    def miscount(self, more: int) -> ValueError:
        used = sum(len(batch.dice) for batch in self.batches)
        return ValueError(
            f"This roll takes {counted(used + more, 'die', 'dice')}, not {used + len(self.unused)}."
        )

    def _next(self, sides: int) -> int:
        if self.random and not self.unused:
            return self.random.randint(1, sides)
        return _checked(self.unused.pop(0), sides)


def _total(roll: DamageRoll, first: list[int], hand: _Hand) -> int:
    dice, singly = roll.formula.dice, not roll.pooled
    again = rolled_again(dice, first, roll.mode, singly=singly)
    second = hand.throw(Purpose.SECOND, [dice[n] for n in again], [first[n] for n in again])
    faces = _balanced(roll, final_faces(dice, first + second, roll.mode, singly=singly), hand)
    if roll.rends is Rends.NEVER or not dice:
        return sum(faces)
    rending = [face for face in faces if roll.rends is Rends.ALWAYS or face == dice[0]]
    if roll.rends_as_a_whole:
        rending = rending[:1] if rending == faces else []
    added = hand.throw(Purpose.RENDING, [dice[0]] * len(rending), rending)
    return sum(faces) + sum(_balanced(roll, added, hand))


def _balanced(roll: DamageRoll, faces: list[int], hand: _Hand) -> list[int]:
    ones = faces.count(1) if roll.balanced else 0
    if not ones:
        return faces
    rerolled = hand.throw(Purpose.BALANCED, [roll.formula.dice[0]] * ones, [1] * ones)
    return [face for face in faces if face != 1] + rerolled
