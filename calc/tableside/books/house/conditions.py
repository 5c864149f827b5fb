"""The house rules' conditions with the base game's, and what they do together."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tableside.books.fifth_edition import conditions as base
from tableside.books.fifth_edition.abilities import Ability as Ability
from tableside.books.house.base_game import EDITION
from tableside.books.house.bleed import MOST_STACKS
from tableside.core.conditions import ConditionKind, Conditions, Effects, level_of
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

FATAL_EXHAUSTION = 6
ENCUMBERED_SPEED_LOSS = 10
COWERING_MARGIN = 5
BLACKOUT_BASE_DC = 10

DAZED_AC = Ruling(
    "house.dazed-ac",
    title="Being Dazed never raises AC",
    rule="house.dazed",
    book_says="The Dexterity bonus is lost, with no word on a negative modifier.",
    we_rule="Only a positive modifier is removed.",
    minor=True,
)
CAPACITY = Ruling(
    "house.capacity",
    title="Bring your own Carrying Capacity",
    rule="house.encumbered",
    book_says="No figure for Carrying Capacity.",
    we_rule="Use the one on your sheet. Fifth edition gives a Small or Medium creature 15 lb for "
    "each point of Strength.",
    kind="Gap",
)
SPEED_ORDER = Ruling(
    "house.speed-order",
    title="Subtract from Speed, then halve",
    rule="house.conditions",
    book_says="No order for several penalties to Speed.",
    we_rule="Subtract for Encumbered and Exhaustion, to no less than 0. Then halve for Blackout, "
    "rounding down. Slowed makes each foot of what remains cost 2.",
    reading="subtract-first",
    others=(
        Reading(
            "halve-first",
            "Halve Speed, then subtract",
            "Halve for Blackout, rounding down. Then subtract for Encumbered and Exhaustion, to no "
            "less than 0. Slowed makes each foot of what remains cost 2.",
        ),
    ),
)
BLACKOUT_DC = Ruling(
    "house.blackout-dc",
    title="The hourly DC rises by 1",
    rule="house.blackout",
    book_says="“DC 10 + per hour”: the number to add is missing.",
    we_rule="Add 1 for each full hour, so the first save is DC 11. The 1 is our guess, and the "
    "calculator lets you change it.",
    kind="Erratum",
    reading="plus-one",
    others=(
        Reading(
            "from-ten",
            "The hourly DC starts at 10",
            "The first save is DC 10. Add 1 for each hour after the first.",
        ),
        Reading("always-ten", "The DC is 10 every hour", "Save against DC 10 once per hour."),
    ),
)
BLACKOUT_DISTANCE = Ruling(
    "house.blackout-distance",
    title="Count the feet each turn",
    rule="house.blackout",
    book_says="No period over which the distance is counted.",
    we_rule="The count starts again on each of your turns.",
)
SOBERING_UP = Ruling(
    "house.sobering-up",
    title="No third level and no recovery",
    rule="house.intoxicated",
    book_says="Nothing on drinking past Blackout, or on sobering up.",
    we_rule="Blackout is the worst it gets. The GM decides when a level wears off.",
    kind="Gap",
)


class Condition(StrEnum):
    ANCHORED = "anchored"
    BLEEDING = "bleeding"
    COWERING = "cowering"
    DAZED = "dazed"
    ENCUMBERED = "encumbered"
    EXHAUSTION = "exhaustion"
    FRIGHTENED = "frightened"
    INTOXICATED = "intoxicated"
    MUTED = "muted"
    SHOCKED = "shocked"
    SILENCED = "silenced"
    SLOWED = "slowed"


class Intoxication(StrEnum):
    DRUNK = "drunk"
    BLACKOUT = "blackout"


Cause = Condition | Intoxication | base.Condition
"""Its value is the slug of its rule."""

BASE_CONDITIONS = tuple(each for each in base.Condition if each.name not in Condition.__members__)
"""Those that the house rules do not replace."""

_LEVELS = {
    Condition.BLEEDING: MOST_STACKS,
    Condition.EXHAUSTION: FATAL_EXHAUSTION,
    Condition.INTOXICATED: len(Intoxication),
}
_COWERING_IMPLIES = (Condition.FRIGHTENED, base.Condition.INCAPACITATED)
_OWN_KINDS = (
    ConditionKind(
        each,
        f"house.{each}",
        levels=_LEVELS.get(each, 0),
        implies=_COWERING_IMPLIES if each is Condition.COWERING else (),
    )
    for each in Condition
)
_BASE_KINDS = (
    ConditionKind(
        each,
        each.rule,
        implies=base.effects_of(each, EDITION).implies,
        suppressed_by=base.Condition.PETRIFIED if each is base.Condition.POISONED else "",
    )
    for each in BASE_CONDITIONS
)
CONDITIONS = Conditions(sorted((*_OWN_KINDS, *_BASE_KINDS), key=lambda kind: kind.name))


@reads_enums
def rule_of(cause: Cause) -> str:
    return CONDITIONS[cause].rule if cause in CONDITIONS else f"house.{cause}"


class Roll(StrEnum):
    """The kinds of D20 Test that conditions tell apart."""

    ATTACK = "attacks"
    CHECK = "checks"
    SAVE = "saves"
    FEAR_SAVE = "saves against Frightened"


_ANY = tuple(Ability)
_BODY = (Ability.STR, Ability.DEX, Ability.CON)
_STR_OR_DEX = (Ability.STR, Ability.DEX)
_DISADVANTAGES: dict[Cause, dict[Roll, tuple[Ability, ...]]] = {
    Condition.DAZED: {Roll.SAVE: (Ability.WIS,)},
    Condition.ENCUMBERED: {Roll.ATTACK: _BODY, Roll.CHECK: _BODY, Roll.SAVE: _BODY},
    Condition.FRIGHTENED: {Roll.ATTACK: _ANY, Roll.CHECK: _ANY},
    Intoxication.DRUNK: {Roll.ATTACK: _ANY, Roll.SAVE: (Ability.DEX,)},
    Intoxication.BLACKOUT: {Roll.CHECK: (Ability.DEX, Ability.INT), Roll.SAVE: (Ability.INT,)},
    Condition.SHOCKED: {Roll.ATTACK: _ANY, Roll.CHECK: _STR_OR_DEX, Roll.SAVE: _STR_OR_DEX},
    Condition.SLOWED: {Roll.SAVE: (Ability.DEX,)},
}


@dataclass(frozen=True)
class Exhaustion:
    """What a level of Exhaustion takes away."""

    level: int = 0

    @property
    def d20_penalty(self) -> int:
        return 2 * self.level

    @property
    def speed_penalty(self) -> int:
        return 5 * self.level

    @property
    def spell_dc_penalty(self) -> int:
        return self.level

    @property
    def fatal(self) -> bool:
        return self.level >= FATAL_EXHAUSTION


@reads_enums
@dataclass(frozen=True)
class Afflictions:
    """Everything that one creature suffers from."""

    causes: frozenset[Cause] = frozenset()
    exhaustion: Exhaustion = Exhaustion()
    fear_in_sight: bool = True

    @cached_property
    def in_force(self) -> frozenset[str]:
        """Its causes with those that they imply, less any that another one suppresses."""
        given: set[str] = {*self.causes}
        if Intoxication.BLACKOUT in given or Condition.INTOXICATED in given:
            given.add(Intoxication.DRUNK)
        return CONDITIONS.in_force(given) | given.intersection(Intoxication)

    @cached_property
    def in_base_game(self) -> base.Conditions:
        """Those that the house rules leave as the base game has them."""
        held = frozenset(each for each in BASE_CONDITIONS if each in self.in_force)
        return base.Conditions(held, EDITION)

    @reads_enums
    def has(self, cause: Cause) -> bool:
        """Whether it has `cause`, itself or as part of a worse state."""
        return cause in self.in_force

    @reads_enums
    def among(self, *causes: Cause) -> tuple[Cause, ...]:
        return tuple(filter(self.has, causes))

    @reads_enums
    def disadvantages(self, roll: Roll, ability: Ability) -> tuple[Cause, ...]:
        kind = Roll.SAVE if roll is Roll.FEAR_SAVE else roll
        own = tuple(
            cause
            for cause, hindered in _DISADVANTAGES.items()
            if ability in hindered.get(kind, ())
            and self.has(cause)
            and (self.fear_in_sight or cause is not Condition.FRIGHTENED)
        )
        return (*own, *self.in_base_game.disadvantages(base.Roll(kind), ability))

    @reads_enums
    def advantages(self, roll: Roll) -> tuple[Cause, ...]:
        if roll is Roll.FEAR_SAVE:
            return self.among(Intoxication.DRUNK)
        return self.in_base_game.advantages(base.Roll(roll))

    @reads_enums
    def mode(self, roll: Roll, ability: Ability) -> RollMode:
        return RollMode.of(
            advantage=bool(self.advantages(roll)),
            disadvantage=bool(self.disadvantages(roll, ability)),
        )

    @reads_enums
    def giving_attackers(self, mode: RollMode, distance: int = base.CLOSE) -> tuple[Cause, ...]:
        """What gives `mode` to an attack on this creature from `distance` feet."""
        exposed = (Condition.COWERING, Condition.SLOWED) if mode is RollMode.ADVANTAGE else ()
        return (*self.among(*exposed), *self.in_base_game.giving_attackers(mode, distance))

    def attacked_with(self, distance: int = base.CLOSE) -> RollMode:
        return RollMode.of(
            advantage=bool(self.giving_attackers(RollMode.ADVANTAGE, distance)),
            disadvantage=bool(self.giving_attackers(RollMode.DISADVANTAGE, distance)),
        )

    @property
    def speed_penalty(self) -> int:
        encumbered = ENCUMBERED_SPEED_LOSS if self.has(Condition.ENCUMBERED) else 0
        return encumbered + self.exhaustion.speed_penalty

    def speed(self, base: int, readings: Readings = DEFAULT_READINGS) -> int:
        divisor = 2 if self.has(Intoxication.BLACKOUT) else 1
        if readings.chose(SPEED_ORDER, "halve-first"):
            return self.in_base_game.speed(max(0, base // divisor - self.speed_penalty))
        return self.in_base_game.speed(max(0, base - self.speed_penalty) // divisor)

    def distance(self, base_speed: int, readings: Readings = DEFAULT_READINGS) -> int:
        """The feet that its Speed carries it."""
        if self.has(Condition.COWERING):
            return 0
        costs = 1 + self.has(Condition.SLOWED) + self.in_base_game.has(base.Condition.PRONE)
        return self.speed(base_speed, readings) // costs


def afflictions_of(effects: Effects) -> Afflictions:
    """From what a sheet holds, where a second level of Intoxicated is Blackout."""
    names = {effect.name for effect in effects}
    causes: set[Cause] = {each for each in (*Condition, *BASE_CONDITIONS) if each in names}
    if level_of(effects, Condition.INTOXICATED) >= len(Intoxication):
        causes.add(Intoxication.BLACKOUT)
    return Afflictions(frozenset(causes), Exhaustion(level_of(effects, Condition.EXHAUSTION)))


def is_encumbered(load: float, capacity: float) -> bool:
    return load > capacity


def dazed_ac(ac: int, dexterity_bonus: int) -> int:
    return ac - max(0, dexterity_bonus)


def starts_cowering(dc: int, total: int) -> bool:
    """For a creature that is already Frightened and saves against more fear."""
    return dc - total >= COWERING_MARGIN


def blackout_dc(hours: int, rise_per_hour: int = 1, readings: Readings = DEFAULT_READINGS) -> int:
    return BLACKOUT_BASE_DC + rise_per_hour * rises_after(hours, readings)


def rises_after(hours: int, readings: Readings = DEFAULT_READINGS) -> int:
    """How many times the Blackout DC has risen by the save that ends this hour."""
    return {"plus-one": hours, "from-ten": hours - 1, "always-ten": 0}[readings.of(BLACKOUT_DC)]


@table("house.exhaustion")
def exhaustion_table() -> Cells:
    yield "Level", "D20 Tests", "Speed", "Spell DC"
    for level in range(1, FATAL_EXHAUSTION):
        lost = Exhaustion(level)
        yield (
            level,
            f"−{lost.d20_penalty}",
            f"−{lost.speed_penalty} ft",
            f"−{lost.spell_dc_penalty}",
        )
