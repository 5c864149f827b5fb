"""The twelve Maneuvers: who rolls what, what size changes, and how far things are moved."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from tableside.books.satora.attacks import maneuver_rulings as rulings
from tableside.books.satora.movement import falling
from tableside.books.satora.movement.jumping import HIGHEST_STRENGTH, strength_modifier
from tableside.books.satora.setup.size import Size
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling
from tableside.core.tables import Cells, table
from tableside.core.wording import counted, listed

_THROWN_PER_DIE = 2


class Maneuver(StrEnum):
    AIM = "aim"
    FEINT = "feint"
    GRAPPLE = "grapple"
    MENACE = "menace"
    OVERRUN = "overrun"
    SEIZE = "seize"
    SHOVE = "shove"
    STEAL = "steal"
    TAUNT = "taunt"
    THROW = "throw"
    TRIP = "trip"
    TUMBLE = "tumble"

    @property
    def rule(self) -> str:
        return f"satora.{self}"


@dataclass(frozen=True)
class Skill:
    ability: str
    name: str

    def __str__(self) -> str:
        return f"{self.ability} ({self.name})"


@dataclass(frozen=True)
class Contest:
    """The target rolls its choice of `resisted_by` against the user's `passive` score."""

    passive: Skill
    resisted_by: tuple[Skill, Skill]
    needs: str
    effect: str
    size_limited: bool = False
    ruling: Ruling | None = None

    @property
    def target_rolls(self) -> str:
        return listed((skill.name for skill in self.resisted_by), "or")


_ATHLETICS = Skill("Strength", "Athletics")
_ACROBATICS = Skill("Dexterity", "Acrobatics")
_SLEIGHT_OF_HAND = Skill("Dexterity", "Sleight of Hand")
_INSIGHT = Skill("Wisdom", "Insight")
_PERFORMANCE = Skill("Charisma", "Performance")
_BODY = (_ATHLETICS, _ACROBATICS)
_AUDIENCE = "Within 6 Paces; it hears or sees you"
_IN_HAND = "In your Reach; a free hand"
_IN_YOUR_PATH = "Within your Speed in Paces"
_PASS_THROUGH = (
    "You may move through its Space this Turn. It subtracts your Intuition Die from {} "
    "Saving Throws until its next Turn starts"
)

CONTESTS = {
    Maneuver.FEINT: Contest(
        Skill("Charisma", "Deception"),
        (_INSIGHT, Skill("Intelligence", "Investigation")),
        _AUDIENCE,
        "Advantage on your Attack Rolls against it until your next Turn ends",
        ruling=rulings.FEINT_EFFECT,
    ),
    Maneuver.GRAPPLE: Contest(
        _ATHLETICS,
        _BODY,
        _IN_HAND,
        "It is Grappled, with your Passive score as the Escape DC",
        size_limited=True,
    ),
    Maneuver.MENACE: Contest(
        Skill("Strength", "Intimidation"),
        (_INSIGHT, Skill("Charisma", "Intimidation")),
        _AUDIENCE,
        "It is Frightened of you until your next Turn starts",
    ),
    Maneuver.OVERRUN: Contest(
        _ATHLETICS,
        _BODY,
        _IN_YOUR_PATH,
        _PASS_THROUGH.format("Physical"),
        ruling=rulings.PASSING_THROUGH,
    ),
    Maneuver.SEIZE: Contest(
        _ATHLETICS,
        _BODY,
        "You are grappling it; a free hand, or a rope in your other hand",
        "It is Restrained, and you Bind, Choke, Pin, Quiet or Wrestle it",
        size_limited=True,
    ),
    Maneuver.SHOVE: Contest(
        _ACROBATICS,
        _BODY,
        "In your Reach",
        "You push it",
        size_limited=True,
        ruling=rulings.SHOVE_SCORE,
    ),
    Maneuver.STEAL: Contest(
        _SLEIGHT_OF_HAND,
        (_SLEIGHT_OF_HAND, Skill("Wisdom", "Perception")),
        "In your Reach; it cannot hear or see you",
        "You take one stowed object. If it resists, it knows what you tried",
        ruling=rulings.STEAL_STOWED,
    ),
    Maneuver.TAUNT: Contest(
        _PERFORMANCE,
        (_INSIGHT, _PERFORMANCE),
        _AUDIENCE,
        "It is Taunted by you until your next Turn starts",
        ruling=rulings.TAUNT_DURATION,
    ),
    Maneuver.THROW: Contest(
        _ATHLETICS, _BODY, "You are grappling it and can lift it", "You throw it"
    ),
    Maneuver.TRIP: Contest(
        _ATHLETICS, _BODY, _IN_HAND, "It is Prone", size_limited=True, ruling=rulings.TRIP_RANGE
    ),
    Maneuver.TUMBLE: Contest(
        _ACROBATICS,
        _BODY,
        _IN_YOUR_PATH,
        _PASS_THROUGH.format("Mental"),
        ruling=rulings.PASSING_THROUGH,
    ),
}
"""Every Maneuver but Aim, which nobody resists."""

