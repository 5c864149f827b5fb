"""What a fight is. Everything here is frozen."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

from tableside._released import flat_fields
from tableside.books import BOOKS
from tableside.core.book import Combat, Outcome, Rules, Sheet
from tableside.core.conditions import MOST_EFFECTS as MOST_EFFECTS
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.prompts import Prompt
from tableside.creatures.stat_block import Feature, StatBlock
from tableside.forms.fields import Flag, Integer, Text
from tableside.forms.parameters import Parameter
from tableside.forms.records import Name, Side, fitted, form_of
from tableside.storage.codec import EncodedOnce

if TYPE_CHECKING:
    from tableside.encounter.turn_order import Flow, TurnOrder

PARTY, FOES, ALLIES = "Party", "Foes", "Allies"
LAIR = "Lair"
"""The side of every lair, which is nobody's foe or ally."""
LAIR_COUNTS = range(-50, 100)
LairCount = Annotated[int | None, Integer("Count", LAIR_COUNTS[0], LAIR_COUNTS[-1])]
MOST_COMBATANTS = 200
MOST_FEATURES = 20
MOST_PROMPTS = 60
MOST_WORKING = 200

STARTER, BY_SCORE, SAVED = -2, 0, 2
"""Bands of the order, between which a book may put others. Scores count only within a band."""


class RefusedError(ValueError):
    """An event that the rules or a limit do not allow, with a reason fit to show."""

    def __init__(self, *reason: object, field: str = "") -> None:
        """`field` names the control at fault, where a form has several."""
        super().__init__(*reason)
        self.field = field


class _BookId(StrEnum):
    """A book that the tracker can play. Its code is imported when it is first needed."""

    @property
    def label(self) -> str:
        return BOOKS[self].short_title

    @cached_property
    def combat(self) -> Combat[Any, Any]:
        return BOOKS[self].combat

    @cached_property
    def turn_order(self) -> "TurnOrder":
        order: TurnOrder = BOOKS[self].module("turn_order").TurnOrder.with_lairs()
        return order

    @property
    def choices(self) -> tuple[str, ...]:
        """The fields of its `Rules` that change a fight."""
        return (*self.turn_order.choices, *self.combat.choices)

    @cached_property
    def details(self) -> dict[str, Parameter]:
        """What a GM can type about a combatant that only some books ask for."""
        on_sheet = form_of(self.combat.sheet)
        names = (*self.combat.details, *self.turn_order.details)
        return {name: on_sheet[name] for name in names} | form_of(self.turn_order.entry)

    def sheet_from(self, block: StatBlock) -> Sheet:
        sheet: Sheet = fitted(self.combat.sheet, **self.combat.stat_block_fields(block))
        return sheet


if TYPE_CHECKING:
    Book = _BookId
else:
    _PLAYABLE = {id.upper().replace("-", "_"): id for id, book in BOOKS.items() if book.fights}
    Book = _BookId("Book", _PLAYABLE, module=__name__)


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


@dataclass(frozen=True)
class Entry:
    """How a combatant comes into the order. A book subclasses it to add, say, Surprise."""


@dataclass(frozen=True)
class Detail:
    """Something that the fight's book has no use for, kept as text in case the book changes."""

    name: str
    text: str


@dataclass(frozen=True)
class KeptStatBlock(EncodedOnce):
    id: int
    block: StatBlock


