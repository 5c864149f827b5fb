"""Everything that can happen to a fight. Chance arrives inside an event, as a seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from tableside.books.satora.initiative.costs import Act
from tableside.books.satora.initiative.options import Options
from tableside.core.enums import reads_enums
from tableside.encounter.state import Book, Combatant


@reads_enums
@dataclass(frozen=True)
class Configure:
    book: Book
    options: Options


@dataclass(frozen=True)
class Add:
    """Each inner tuple is a pack of identical creatures. Latecomers roll with `seed`."""

    packs: tuple[tuple[Combatant, ...], ...]
    seed: int = 0


@dataclass(frozen=True)
class Remove:
    who: int


@dataclass(frozen=True)
class Edit:
    """Sets fields of `Profile`, for one combatant or for several at once."""

    who: tuple[int, ...]
    changes: Mapping[str, Any]


@dataclass(frozen=True)
class EnterRoll:
    who: int
    rolls: tuple[int, ...]


@dataclass(frozen=True)
class Roll:
    """Rolls for those who have not, or for all once everyone has."""

    seed: int


@dataclass(frozen=True)
class Start:
    """Starts the fight, or a round that has its own order, rolling what is missing."""

    seed: int = 0


@dataclass(frozen=True)
class Finish:
    """Ends the fight, keeping the Party and the rules for the next."""


@dataclass(frozen=True)
class Rest:
    """Between fights, gives the Party back its hit points and clears its conditions."""


@dataclass(frozen=True)
class Reorder:
    turn: str
    later: bool


@dataclass(frozen=True)
class Share:
    """Joins a turn to the Concurrent Turn before it, or parts it from that."""

    turn: str
    shares: bool


class Change(StrEnum):
    DAMAGE = "damage"
    BLEED = "bleed"
    HEAL = "heal"
    MAGIC = "magic"
    """Healing that also stops Bleeding."""
    TEMPORARY = "temporary"


@reads_enums
@dataclass(frozen=True)
class HitPoints:
    who: int
    change: Change
    amount: int


class Lasts(StrEnum):
    UNTIL_REMOVED = "removed"
    TURN_START = "turn-start"
    TURN_END = "turn-end"


@reads_enums
@dataclass(frozen=True)
class Afflict:
    """Gives an effect, or one more level of it. A number for `lasts` counts rounds."""

    who: int
    name: str
    lasts: Lasts | int = Lasts.UNTIL_REMOVED


@dataclass(frozen=True)
class Relieve:
    who: int
    name: str
    one_level: bool = False


class Kind(StrEnum):
    END = "end"
    NEXT_ROUND = "next-round"
    PICK = "pick"
    STEAL = "steal"
    INTERRUPT = "interrupt"
    RETURN = "return"
    RENOUNCE = "renounce"
    DROP = "drop"
    DROP_OUT = "drop-out"
    DELAY = "delay"
    SAVE_TURN = "save-turn"
    SPEND = "spend"
    GM_SPEND = "gm-spend"


@reads_enums
@dataclass(frozen=True)
class Move:
    """A step of play. `moves.legal` lists those allowed now, each with an `amount` of 0."""

    kind: Kind
    turn: str = ""
    """The turn that play passes to."""
    act: Act | None = None
    amount: int = 0
    """Paces, a spell's Circle, or the score to drop to."""


Event = (
    Configure
    | Add
    | Remove
    | Edit
    | EnterRoll
    | Roll
    | Start
    | Finish
    | Rest
    | Reorder
    | Share
    | HitPoints
    | Afflict
    | Relieve
    | Move
)
