"""Working out an entry, with the player's real dice first and ours for the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain, repeat
from random import Random

from tableside.characters.card import Attempt, Entry
from tableside.core.errors import InputError
from tableside.forms.fields import Faces
from tableside.forms.parameters import Parameter
from tableside.forms.result import Result


@dataclass(frozen=True)
class Die:
    sides: int
    face: int
    dropped: bool = False


@dataclass(frozen=True)
class Worked:
    entry: Entry
    result: Result
    shown: Mapping[str, tuple[int, ...]]
    """The faces that fit, by the name of each handful."""
    wanted: str | None
    """The handful that comes next, if the roll is not finished."""
    refusal: str = ""

    @property
    def dice(self) -> list[Die]:
        return [die for name in self.shown for die in self._handful(name)]

    def _handful(self, name: str) -> list[Die]:
        faces, sides = self.shown[name], self.result.dice.get(name, ())
        if len(faces) < len(sides):
            # One number stood for the total, so the faces are not known.
            return []
        # Rerolls come after the first dice. Among mixed dice their shape is not known here.
        shapes = chain(sides, repeat(sides[0] if len(set(sides)) == 1 else 0))
        dice = [Die(shape, face) for face, shape in zip(faces, shapes, strict=False)]
        if sides[:2] == (20, 20) and name == next(iter(self.shown)):
            other = int(faces[0] == self.result.values.get("natural", faces[0]))
            dice[other] = replace(dice[other], dropped=True)
        return dice


def work_out(
    entry: Entry, attempt: Attempt, typed: Mapping[str, str], random: Random | None
) -> Worked:
    """Each handful decides which comes next, so the entry is worked again after each."""
    shown: dict[str, tuple[int, ...]] = {}
    result = entry.work(attempt)
    while wanted := next((name for name in result.rolls if name not in shown), None):
        try:
            faces = Parameter(wanted, Faces(""), ()).read([typed.get(wanted, "")])
        except InputError as error:
            return Worked(entry, result, shown, wanted, error.message)
        if 20 in result.dice.get(wanted, ()) and "+" in typed.get(wanted, "").strip()[1:]:
            return Worked(
                entry, result, shown, wanted, "Type only the dice. The card adds the rest."
            )
        if not faces and random:
            faces = result.rolls[wanted](random)
        if not faces:
            break
        further = entry.work(replace(attempt, shown={**shown, wanted: tuple(faces)}))
        if further.misfits:
            return Worked(entry, result, shown, wanted, further.misfits[0].message)
        shown[wanted], result = tuple(faces), further
    return Worked(entry, result, shown, wanted)
