"""Damage on its way to a creature, and the attack that sends it."""

from dataclasses import dataclass
from random import Random

from tableside.core import typed
from tableside.core.dice.damage import Formula, read_parts
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.wording import listed


@dataclass(frozen=True)
class Harm:
    """Damage of one type, as it was rolled."""

    amount: int
    type: str = ""

    def __str__(self) -> str:
        return f"{self.amount} {self.type or 'damage'}"


@dataclass(frozen=True)
class Hit:
    """One instance of damage, before any defense."""

    parts: tuple[Harm, ...] = ()
    halved: bool = False
    """As by a successful save."""
    attack: bool = False
    critical: bool = False
    undefended: bool = False
    """The target's attempt to defend itself failed."""
    kills: bool = False
    """Its book lets this attack kill a hero, whatever the damage."""
    ignores_temporary_hp: bool = False
    resisted: tuple[str, ...] = ()
    """This and the next two are types that the target is guarded against, or open to, just now."""
    ignored: tuple[str, ...] = ()
    doubled: tuple[str, ...] = ()

    def __str__(self) -> str:
        return listed(self.parts) or "no damage"


CIRCUMSTANCES = {"attack": "An attack", "critical": "Critical", "undefended": "Defense failed"}
"""The flags of a `Hit` that may have to be asked for, with their labels."""


@dataclass(frozen=True)
class Passage:
    """The damage that gets past a defense, with a line for each step."""

    amount: int
    working: tuple[str, ...] = ()


@dataclass(frozen=True)
class StatedAttack:
    """An attack whose numbers are already worked out, as in a stat block."""

    name: str = ""
    bonus: int = 0
    damage: str = ""
    """Such as `2d6+4 slashing + 1d6 cold`."""
    ranged: bool = False
    kind: str = ""
    """One of the book's `attack_kinds`. Left out, the book judges by the rest."""
    weapon: int | None = None
    """A place among its sheet's weapons, where the book needs more than the numbers to roll it."""


@reads_enums
@dataclass(frozen=True)
class Swing:
    """An attack that has been rolled. It has changed nobody yet."""

    verdict: str
    """To be read between the two names: `hits`."""
    working: tuple[str, ...] = ()
    hit: Hit | None = None
    made: bool = True
    """If not, `verdict` is the reason."""
    mode: RollMode = RollMode.NORMAL
    """How its d20 was rolled, with all that conditions did to that."""


def typed_formulas(text: str, types: tuple[str, ...]) -> list[tuple[Formula, str]]:
    """Each formula in `text`, with the one of `types` that its label names. `InputError` if bad."""
    return [
        (formula, next((each for each in types if each in typed.loose(label)), ""))
        for formula, label in (read_parts(text) if text.strip() else ())
    ]


def rolled_damage(
    text: str, types: tuple[str, ...], random: Random
) -> tuple[tuple[Harm, ...], tuple[str, ...]]:
    """What damage such as `8d6 fire` comes to, and a line for each roll."""
    totals: dict[str, int] = {}
    working = []
    for formula, kind in typed_formulas(text, types):
        faces = [random.randint(1, sides) for sides in formula.dice]
        total = max(0, sum(faces) + formula.modifier)
        totals[kind] = totals.get(kind, 0) + total
        if faces:
            working.append(f"{formula} rolls {', '.join(map(str, faces))}: {Harm(total, kind)}.")
    return tuple(Harm(amount, kind) for kind, amount in totals.items()), tuple(working)
