"""Starting and ending turns and rounds."""

from dataclasses import replace

from tableside.encounter import acts, effects, health
from tableside.encounter.sequence import candidates, open_turns
from tableside.encounter.state import Combatant, Fight, Phase, Status, Turn


def start_round(fight: Fight) -> Fight:
    out = fight.book.turn_order.sitting_out(fight)
    fight = replace(
        fight,
        phase=Phase.PLAYING,
        turns=tuple(replace(t, status=Status.MISSED) if t.who in out else t for t in fight.order),
        tray=fight.flow.tray,
    )
    for each in _turnless(fight):
        fight = _started(effects.at_turn_start(fight, Turn(each.id).key), each.id)
    # A round in which nobody can act waits for the GM, or the rounds would never stop.
    next_up = candidates(fight)
    return begin_turn(fight, next_up[0]) if len(next_up) == 1 else fight


def end_round(fight: Fight) -> Fight:
    fight = effects.at_round_end(fight)
    for each in _turnless(fight):
        fight = health.at_turn_end(fight, each)
    again = fight.flow.reorders_each_round
    combatants = [replace(c, note="") if c.note and fight.round else c for c in fight.combatants]
    if again:
        combatants = list(map(fight.book.turn_order.for_new_order, combatants))
    fight = replace(
        fight,
        combatants=tuple(combatants),
        round=fight.round + 1,
        opened=False,
        just_ended=False,
        gm_interrupted=False,
    )
    return replace(fight, phase=Phase.ROLLING, order=(), turns=()) if again else start_round(fight)


def begin_turn(fight: Fight, turn: Turn) -> Fight:
    """Also resumes a turn that was passed on unfinished."""
    fight = _pass_the_fallen(fight)
    if turn.delayed:
        fight = replace(fight, turns=tuple(replace(t, delayed=False) for t in fight.turns))
    fight = fight.with_turn(turn.key, status=Status.STARTED)
    fight = replace(fight, current=turn.key, opened=True, just_ended=False, hurt=(), swung=None)
    if turn.status is Status.STARTED:
        return fight
    if fight.asked:
        fight = replace(fight, asked=tuple(a for a in fight.asked if not a.prompt.passing))
    fight = effects.at_turn_start(fight, turn.key)
    # Putting a turn off earns no second death save or recharge.
    return fight if turn.begun or turn.status is Status.HELD else _started(fight, turn.who)


def _started(fight: Fight, who: int) -> Fight:
    fight = acts.at_turn_start(fight, fight.by_id[who])
    return health.at_turn_start(fight, fight.by_id[who])


def set_aside(fight: Fight, turn: Turn, **changes: object) -> Fight:
    """Stops the turn being taken, without starting another."""
    return replace(
        fight.with_turn(turn.key, **changes),
        current="",
        last=turn.who,
        last_side=fight.by_id[turn.who].side,
    )


def end_turn(fight: Fight, turn: Turn) -> Fight:
    fight = replace(set_aside(fight, turn, status=Status.DONE), just_ended=True)
    fight = effects.at_turn_end(fight.with_combatant(turn.who, acted=True), turn.key)
    return health.at_turn_end(fight, fight.by_id[turn.who])


def advance(fight: Fight) -> Fight:
    """Moves on from a gap between turns, unless someone has a choice to make."""
    next_up = candidates(fight)
    if len(next_up) == 1:
        return begin_turn(fight, next_up[0])
    return fight if next_up or tray_is_usable(fight) else end_round(fight)


def tray_is_usable(fight: Fight) -> bool:
    return fight.tray > 0 and bool(tray_users(fight))


def tray_users(fight: Fight) -> list[Combatant]:
    """The foes who can act from the tray in this round."""
    out = fight.book.turn_order.sitting_out(fight)
    return [c for c in fight.combatants if c.is_hostile and not c.is_down and c.id not in out]


def _turnless(fight: Fight) -> list[Combatant]:
    """Foes who act from the tray have the whole round for a turn."""
    return tray_users(fight) if fight.flow.tokens else []


def _pass_the_fallen(fight: Fight) -> Fight:
    """One who is healed after their place has gone by waits for the next round."""
    remaining = open_turns(fight)
    if fight.flow.picks_next or not remaining:
        return fight
    reached = fight.turns.index(remaining[0])
    passed = (
        replace(turn, status=Status.MISSED) if turn.status is Status.WAITING else turn
        for turn in fight.turns[:reached]
    )
    return replace(fight, turns=(*passed, *fight.turns[reached:]))
