"""The conditions that the house rules add or change, and what they do together."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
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
)
BLACKOUT_DC = Ruling(
    "house.blackout-dc",
    title="The hourly DC rises by 1",
    rule="house.blackout",
    book_says="“DC 10 + per hour”: the number to add is missing.",
    we_rule="Add 1 for each full hour, so the first save is DC 11. The 1 is our guess, and the "
    "calculator lets you change it.",
    kind="Erratum",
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


Cause = Condition | Intoxication
"""Its value is the slug of its rule."""


class Ability(StrEnum):
    STR = "Str"
    DEX = "Dex"
    CON = "Con"
    INT = "Int"
    WIS = "Wis"
    CHA = "Cha"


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

    @reads_enums
    def has(self, cause: Cause) -> bool:
        """Whether it has `cause`, itself or as part of a worse state."""
        worse: dict[Cause, tuple[Cause, ...]] = {
            Condition.FRIGHTENED: (Condition.COWERING,),
            Intoxication.DRUNK: (Condition.INTOXICATED, Intoxication.BLACKOUT),
        }
        return not self.causes.isdisjoint((cause, *worse.get(cause, ())))

    @reads_enums
    def among(self, *causes: Cause) -> tuple[Cause, ...]:
        return tuple(filter(self.has, causes))

    @reads_enums
    def disadvantages(self, roll: Roll, ability: Ability) -> tuple[Cause, ...]:
        kind = Roll.SAVE if roll is Roll.FEAR_SAVE else roll
        return tuple(
            cause
            for cause, hindered in _DISADVANTAGES.items()
            if ability in hindered.get(kind, ())
            and self.has(cause)
            and (self.fear_in_sight or cause is not Condition.FRIGHTENED)
        )

    @reads_enums
    def advantages(self, roll: Roll) -> tuple[Cause, ...]:
        return self.among(Intoxication.DRUNK) if roll is Roll.FEAR_SAVE else ()

    @reads_enums
    def mode(self, roll: Roll, ability: Ability) -> RollMode:
        return RollMode.of(
            advantage=bool(self.advantages(roll)),
            disadvantage=bool(self.disadvantages(roll, ability)),
        )

    @property
    def speed_penalty(self) -> int:
        encumbered = ENCUMBERED_SPEED_LOSS if self.has(Condition.ENCUMBERED) else 0
        return encumbered + self.exhaustion.speed_penalty

    def speed(self, base: int) -> int:
        reduced = max(0, base - self.speed_penalty)
        return reduced // 2 if self.has(Intoxication.BLACKOUT) else reduced

    def distance(self, base_speed: int) -> int:
        """The feet that its Speed carries it."""
        if self.has(Condition.COWERING):
            return 0
        return self.speed(base_speed) // (2 if self.has(Condition.SLOWED) else 1)


def is_encumbered(load: float, capacity: float) -> bool:
    return load > capacity


def dazed_ac(ac: int, dexterity_bonus: int) -> int:
    return ac - max(0, dexterity_bonus)


def starts_cowering(dc: int, total: int) -> bool:
    """For a creature that is already Frightened and saves against more fear."""
    return dc - total >= COWERING_MARGIN


def blackout_dc(hours: int, rise_per_hour: int = 1) -> int:
    return BLACKOUT_BASE_DC + rise_per_hour * hours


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