@flat_fields.on_combatant
@dataclass(frozen=True)
class Combatant(EncodedOnce):
    """A creature's sheet, and its part in one fight."""

    name: Name = ""
    """Its own, where copies of one sheet are Goblin 1 and Goblin 2."""
    side: Side = PARTY
    modifier: Annotated[int, Integer("Initiative modifier", -50, 99)] = 0
    _: KW_ONLY
    sheet: Sheet = Sheet()  # noqa: RUF009 (frozen, so safe to share)
    entry: Entry = Entry()
    stat_block: int = 0
    """The id of its stat block among the fight's, if it has one."""
    card: str = ""
    """The id of the character card that it came from, on the device that added it."""
    spare: tuple[Detail, ...] = ()
    points: Annotated[int | None, Integer("Points to interrupt with", 0, 99)] = None
    starter: Annotated[bool, Flag("Started the fight")] = False
    id: int = 0
    pack: int = 0
    """Shared by identical creatures that were added together, and so roll together."""
    rolls: tuple[int, ...] = ()
    drawn: int = 0
    """How many of `rolls`, counting from the last, the tracker rolled. The rest were real dice."""
    called: int = 0
    """What a total that was called out holds beyond its modifier and any roll."""
    tie_roll: int = 0
    working: str = ""
    note: str = ""
    """What its roll earned for this round."""
    drop: int = 0
    """How far it has lowered its own score."""
    acted: bool = False
    hidden: Annotated[bool, Flag("Hidden from the player view")] = False
    memo: Annotated[str, Text("GM's note", limit=200)] = ""
    lair: LairCount = None
    """The count of a lair's turn. A creature has none."""
    legendary: Annotated[int | None, Integer("Legendary actions", 0, 9)] = None
    """Left out, it has as many as its stat block says."""
    legendary_spent: int = 0
    features: tuple[Feature, ...] = ()
    """The attacks and limited uses that the GM gave it."""
    spent: tuple[str, ...] = ()
    """The name of an act, once for each use that is gone."""

    @classmethod
    def of(cls, sheet: Sheet, side: str = PARTY) -> "Combatant":
        return cls(sheet.name, side, sheet.initiative_modifier, sheet=sheet)

    @property
    def is_player(self) -> bool:
        return self.side == PARTY

    @property
    def is_hostile(self) -> bool:
        return self.side not in (PARTY, ALLIES) and not self.is_lair

    @property
    def is_lair(self) -> bool:
        return self.lair is not None

    @cached_property
    def is_down(self) -> bool:
        """Out of the order for now. A player at 0 keeps their turns, to roll against death."""
        return not self.is_player and self.sheet.has_fallen

    def detail(self, name: str) -> Any:
        """The value of a field of its own, of its entry or of its sheet."""
        holders = (self, self.entry, self.sheet)
        return next(vars(holder)[name] for holder in holders if name in vars(holder))

    def with_details(self, values: Mapping[str, Any]) -> "Combatant":
        """Sets each field where `detail` finds it."""
        own = {name: value for name, value in values.items() if name in vars(self)}
        entry = {n: value for n, value in values.items() if n in vars(self.entry) and n not in own}
        sheet = {n: value for n, value in values.items() if n not in own and n not in entry}
        parts = {"entry": replace(self.entry, **entry), "sheet": replace(self.sheet, **sheet)}
        return replace(self, **{**parts, **own})


@reads_enums
@dataclass(frozen=True)
class Turn:
    who: int
    score: float | None = None
    nth: int = 0
    band: int = BY_SCORE
    shares: bool | None = None
    """Whether the GM has it share the turn before."""
    status: Status = Status.WAITING
    committed: bool = False
    """It has begun to act, or has waited once already, so can no longer be put off."""
    delayed: bool = False
    used: tuple[str, ...] = ()
    """The kinds of act that it has paid for."""
    tokens_spent: int = 0
    moved: bool = False
    """The GM put it here, so its score says nothing about where others belong."""
    begun: bool = False
    """It started once already in this round, and was then dropped to a lower score."""

    @cached_property
    def key(self) -> str:
        return f"{self.who}.{self.nth}"


@dataclass(frozen=True)
class Asked:
    """A prompt that waits for the GM."""

    number: int
    who: int
    prompt: Prompt
    round: int = 0
    """The round from which it is shown."""


@reads_enums
@dataclass(frozen=True)
class Swung:
    """The latest attack of the turn being taken, so that it can be made again."""

    act: int
    target: int
    count: int = 1
    """Of all the attacks in this turn."""
    mode: RollMode = RollMode.NORMAL
    kind: str = ""
    limited: bool = False


