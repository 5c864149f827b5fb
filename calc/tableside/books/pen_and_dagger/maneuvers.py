"""Martial maneuvers.

`larger` is how many sizes bigger than the opponent the one who makes the attempt is. It is
negative for the smaller of the two.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from tableside.books.pen_and_dagger.conditions import Condition
from tableside.books.pen_and_dagger.modifiers import Effect, Modifier, is_allowed, summary
from tableside.books.pen_and_dagger.proficiencies import (
    Detail,
    Proficiency,
    Situation,
    modifiers_for,
)
from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

HELPERS = Ruling(
    "pen-and-dagger.helpers",
    title="Only helpers of your size count",
    rule="pen-and-dagger.martial-maneuvers",
    book_says="Each same-sized helper adds a size to a grapple, push or pull. It is silent on "
    "helpers of other sizes.",
    we_rule="Others add nothing. Add helpers before checking any size limit, for pins and throws "
    "too.",
)
RESISTING = Ruling(
    "pen-and-dagger.resisting",
    title="Size counts when you resist",
    rule="pen-and-dagger.martial-maneuvers",
    book_says="You resist with an attempt of the same kind, but most modifiers and bans are "
    "worded for the attacker.",
    we_rule="When you resist or escape, use the maneuver's size modifiers, and any for untrained "
    "armor. Its other modifiers and its bans apply only to the attacker.",
)
MUCH_SMALLER = Ruling(
    "pen-and-dagger.much-smaller-partner",
    title="A much smaller creature does not slow you",
    rule="pen-and-dagger.grapple",
    book_says="Nothing on moving when the other creature is two or more sizes smaller.",
    we_rule="You move freely.",
    minor=True,
)
DOUBLING = Ruling(
    "pen-and-dagger.doubling",
    title="Double the distance last",
    rule="pen-and-dagger.push",
    book_says="A hampering effect adds 5 feet and size doubles the distance, in no set order.",
    we_rule="Add first, then double: 20 feet with both.",
    reading="double-last",
    others=(
        Reading(
            "double-first", "Double the distance first", "Double, then add: 15 feet with both."
        ),
    ),
)


class Maneuver(StrEnum):
    DISARM = "disarm"
    GRAPPLE = "grapple"
    PIN = "pin"
    THROW = "throw"
    PUSH = "push"
    PULL = "pull"
    SUNDER = "sunder"
    TRIP = "trip"


GRAPPLES = (Maneuver.GRAPPLE, Maneuver.PIN, Maneuver.THROW)
SHOVES = (Maneuver.PUSH, Maneuver.PULL)


class SunderSnag(StrEnum):
    LARGE = "large"
    DANGEROUS = "dangerous"
    TOO_TOUGH = "too-tough"
    WRONG_WEAPON = "wrong-weapon"
    MORE_MAGICAL = "more-magical"


SUNDER_SNAGS = {
    SunderSnag.LARGE: Modifier(Effect.UNRELIABILITY, "Large item"),
    SunderSnag.DANGEROUS: Modifier(Effect.UNRELIABILITY, "Could sunder your weapon"),
    SunderSnag.TOO_TOUGH: Modifier(Effect.BARRED, "Too tough for one blow"),
    SunderSnag.WRONG_WEAPON: Modifier(Effect.BARRED, "Your weapon cannot break it"),
    SunderSnag.MORE_MAGICAL: Modifier(Effect.BARRED, "More magical than your weapon"),
}


class Mobility(StrEnum):
    FREE = "Moves freely"
    HINDERED = "Hindered"
    BESIDE = "Stays adjacent"
    HELD = "Cannot move"


@reads_enums
@dataclass(frozen=True)
class Matchup:
    larger: int = 0
    """With helpers counted."""
    legs: int = 2
    target_legs: int = 2
    target_prone: bool = False
    two_hands: bool = False
    snags: tuple[SunderSnag, ...] = ()


@reads_enums
def effective_size(maneuver: Maneuver, larger: int, helpers: int) -> int:
    return larger + helpers if maneuver in GRAPPLES + SHOVES else larger


def size_words(larger: int) -> str:
    if not larger:
        return "Same size"
    return f"{wording.counted(abs(larger), 'size')} {'larger' if larger > 0 else 'smaller'}"


@reads_enums
def maneuver_modifiers(maneuver: Maneuver, matchup: Matchup, attacker: Situation) -> list[Modifier]:
    found = modifiers_for(Proficiency.MARTIAL_MANEUVERS, attacker)
    if maneuver in (Maneuver.PULL, Maneuver.THROW) and Condition.PRONE in attacker.conditions:
        found.append(Modifier(Effect.BARRED, "Prone"))
    by_size = _size_effects(maneuver, matchup.larger)
    found += [Modifier(effect, size_words(matchup.larger)) for effect in by_size]
    return found + list(_from_target(maneuver, matchup))


@reads_enums
def resisting_modifiers(maneuver: Maneuver, larger: int, defender: Situation) -> list[Modifier]:
    resisting = replace(defender, details=(Detail.RESISTING,))
    # A creature three sizes smaller cannot start a push, but resists as one that is two smaller.
    by_size = _size_effects(maneuver, max(larger, -2))
    return modifiers_for(Proficiency.MARTIAL_MANEUVERS, resisting) + [
        Modifier(effect, size_words(larger)) for effect in by_size if effect is not Effect.BARRED
    ]


@reads_enums
def is_too_small(maneuver: Maneuver, larger: int) -> bool:
    """Whether size alone forbids the attack."""
    return Effect.BARRED in _size_effects(maneuver, larger)


def _size_effects(maneuver: Maneuver, larger: int) -> tuple[Effect, ...]:
    if maneuver in SHOVES and larger > 0:
        return (Effect.ADVANTAGE, Effect.RELIABILITY)[:larger]
    if larger >= 0:
        return ()
    if maneuver in (Maneuver.PIN, Maneuver.THROW) or (maneuver in SHOVES and larger <= -3):
        return (Effect.BARRED,)
    if maneuver in (*SHOVES, Maneuver.TRIP):
        return (Effect.DISADVANTAGE, Effect.UNRELIABILITY)[:-larger]
    return (Effect.UNRELIABILITY,) if maneuver is Maneuver.DISARM else ()


def _from_target(maneuver: Maneuver, matchup: Matchup) -> Iterator[Modifier]:
    if maneuver is Maneuver.DISARM and matchup.two_hands:
        yield Modifier(Effect.UNRELIABILITY, "Item held in two or more hands")
    if maneuver in SHOVES and matchup.target_legs > matchup.legs:
        yield Modifier(Effect.UNRELIABILITY, "Target has more legs")
    if maneuver is Maneuver.PUSH and matchup.target_prone:
        yield Modifier(Effect.UNRELIABILITY, "Target is prone")
    if maneuver is Maneuver.SUNDER:
        yield from (SUNDER_SNAGS[snag] for snag in matchup.snags)
    if maneuver is Maneuver.TRIP:
        if matchup.target_legs == 0:
            yield Modifier(Effect.BARRED, "Target has no legs")
        if matchup.target_legs > 2:
            yield Modifier(Effect.UNRELIABILITY, "Target has more than two legs")
        if matchup.target_legs > 4:
            yield Modifier(Effect.NEEDS_CRITICAL, "Target has more than four legs")


def shove_feet(
    larger: int, *, hampering: bool = False, readings: Readings = DEFAULT_READINGS
) -> int:
    """How far a successful push or pull moves its target."""
    times, extra = 2 if larger >= 3 else 1, 5 if hampering else 0
    return 5 * times + extra if readings.chose(DOUBLING, "double-first") else (5 + extra) * times


def throw_feet(larger: int, *, devastating: bool = False) -> int:
    return (10 if devastating else 5) + 5 * larger


def grappler_mobility(larger: int) -> Mobility:
    if larger <= 0:
        return Mobility.BESIDE
    return Mobility.HINDERED if larger == 1 else Mobility.FREE


def target_mobility(larger: int) -> Mobility:
    if larger >= 0:
        return Mobility.HELD
    return Mobility.HINDERED if larger == -1 else Mobility.FREE


@table("pen-and-dagger.grapple-movement")
def grapple_table() -> Cells:
    yield "Grappler is", "Grappler", "Target"
    for larger in (1, 0, -1):
        yield size_words(larger), grappler_mobility(larger), target_mobility(larger)


@table("pen-and-dagger.push-size")
def push_table() -> Cells:
    yield "You are", "Modifiers", "Feet"
    for larger in range(3, -4, -1):
        modifiers = maneuver_modifiers(Maneuver.PUSH, Matchup(larger), Situation())
        size = size_words(larger).replace("3", "3+")
        yield size, summary(modifiers), shove_feet(larger) if is_allowed(modifiers) else "—"


@table("pen-and-dagger.trip-legs")
def trip_table() -> Cells:
    yield "Target's legs", "Trip attempt"
    for label, legs in (("0", 0), ("1 or 2", 2), ("3 or 4", 3), ("5 or more", 5)):
        modifiers = maneuver_modifiers(Maneuver.TRIP, Matchup(target_legs=legs), Situation())
        yield label, summary(modifiers) if modifiers else "As usual"
