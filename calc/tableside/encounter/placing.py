"""Finding the place of a turn in a round that is under way."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import accumulate
from random import Random

from tableside.encounter import rolls
from tableside.encounter.sequence import open_turns
from tableside.encounter.state import (
    BY_SCORE,
    SAVED,
    STARTER,
    Combatant,
    Fight,
    RefusedError,
    Status,
    Turn,
)

Ties = Mapping[int, tuple[int, ...]]


def placed(
    turns: Iterable[Turn], newcomers: Iterable[Turn], ties: Ties | None = None
) -> tuple[Turn, ...]:
    """Puts each newcomer where its score and `ties` say, behind its equals.

    The others keep their order, which the GM may have changed. The newcomer then takes the place
    that wrongs the fewest, and a turn that was moved by hand counts for less than all the rest.
    """

    def rank(turn: Turn) -> tuple[int, float, tuple[int, ...]]:
        return turn.band, -(turn.score or 0), (ties or {}).get(turn.who, ())

    result = list(turns)
    ranks = list(map(rank, result))
    for new in newcomers:
        own, full = rank(new), len(result)
        gains = (
            (1 if other <= own else -1) * (1 if turn.moved else full)
            for turn, other in zip(result, ranks, strict=True)
        )
        totals = list(accumulate(gains, initial=0))
        place = totals.index(max(totals))
        result.insert(place, new)
        ranks.insert(place, own)
    return tuple(result)


def joined(fight: Fight, new: Collection[int], random: Random) -> Fight:
    """Gives latecomers their turns. A single roll that one brings is taken as the die kept."""
    order = fight.book.turn_order
    order.require_ready([fight.by_id[who] for who in new])
    fight = rolls.rolled(fight, {who for who in new if not fight.by_id[who].rolls}, random)
    fight = rolls.with_standings(order.readied(fight, new, random), new)
    turns = [turn for turn in order.turns(fight) if turn.who in new]
    if fight.flow.by_sides:
        fight, turns = _with_their_sides(fight, new, turns)
    return _with_turns(fight, turns)


def rescored(fight: Fight, who: Collection[int]) -> Fight:
    """Moves their turns to where their scores belong. Nobody gains or loses a turn of theirs."""
    if fight.flow.by_sides:
        sides = {fight.by_id[each].side for each in who}
        who = {each.id for each in fight.combatants if each.side in sides}
    order, fight = fight.book.turn_order, rolls.with_standings(fight, who)
    ties, starts = order.tie_breaks(fight), {turn.key: turn for turn in fight.order}
    scored = {turn.key: turn for turn in order.turns(fight) if turn.who in who}
    if fight.acting and fight.acting.who in who and fight.current not in scored:
        raise RefusedError("That would take away the turn being played. End it first.")
    kept = [turn for key, turn in scored.items() if key in starts]
    played = []
    for turn in kept:
        old, score = fight.by_key[turn.key], turn.score
        if fight.flow.spends_points and old.used:
            score = max(0, (score or 0) - (starts[turn.key].score or 0) + (old.score or 0))
        band = SAVED if old.band == SAVED else turn.band
        played.append(replace(old, score=score, band=band, moved=False))
    fight = replace(
        fight,
        order=placed((turn for turn in fight.order if turn.who not in who), kept, ties),
        turns=placed((turn for turn in fight.turns if turn.who not in who), played, ties),
    )
    return _with_turns(fight, [turn for key, turn in scored.items() if key not in starts])


def _with_turns(fight: Fight, turns: list[Turn]) -> Fight:
    """Adds new turns. One whose count has gone by starts next round."""
    order, flow, acting = fight.book.turn_order, fight.flow, fight.acting
    ties, sitting_out = order.tie_breaks(fight), order.sitting_out(fight)
    new = {turn.key for turn in turns}
    owed = {turn.key for turn in open_turns(fight)} | {fight.current}
    no_fixed_count = flow.picks_next or flow.spends_points or flow.tokens or flow.sides_alternate
    merged, reached = [], not fight.opened or bool(no_fixed_count)
    for turn in placed(fight.turns, turns, ties):
        reached = reached or turn.key in owed
        on_this_count = acting and (turn.band, turn.score) == (acting.band, acting.score)
        late = turn.key in new and (not (reached or on_this_count) or turn.who in sitting_out)
        merged.append(replace(turn, status=Status.MISSED) if late else turn)
    return replace(fight, order=placed(fight.order, turns, ties), turns=tuple(merged))


def _with_their_sides(
    fight: Fight, new: Collection[int], own: list[Turn]
) -> tuple[Fight, list[Turn]]:
    """A latecomer to a side that is already fighting acts on that side's count."""
    models: dict[str, Combatant] = {}
    for turn in sorted(fight.order, key=lambda turn: fight.by_id[turn.who].drop):
        if not fight.by_id[turn.who].is_lair:
            models.setdefault(fight.by_id[turn.who].side, fight.by_id[turn.who])
    turns = [turn for turn in own if fight.by_id[turn.who].side not in models]
    counts: dict[int, list[Turn]] = {}
    for turn in fight.order:
        counts.setdefault(turn.who, []).append(turn)
    combatants = []
    for each in fight.combatants:
        model = models.get(each.side) if each.id in new else None
        combatants.append(replace(each, working=model.working, note="") if model else each)
        for turn in counts[model.id] if model else ():
            band = BY_SCORE if turn.band == STARTER else turn.band
            turns.append(Turn(each.id, turn.score, turn.nth, band))
    return replace(fight, combatants=tuple(combatants)), turns
