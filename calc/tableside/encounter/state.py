"""What a fight is. Everything here is frozen, and is saved as it stands."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any

from tableside.books import BOOKS
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.books.satora.initiative.costs import Act
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.order import BY_SCORE
from tableside.books.satora.initiative.scores import PARTY
from tableside.books.satora.initiative.variants import Variant
from tableside.core.enums import reads_enums
from tableside.forms.fields import Choice, Flag, Integer, Text

FOES = "Foes"
MOST_COMBATANTS = 200
MOST_EFFECTS = 30
MOST_HIT_POINTS = 99_999
LONGEST_NAME = 60


class RefusedError(ValueError):
    """An event that the rules or a limit do not allow, with a reason fit to show."""


class Book(StrEnum):
    """The books that have a turn order."""

    SATORA = "satora"
    HOUSE = "house"
    PEN_AND_DAGGER = "pen-and-dagger"
    BEHIN_BATEAN = "behin-batean"

    @property
    def label(self) -> str:
        return BOOKS[self].short_title


class Phase(StrEnum):
    SETUP = "setup"
    ROLLING = "rolling"
    """Between rounds, where the order is made afresh for each."""
    PLAYING = "playing"


class Status(StrEnum):
    WAITING = "waiting"
    STARTED = "started"
    HELD = "held"
    """Dropped out of the order, and free to return."""
    DONE = "done"
    MISSED = "missed"
    """Lost to surprise, or passed while its creature was down or had yet to arrive."""


class Edge(StrEnum):
    START = "start"
    NEXT_END = "next-end"
    """Becomes `END` once the turn starts, so that a turn already under way does not count."""
    END = "end"


@reads_enums
@dataclass(frozen=True)
class Effect:
    """A condition of the fight's book, or anything else that the GM names."""

    name: str
    level: int = 0
    until: Edge | None = None
    turn: str = ""
    round: int = 0
    """It ends at that edge of that turn in this round, or with the round if no such turn comes."""


@reads_enums
@dataclass(frozen=True)
class Profile:
    """What the GM can edit about a combatant."""

    name: Annotated[str, Text("Name", limit=LONGEST_NAME)] = ""
    side: Annotated[str, Text("Side", limit=LONGEST_NAME)] = PARTY
    modifier: Annotated[int, Integer("Initiative modifier", -50, 99)] = 0
    intelligence: Annotated[int | None, Integer("Int modifier", -50, 99)] = None
    proficiency: Annotated[int, Integer("Proficiency", 0, 20)] = 2
    level: Annotated[SuccessLevel | None, Choice("Success level", SuccessLevel, blank="Pick…")] = (
        None
    )
    max_hp: Annotated[int | None, Integer("Maximum HP", 1, MOST_HIT_POINTS)] = None
    armor: Annotated[int | None, Integer("AC", 0, 999)] = None
    points: Annotated[int | None, Integer("Points to interrupt with", 0, 99)] = None
    reduction: Annotated[int, Integer("Physical Damage Reduction", 0, 100)] = 0
    resistance: Annotated[bool, Flag("Resists Physical")] = False
    bloodless: Annotated[bool, Flag("Needs no blood")] = False
    surprised: Annotated[bool, Flag("Surprised")] = False
    ambusher: Annotated[bool, Flag("Ambushing")] = False
    prepared: Annotated[bool, Flag("Planned ahead")] = False
    advantage: Annotated[bool, Flag("Advantage")] = False
    disadvantage: Annotated[bool, Flag("Disadvantage")] = False
    leader: Annotated[bool, Flag("Leads its side")] = False
    starter: Annotated[bool, Flag("Started the fight")] = False


@reads_enums
@dataclass(frozen=True)
class Combatant(Profile):
    id: int = 0
    pack: int = 0
    """Shared by identical creatures that were added together, and so roll together."""
    rolls: tuple[int, ...] = ()
    tie_roll: int = 0
    working: str = ""
    note: str = ""
    """What its roll earned for this round."""
    damage: int = 0
    temporary_hp: int = 0
    effects: tuple[Effect, ...] = ()
    drop: int = 0
    """How far it has Dropped Initiative."""
    acted: bool = False

    @property
    def is_player(self) -> bool:
        return self.side == PARTY

    @property
    def hp(self) -> int | None:
        return None if self.max_hp is None else max(0, self.max_hp - self.damage)

    @property
    def is_down(self) -> bool:
        """Out of the order for now. A player at 0 keeps their turns, to roll against death."""
        return self.hp == 0 and not self.is_player

    def effect(self, name: str) -> Effect | None:
        return next((each for each in self.effects if each.name == name), None)


@reads_enums
@dataclass(frozen=True)
class Turn:
    who: int
    score: float | None = None
    nth: int = 0
    band: int = BY_SCORE
    shares: bool | None = None
    """Whether the GM has it share a Concurrent Turn with the turn before."""
    status: Status = Status.WAITING
    committed: bool = False
    """It has begun to act, or has waited once already, so can no longer be put off."""
    delayed: bool = False
    used: tuple[Act, ...] = ()
    tokens_spent: int = 0

    @cached_property
    def key(self) -> str:
        return f"{self.who}.{self.nth}"


@reads_enums
@dataclass(frozen=True)
class Fight:
    book: Book = Book.SATORA
    options: Options = Options()  # noqa: RUF009 (frozen, so safe to share)
    combatants: tuple[Combatant, ...] = ()
    next_id: int = 1
    phase: Phase = Phase.SETUP
    round: int = 0
    """An ambush is round 0."""
    order: tuple[Turn, ...] = ()
    """The turns as each round starts."""
    turns: tuple[Turn, ...] = ()
    current: str = ""
    """The key of the turn being taken. Empty while the table has a choice to make."""
    opened: bool = False
    """Whether a turn has begun in this round."""
    just_ended: bool = False
    last: int = 0
    last_side: str = ""
    hurt: tuple[int, ...] = ()
    """Who has taken damage since the latest turn began."""
    tray: int = 0
    gm_points: int = 0
    gm_interrupted: bool = False
    news: tuple[str, ...] = ()
    """What the latest event brought about by itself."""

    @cached_property
    def by_id(self) -> dict[int, Combatant]:
        return {each.id: each for each in self.combatants}

    @cached_property
    def by_key(self) -> dict[str, Turn]:
        return {turn.key: turn for turn in self.turns}

    @property
    def acting(self) -> Turn | None:
        return self.by_key[self.current] if self.current else None

    @reads_enums
    def plays(self, variant: Variant) -> bool:
        return self.book is Book.SATORA and variant in self.options

    def combatant(self, who: int) -> Combatant:
        if who not in self.by_id:
            raise RefusedError("That combatant is no longer in the fight.")
        return self.by_id[who]

    def with_combatant(self, who: int, **changes: Any) -> "Fight":
        changed = replace(self.combatant(who), **changes)
        return replace(
            self, combatants=tuple(changed if c.id == who else c for c in self.combatants)
        )

    def with_turn(self, key: str, **changes: Any) -> "Fight":
        changed = replace(self.by_key[key], **changes)
        return replace(self, turns=tuple(changed if t.key == key else t for t in self.turns))

    def telling(self, *news: str) -> "Fight":
        return replace(self, news=(*self.news, *news))
