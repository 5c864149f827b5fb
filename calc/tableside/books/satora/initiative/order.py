"""From everyone's scores to the Turns of a Round. Creatures are named by their position."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.rulings import TURNING_REPEATS
from tableside.books.satora.initiative.scores import (
    Entrant,
    Score,
    fumbles,
    is_passive,
    modifier_of,
    score_of,
)
from tableside.books.satora.initiative.variants import Variant
from tableside.encounter.state import BY_SCORE, STARTER

TURNING_STEP = 10
OUTPACED_BY = 10
MOST_IN_A_CONCURRENT_TURN = 10

HEROIC, FUMBLED = BY_SCORE - 1, BY_SCORE + 1
"""Bands of the order. Scores are compared only within one."""

CRITICAL_EFFECTS = {
    ("act-first", 20): "One harmless Act before the fight",
    ("act-first", 1): "An Action or a Bonus Action on its first Turn, not both",
    ("advantage", 20): "Advantage on its first roll",
    ("advantage", 1): "Disadvantage on its first roll",
    ("heroic-speed", 20): "Heroic Speed: goes first",
    ("heroic-speed", 1): "Natural 1: goes last",
}


@dataclass(frozen=True)
class Place:
    """One Turn in the order."""

    who: int
    score: int | None
    nth: int = 0
    """Counts the creature's earlier Turns in the Round."""
    band: int = BY_SCORE


def takes_turns(entrant: Entrant, options: Options) -> bool:
    """Under Reflective Initiative, adversaries act only through the GM's tokens."""
    return not entrant.is_hostile or Variant.REFLECTIVE not in options


def score_sources(entrants: Sequence[Entrant], options: Options) -> list[int | None]:
    """Whose score each creature acts on: its own, its leader's, or nobody's."""
    if Variant.DYNAMIC in options and any(entrant.starter for entrant in entrants):
        return [None] * len(entrants)
    leaders: dict[str, int] = {}
    if Variant.TACTICAL in options:
        claims = [(not e.leader, not e.starter, not e.rolls) for e in entrants]
        for who in sorted(range(len(entrants)), key=claims.__getitem__):
            leaders.setdefault(entrants[who].side, who)
    return [
        leaders.get(entrant.side, who) if takes_turns(entrant, options) else None
        for who, entrant in enumerate(entrants)
    ]


def rollers(entrants: Sequence[Entrant], options: Options) -> list[int]:
    """Those who make an Initiative Check."""
    sources = enumerate(score_sources(entrants, options))
    own = ((who, entrants[who]) for who, source in sources if who == source)
    return [who for who, e in own if not is_passive(e, options) and not fumbles(e, options)]


def scores_of(entrants: Sequence[Entrant], options: Options) -> list[Score | None]:
    return [
        None if source is None else score_of(entrants[source], options)
        for source in score_sources(entrants, options)
    ]


def turn_scores(score: int, options: Options, *, is_player: bool = True) -> list[int]:
    """The counts on which a score acts."""
    if Variant.TURNING not in options:
        return [score]
    extra = list(range(score - TURNING_STEP, 0, -TURNING_STEP))
    eligible = is_player or options.readings.chose(TURNING_REPEATS, "everyone")
    return [score, *(extra if options.repeat_turns and eligible else extra[:1])]


def critical_effect(score: Score | None, options: Options) -> str:
    """What Critical Scores gives for this roll, if anything."""
    natural = _counted_natural(score, options)
    return CRITICAL_EFFECTS.get((options.critical or "", natural or 0), "")


def outpaced(entrants: Sequence[Entrant], options: Options) -> set[int]:
    """Those whom the best Player's score leaves Surprised."""
    if not options.outpacing:
        return set()
    totals = {who: score.total for who, score in enumerate(scores_of(entrants, options)) if score}
    best = max((total for who, total in totals.items() if entrants[who].is_player), default=None)
    return {
        who for who, total in totals.items() if best is not None and total <= best - OUTPACED_BY
    }


def losing_first_round(entrants: Sequence[Entrant], options: Options) -> set[int]:
    surprised = {who for who, entrant in enumerate(entrants) if entrant.surprised}
    return outpaced(entrants, options) | (surprised if options.surprise == "round" else set())


def turn_order(
    entrants: Sequence[Entrant], options: Options, drops: Sequence[int] = ()
) -> list[Place]:
    """Every Turn, first to last, leaving out those who have yet to roll.

    `drops` are the amounts by which each has Dropped Initiative. A side stays together here;
    `alternated` deals it out.
    """
    sources, scores = score_sources(entrants, options), scores_of(entrants, options)
    starter_leads = Variant.DYNAMIC in options or Variant.REFLECTIVE in options
    places = []
    for who, (entrant, score) in enumerate(zip(entrants, scores, strict=True)):
        if not takes_turns(entrant, options) or (score is None and sources[who] is not None):
            continue
        drop = drops[who] if drops else 0
        band = STARTER if entrant.starter and starter_leads else _band(score, options)
        counts: Iterable[int | None] = (
            turn_scores(score.total - drop, options, is_player=entrant.is_player)
            if score
            else [None]
        )
        for nth, count in enumerate(counts):
            # Only the first Turn jumps the queue, and not for one who chose to wait.
            jumps = band < BY_SCORE and not nth and not drop
            places.append(Place(who, count, nth, band if jumps else max(band, BY_SCORE)))

    breaks = tie_breaks(entrants, options)
    return sorted(places, key=lambda place: (place.band, -(place.score or 0), breaks[place.who]))


def tie_breaks(entrants: Sequence[Entrant], options: Options) -> list[tuple[int, ...]]:
    """For each creature, a key that sorts the winner of a tie first."""
    first_of_side: dict[str, int] = {}
    for who, entrant in enumerate(entrants):
        first_of_side.setdefault(entrant.side, who)

    def key(who: int, source: int | None) -> tuple[int, ...]:
        roller = entrants[who if source is None else source]
        together = first_of_side[roller.side] if Variant.TACTICAL in options else 0
        marks = {"quickest": modifier_of(roller, options), "fate": roller.tie_roll}
        won = 0 if source is None else marks.get(options.ties, 0)
        return -won, not roller.is_player, together

    return [key(who, source) for who, source in enumerate(score_sources(entrants, options))]


def alternated(places: Sequence[Place], sides: Sequence[str]) -> list[Place]:
    """One Turn for each side in rotation, until all are taken."""
    queues: dict[str, list[Place]] = {}
    for place in places:
        queues.setdefault(sides[place.who], []).append(place)
    return [place for dealt in zip_longest(*queues.values()) for place in dealt if place]


def concurrent_groups(turns: Iterable[tuple[int, str, bool | None]]) -> list[int]:
    """A group number for each Turn in order.

    Each is given as its creature, its side, and whether the GM has it share with the Turn before.
    Where the GM has not said, neighbouring allies share.
    """
    numbers: list[int] = []
    members: set[int] = set()
    group, last_side = -1, None
    for who, side, shares in turns:
        joins = side == last_side if shares is None else shares
        if not joins or group < 0 or who in members or len(members) == MOST_IN_A_CONCURRENT_TURN:
            group, members = group + 1, set()
        members.add(who)
        numbers.append(group)
        last_side = side
    return numbers


def _counted_natural(score: Score | None, options: Options) -> int | None:
    natural = score.natural if score else None
    return None if natural == 1 and not options.fumbles else natural


def _band(score: Score | None, options: Options) -> int:
    if options.critical != "heroic-speed":
        return BY_SCORE
    return {20: HEROIC, 1: FUMBLED}.get(_counted_natural(score, options) or 0, BY_SCORE)