@flat_fields.on_fight
@reads_enums
@dataclass(frozen=True)
class Fight:
    book: Book = next(iter(Book))  # noqa: RUF009
    rules: Rules = Rules()  # noqa: RUF009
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
    told: str = ""
    """What that event itself did."""
    working: tuple[str, ...] = ()
    asked: tuple[Asked, ...] = ()
    spare: tuple[Detail, ...] = ()
    """The rules chosen for other books, as JSON under each book's id."""
    stat_blocks: tuple[KeptStatBlock, ...] = ()
    swung: Swung | None = None

    def __post_init__(self) -> None:
        """Whatever it is given, a fight holds the rules, sheets and entries of its own book."""
        book = self.book
        if type(self.rules) is not book.combat.rules:
            inherited = vars(self.rules) if issubclass(book.combat.rules, type(self.rules)) else {}
            vars(self)["rules"] = book.combat.rules(**inherited)
        if not all(_belongs(each, book) for each in self.combatants):
            adopted = (_adopted(c, book, self.stat_block_of(c)) for c in self.combatants)
            vars(self)["combatants"] = tuple(adopted)

    @cached_property
    def by_id(self) -> dict[int, Combatant]:
        return {each.id: each for each in self.combatants}

    @cached_property
    def by_key(self) -> dict[str, Turn]:
        return {turn.key: turn for turn in self.turns}

    @cached_property
    def flow(self) -> "Flow":
        return self.book.turn_order.flow(self)

    @property
    def acting(self) -> Turn | None:
        return self.by_key[self.current] if self.current else None

    def combatant(self, who: int) -> Combatant:
        if who not in self.by_id:
            raise RefusedError("That combatant is no longer in the fight.")
        return self.by_id[who]

    def stat_block_of(self, combatant: Combatant) -> StatBlock | None:
        return next((b.block for b in self.stat_blocks if b.id == combatant.stat_block), None)

    def with_combatant(self, who: int, **changes: Any) -> "Fight":
        changed = replace(self.combatant(who), **changes)
        return replace(
            self, combatants=tuple(changed if c.id == who else c for c in self.combatants)
        )

    def with_outcome(self, who: int, outcome: Outcome[Any]) -> "Fight":
        combatant = self.by_id[who]
        if outcome == Outcome(combatant.sheet):
            return self
        news = (f"{combatant.name} {line}" for line in outcome.news)
        fight = self.with_combatant(who, sheet=outcome.sheet).telling(*news)
        if outcome.hurt and who not in fight.hurt:
            fight = replace(fight, hurt=(*fight.hurt, who))
        return fight.recounting("", *outcome.working).asking(who, *outcome.prompts)

    def asking(self, who: int, *prompts: Prompt, wait: int = 0) -> "Fight":
        """Each replaces one like it that was left unanswered. `wait` counts rounds."""
        asked, number = self.asked, max((each.number for each in self.asked), default=0)
        for prompt in prompts:
            if prompt.heroes_only and not self.by_id[who].is_player:
                continue
            like, number = (who, prompt.kind, prompt.about), number + 1
            others = (
                each
                for each in asked
                if prompt.stacks or (each.who, each.prompt.kind, each.prompt.about) != like
            )
            asked = (*others, Asked(number, who, prompt, self.round + wait))
        return self if asked is self.asked else replace(self, asked=asked[-MOST_PROMPTS:])

    def with_turn(self, key: str, **changes: Any) -> "Fight":
        changed = replace(self.by_key[key], **changes)
        return replace(self, turns=tuple(changed if t.key == key else t for t in self.turns))

    def telling(self, *news: str) -> "Fight":
        return replace(self, news=(*self.news, *news)) if news else self

    def recounting(self, told: str, *working: str) -> "Fight":
        if not (told or working):
            return self
        working = (*self.working, *working)[:MOST_WORKING]
        return replace(self, told=told or self.told, working=working)

    def untold(self) -> "Fight":
        """With nothing said of the latest event."""
        return replace(self, news=(), told="", working=())


def _belongs(combatant: Combatant, book: Book) -> bool:
    return (
        type(combatant.sheet) is book.combat.sheet
        and type(combatant.entry) is book.turn_order.entry
        and not (combatant.spare and any(each.name in book.details for each in combatant.spare))
    )


def _adopted(combatant: Combatant, book: Book, block: StatBlock | None) -> Combatant:
    """With the book's kind of sheet and entry, filled in from its stat block and spare details."""
    if _belongs(combatant, book):
        return combatant
    sheet, entry = combatant.sheet, combatant.entry
    if type(sheet) is not book.combat.sheet:
        blank = book.sheet_from(block) if block else book.combat.sheet()
        sheet = replace(blank, **{name: getattr(sheet, name) for name in vars(Sheet())})
    if type(entry) is not book.turn_order.entry:
        entry = book.turn_order.entry()
    known = {each.name: each.text for each in combatant.spare if each.name in book.details}
    spare = tuple(each for each in combatant.spare if each.name not in known)
    values = {name: book.details[name].read([text]) for name, text in known.items()}
    return replace(combatant, sheet=sheet, entry=entry, spare=spare).with_details(values)
