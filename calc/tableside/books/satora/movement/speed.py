"""Speed, Movement Types, and what each stretch of a Move costs."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from tableside.books.satora.movement.rulings import SLOWED_COST
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.tables import Cells, table

DEAREST_STAND = 3


class Way(StrEnum):
    """Something to spend a Move on."""

    WALK = "walk"
    CLIMB = "climb"
    SWIM = "swim"
    FLY = "fly"
    BURROW = "burrow"
    JUMP = "jump"
    CRAWL = "crawl"
    SNEAK = "sneak"
    STAND_UP = "stand-up"
    DROP_PRONE = "drop-prone"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def rule(self) -> str:
        return f"satora.{_RULES[self]}"


_RULES = {
    Way.WALK: "walking",
    Way.CLIMB: "climbing",
    Way.SWIM: "swimming",
    Way.FLY: "flying",
    Way.BURROW: "burrowing",
    Way.JUMP: "jumping",
    Way.CRAWL: "crawling-and-squeezing",
    Way.SNEAK: "sneaking",
    Way.STAND_UP: "standing-up",
    Way.DROP_PRONE: "dropping-prone",
}
MOVEMENT_TYPES = (Way.WALK, Way.CLIMB, Way.SWIM, Way.FLY, Way.BURROW)
NEEDS_ITS_TYPE = (Way.WALK, Way.FLY, Way.BURROW)
NEEDS_PRONE = (Way.CRAWL, Way.BURROW)


class Terrain(StrEnum):
    """The last three are Difficult Terrain that one Movement Type ignores."""

    CLEAR = "clear"
    DIFFICULT = "difficult"
    SLOPE = "slope"
    LIQUID = "liquid"
    LOOSE = "loose"


EASED_BY = {Terrain.SLOPE: Way.CLIMB, Terrain.LIQUID: Way.SWIM, Terrain.LOOSE: Way.BURROW}


@reads_enums
@dataclass(frozen=True)
class Mover:
    """A creature's Movement Types, each with its distance in Paces."""

    distances: Mapping[Way, int]

    @property
    def speed(self) -> int:
        return max(self.distances.values(), default=0)

    @reads_enums
    def has(self, way: Way | None) -> bool:
        return way is not None and self.distances.get(way, 0) > 0

    def changed_by(self, paces: int) -> "Mover":
        """After a change to Speed, which never grants a Movement Type."""
        return Mover({way: max(0, n + paces) for way, n in self.distances.items() if n})

    @reads_enums
    def slowed_by(
        self,
        way: Way,
        terrain: Terrain,
        *,
        crawled: bool = False,
        last_type: Way | None = None,
        readings: Readings = DEFAULT_READINGS,
    ) -> list[str]:
        """A cause for each instance of Slowed that adds to the cost of a Pace.

        `crawled` says that the creature crawled earlier this Turn and is still Prone. `last_type`
        is the Movement Type that it used last, whose Slowed lasts until it uses another.
        """
        causes, all_cost = [], readings.chose(SLOWED_COST, "each-adds-1")
        if all_cost and (way is Way.CRAWL or crawled):
            causes.append("crawling")
        in_use = way if way in MOVEMENT_TYPES else last_type
        if all_cost and in_use in (Way.CLIMB, Way.SWIM) and not self.has(in_use):
            causes.append(f"having no {in_use.label} Movement")
        if terrain is not Terrain.CLEAR and not self.has(EASED_BY.get(terrain)):
            causes.append("Difficult Terrain")
        return causes


def cost_per_pace(times_slowed: int) -> int:
    return 1 + times_slowed


def standing_cost(speed: int) -> int:
    return min(DEAREST_STAND, speed // 2)


def sneaking_limit(speed: int) -> int:
    return speed // 2


def depth_sunk(rounds: int) -> int:
    """The Paces sunk in all after this many Rounds in a row."""
    return rounds * (rounds + 1) // 2


def spaces_dug(athletics: int, *, equipment: bool = False, pick_weapon: bool = False) -> int:
    by_hand = max(1, athletics // 2)
    spaces = 2 * by_hand if equipment or pick_weapon else by_hand
    return spaces // 2 if pick_weapon else spaces


def arc(facing: tuple[int, int], offset: tuple[int, int]) -> str:
    """The arc that holds the Space at `offset`. Both are steps east and north."""
    ahead = facing[0] * offset[0] + facing[1] * offset[1]
    return "Front" if ahead > 0 else "Rear" if ahead < 0 else "Side"


@table("satora.standing-up")
def standing_table() -> Cells:
    yield "Speed", "1", "2-3", "4-5", "6+"
    yield "Paces", *map(standing_cost, (1, 3, 5, 60))


@table("satora.sinking")
def sinking_table() -> Cells:
    rounds = range(1, 6)
    yield "Round", *rounds
    yield "Sink", *(depth_sunk(n) - depth_sunk(n - 1) for n in rounds)
    yield "Depth", *map(depth_sunk, rounds)


@table("satora.digging")
def digging_table() -> Cells:
    yield "Athletics", "Hands", "Shovel", "Pick weapon"
    for most in range(3, 12, 2):
        yield (
            "Up to +3" if most == 3 else f"+{most - 1} or +{most}",
            spaces_dug(most),
            spaces_dug(most, equipment=True),
            spaces_dug(most, pick_weapon=True),
        )


def _arcs(facing: tuple[int, int], arrow: str) -> Cells:
    yield "West", "Middle", "East"
    for north in (1, 0, -1):
        yield [arc(facing, (e, north)) if e or north else f"You {arrow}" for e in (-1, 0, 1)]


@table("satora.arcs-facing-side")
def arcs_facing_side() -> Cells:
    return _arcs((0, 1), "↑")


@table("satora.arcs-facing-corner")
def arcs_facing_corner() -> Cells:
    return _arcs((1, 1), "↗")
