"""Whose turn can come next. Each part of a `Flow` narrows the turns left, so any mix works."""

from collections.abc import Sequence

from tableside.encounter.state import STARTER, Fight, Status, Turn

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
    if fight.flow.picks_next and (fight.last or _starter_cannot_act(fight, ready)):
        return _chosen_freely(fight, ready)
    if fight.flow.by_sides:
        head = _next_side(fight, ready) if fight.flow.sides_alternate else ready[0]
        return [turn for turn in ready if _block(fight, turn) == _block(fight, head)]
    if fight.flow.sharers_pick:
        group = sharing_with(fight, ready[0])
        if all(turn.status not in (Status.STARTED, Status.DONE) for turn in group):
            keys = {turn.key for turn in group}
            return [turn for turn in ready if turn.key in keys]
    return ready[:1]


def groups(fight: Fight) -> dict[str, int]:
    """A number for each turn, equal among those that are shared."""
    numbers = fight.book.turn_order.groups(fight)
    return {turn.key: number for turn, number in zip(fight.turns, numbers, strict=True)}


def sharing_with(fight: Fight, turn: Turn) -> list[Turn]:
    numbers = groups(fight)
    return [each for each in fight.turns if numbers[each.key] == numbers[turn.key]]


def _starter_cannot_act(fight: Fight, ready: Sequence[Turn]) -> bool:
    return any(each.starter for each in fight.combatants) and ready[0].band != STARTER


def _chosen_freely(fight: Fight, ready: list[Turn]) -> list[Turn]:
    ready = [turn for turn in ready if turn.who != fight.last] or ready
    if not fight.flow.by_sides:
        return ready
    allies = [turn for turn in ready if fight.by_id[turn.who].side == fight.last_side]
    if fight.flow.sides_alternate:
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