STEAL_LOOSE = Contest(
    _SLEIGHT_OF_HAND,
    CONTESTS[Maneuver.STEAL].resisted_by,
    "Its owner is within 6 Paces and cannot hear or see you",
    "It does not notice. You get the object either way; if it resists, it has Advantage on its "
    "next Attack Roll against you and, with you in its Reach, gets an Opportunity Attack",
)
"""Stealing something that its owner has put down."""


class Landing(NamedTuple):
    """What a throw deals: `dice` dice of `die` sides, one for every `interval` Paces."""

    dice: int
    die: int
    interval: int
    breakable: bool


@reads_enums
def contest_of(maneuver: Maneuver, readings: Readings = DEFAULT_READINGS) -> Contest:
    if maneuver is Maneuver.SHOVE and readings.chose(rulings.SHOVE_SCORE, "athletics"):
        return replace(CONTESTS[maneuver], passive=_ATHLETICS)
    return CONTESTS[maneuver]


def resisting_dc(passive: int, readings: Readings = DEFAULT_READINGS) -> int:
    """The least total that resists a Maneuver."""
    return passive + readings.chose(rulings.PASSIVE, "tie-fails")


@reads_enums
def landing(paces: int, size: Size, readings: Readings = DEFAULT_READINGS) -> Landing:
    if readings.chose(rulings.THROWN_IS_A_FALL, "as-a-fall"):
        fall = falling.fall_of(paces, size, readings=readings)
        return Landing(fall.dice, fall.die, fall.interval, fall.break_dc is not None)
    return Landing(
        paces // _THROWN_PER_DIE, falling.die_sides(size), _THROWN_PER_DIE, breakable=True
    )


@reads_enums
def is_size_limited(maneuver: Maneuver) -> bool:
    return maneuver in CONTESTS and CONTESTS[maneuver].size_limited


@reads_enums
def resists_automatically(maneuver: Maneuver, size: Size, target: Size) -> bool:
    return is_size_limited(maneuver) and target.rank > size.rank + 1


@reads_enums
def thrown_mode(size: Size, target: Size) -> RollMode:
    """How size alone has a creature roll against being thrown."""
    return RollMode.of(advantage=target.rank > size.rank, disadvantage=target.rank < size.rank)


def shove_paces(strength: int) -> int:
    return 1 + max(0, (strength - 10) // 5)


def throw_paces(strength: int) -> int:
    return max(1, 1 + strength_modifier(strength))


@reads_enums
def object_throw_dc(size: Size) -> int:
    return 5 * size.rank


@table("satora.maneuvers")
def maneuver_table() -> Cells:
    yield "Maneuver", "Your Passive", "Target rolls"
    for maneuver in Maneuver:
        contest = CONTESTS.get(maneuver)
        rolls = (contest.passive.name, contest.target_rolls) if contest else ("—", "—")
        yield maneuver.capitalize(), *rolls


@table("satora.shove")
def shove_table() -> Cells:
    yield "Strength", "Up to"
    for paces, scores in groupby(range(1, HIGHEST_STRENGTH + 1), shove_paces):
        lowest, *higher = scores
        yield f"{lowest}–{higher[-1]}" if higher else lowest, counted(paces, "Pace")


@table("satora.throw-object")
def object_table() -> Cells:
    yield "Object", "DC"
    for size in Size:
        yield size.label, object_throw_dc(size)
