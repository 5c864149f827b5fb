"""Everything that can happen to a fight. Chance arrives inside an event, as a seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from tableside._released import flat_fields
from tableside.core.book import Change as Change
from tableside.core.book import Rules
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.harm import Hit
from tableside.core.prompts import Answer
from tableside.creatures.stat_block import Feature, StatBlock
from tableside.encounter.state import Book, Combatant


@flat_fields.with_options
@reads_enums
@dataclass(frozen=True)
class Configure:
    book: Book
    rules: Rules | None = None
    """Left out, they are those last chosen for that book."""


@dataclass(frozen=True)
class Add:
    """Each inner tuple is a pack of identical creatures. Latecomers roll with `seed`."""

    packs: tuple[tuple[Combatant, ...], ...]
    seed: int = 0
    stat_blocks: tuple[StatBlock, ...] = ()
    """A newcomer's `stat_block` is a place in these, counting from 1."""
    news: tuple[str, ...] = ()
    """What the GM is to be told of them."""


@dataclass(frozen=True)
class Remove:
    who: int


@dataclass(frozen=True)
class Edit:
    """Sets fields that `lineup.editable` names, for one combatant or for several at once."""

    who: tuple[int, ...]
    changes: Mapping[str, Any]


@dataclass(frozen=True)
class EnterRoll:
    who: int
    rolls: tuple[int, ...]
    total: int | None = None
    """In place of `rolls`: the score that they came to."""


@dataclass(frozen=True)
class Roll:
    """Rolls the missing dice, or else those that it rolled before. Real dice always stay."""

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
    """Joins a turn to the shared turn before it, or parts it from that."""

    turn: str
    shares: bool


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
    CAUSER_START = "causer-start"
    """This and the next go by the turn of whoever caused it."""
    CAUSER_END = "causer-end"
    CONCENTRATION = "concentration"
    SAVE_ENDS = "save-ends"


@reads_enums
@dataclass(frozen=True)
class Afflict:
    """Gives an effect, or one more level of it. A number for `lasts` counts rounds."""

    who: int
    name: str
    lasts: Lasts | int = Lasts.UNTIL_REMOVED
    save: str = ""
    """With `dc`, the save that `Lasts.SAVE_ENDS` asks for."""
    dc: int | None = None
    hurts: int = 0
    raises: int = 0
    by: int = 0
    """Who caused it. Left out, that is whoever is acting."""


@reads_enums
@dataclass(frozen=True)
class Retime:
    """Sets how long the effect or the level lasts that a combatant was given last."""

    who: int
    lasts: Lasts | int
    save: str = ""
    dc: int | None = None
    hurts: int = 0


@dataclass(frozen=True)
class Relieve:
    who: int
    name: str
    one_level: bool = False


@dataclass(frozen=True)
class Strike:
    """Damage with a type and its circumstances."""

    who: int
    hit: Hit
    limited: bool = False
    """Whether defenses with a limit, such as "from nonmagical attacks", count against it."""


@dataclass(frozen=True)
class Target:
    who: int
    saved: bool | None = False
    """`None` has the tracker roll the save."""


class OnSave(StrEnum):
    HALF = "half"
    NOTHING = "nothing"


@reads_enums
@dataclass(frozen=True)
class Affect:
    """One effect on many targets. Those who do not save gain the condition."""

    targets: tuple[Target, ...]
    damage: str = ""
    """A number, or dice to roll once for all."""
    type: str = ""
    on_save: OnSave | None = None
    ability: str = ""
    dc: int | None = None
    condition: str = ""
    lasts: Lasts | int = Lasts.UNTIL_REMOVED
    by: int = 0
    """Whose `act` it is, if it is anyone's."""
    act: int = 0
    limited: bool = False
    seed: int = 0


@reads_enums
@dataclass(frozen=True)
class Attack:
    who: int
    act: int
    """A place in `acts.acts_of`."""
    target: int
    seed: int = 0
    mode: RollMode = RollMode.NORMAL
    d20: int | None = None
    """What a real die showed."""
    kind: str = ""
    limited: bool = False
    second_d20: int | None = None
    """With Advantage or Disadvantage. Without it, `d20` is the one that was kept."""


@reads_enums
@dataclass(frozen=True)
class Respond:
    """Answers a prompt, has it rolled if there is only a seed, or with neither waves it away."""

    number: int
    answer: Answer | None = None
    seed: int | None = None


@dataclass(frozen=True)
class Remedy:
    who: int
    kind: str


@dataclass(frozen=True)
class Use:
    """Spends a use of an act without rolling anything, or gives one back."""

    who: int
    act: int
    back: bool = False


@dataclass(frozen=True)
class Learn:
    who: int
    feature: Feature


@dataclass(frozen=True)
class Forget:
    who: int
    name: str


@dataclass(frozen=True)
class AddLair:
    name: str = ""
    count: int = 20
    of: int = 0
    """The combatant whose stat block has its actions."""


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
    act: str | None = None
    """The name of a `Deed`."""
    amount: int = 0
    """What the price of the deed depends on, or the score to drop to."""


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
    | Retime
    | Relieve
    | Strike
    | Affect
    | Attack
    | Respond
    | Remedy
    | Use
    | Learn
    | Forget
    | AddLair
    | Move
)
