"""Whose turn can come next. Each variant narrows the turns left, so any mix of them works."""

from collections.abc import Iterable, Sequence

from tableside.books.satora.initiative.order import STARTER, concurrent_groups
from tableside.books.satora.initiative.variants import Variant
from tableside.encounter.state import Fight, Status, Turn

_UNFINISHED = (Status.WAITING, Status.STARTED)


def open_turns(fight: Fight) -> list[Turn]:
    """The turns that the round still owes."""
    by_id = fight.by_id
    return [t for t in fight.turns if t.status in _UNFINISHED and not by_id[t.who].is_down]


def candidates(fight: Fight) -> list[Turn]:
    """Who may go next when nobody is acting. Several mean that the table chooses."""
    remaining = open_turns(fight)
    ready = [turn for turn in remaining if not turn.delayed] or remaining
    if not ready:
        return []
    if fight.plays(Variant.DYNAMIC) and (fight.last or _starter_cannot_act(fight, ready)):
        return _chosen_freely(fight, ready)
    if fight.plays(Variant.TACTICAL):
        head = _next_side(fight, ready) if fight.options.alternate else ready[0]
        return [turn for turn in ready if _block(fight, turn) == _block(fight, head)]
    if fight.plays(Variant.CONCURRENT) and fight.options.free_order:
        group = sharing_with(fight, ready[0])
        if all(turn.status not in (Status.STARTED, Status.DONE) for turn in group):
            keys = {turn.key for turn in group}
            return [turn for turn in ready if turn.key in keys]
    return ready[:1]


def groups(fight: Fight) -> dict[str, int]:
    """The number of each turn's Concurrent Turn."""
    numbers = concurrent_groups((t.who, fight.by_id[t.who].side, t.shares) for t in fight.turns)
    return {turn.key: number for turn, number in zip(fight.turns, numbers, strict=True)}


def sharing_with(fight: Fight, turn: Turn) -> list[Turn]:
    numbers = groups(fight)
    return [each for each in fight.turns if numbers[each.key] == numbers[turn.key]]


def placed(turns: Iterable[Turn], newcomers: Iterable[Turn]) -> tuple[Turn, ...]:
    """Puts each newcomer behind the last turn that is at least as early by score.

    The others keep their order, which the GM may have changed.
    """
    result = list(turns)
    for new in newcomers:
        place = len(result)
        while place and _rank(result[place - 1]) > _rank(new):
            place -= 1
        result.insert(place, new)
    return tuple(result)


def _rank(turn: Turn) -> tuple[int, float]:
    return turn.band, -(turn.score or 0)


def _starter_cannot_act(fight: Fight, ready: Sequence[Turn]) -> bool:
    return any(each.starter for each in fight.combatants) and ready[0].band != STARTER


def _chosen_freely(fight: Fight, ready: list[Turn]) -> list[Turn]:
    ready = [turn for turn in ready if turn.who != fight.last] or ready
    if not fight.plays(Variant.TACTICAL):
        return ready
    allies = [turn for turn in ready if fight.by_id[turn.who].side == fight.last_side]
    if fight.options.alternate:
        return [turn for turn in ready if fight.by_id[turn.who].side != fight.last_side] or allies
    return allies if allies and fight.opened else ready


def _next_side(fight: Fight, ready: Sequence[Turn]) -> Turn:
    """The first turn of the side after the one that acted last."""
    sides = list(dict.fromkeys(fight.by_id[turn.who].side for turn in fight.turns))
    start = sides.index(fight.last_side) + 1 if fight.opened and fight.last_side in sides else 0
    distance = {side: (place - start) % len(sides) for place, side in enumerate(sides)}
    return min(ready, key=lambda turn: distance[fight.by_id[turn.who].side])


def _block(fight: Fight, turn: Turn) -> tuple[str, float | None, int]:
    """Members of a side act together while they are on the same count."""
    return fight.by_id[turn.who].side, turn.score, turn.band
