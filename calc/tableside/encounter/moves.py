"""The moves that are legal now, and what each does."""

from collections.abc import Iterator
from dataclasses import replace

from tableside.encounter import effects
from tableside.encounter.events import Kind, Move
from tableside.encounter.placing import placed
from tableside.encounter.rounds import (
    advance,
    begin_turn,
    end_round,
    end_turn,
    set_aside,
    tray_is_usable,
)
from tableside.encounter.sequence import candidates, open_turns, sharing_with
from tableside.encounter.state import BY_SCORE, SAVED, Fight, Phase, RefusedError, Status, Turn
from tableside.encounter.turn_order import Deed

LOWEST_SCORE = -99


def legal(fight: Fight) -> list[Move]:
    """A move that passes play to another turn also ends the one being taken, if it has to."""
    if fight.phase is not Phase.PLAYING:
        return []
    turn, gap = fight.acting, between_turns(fight)
    next_up = candidates(gap)
    moves = list(_own_moves(fight, turn)) if turn else []
    if not turn and not next_up:
        moves.append(Move(Kind.NEXT_ROUND))
    if not turn or len(next_up) > 1:
        moves += [Move(Kind.PICK, each.key) for each in next_up]
    return [*moves, *_cut_ins(gap, next_up), *_gm_moves(fight)]


def between_turns(fight: Fight) -> Fight:
    """The fight once the turn being taken has ended."""
    return end_turn(fight, fight.acting) if fight.acting else fight


def play(fight: Fight, move: Move) -> Fight:
    if replace(move, amount=0) not in legal(fight):
        raise RefusedError("That move is not open now.")
    deed = deed_named(fight, move.act) if move.act else None
    if move.kind is Kind.GM_SPEND and deed:
        return replace(fight, tray=fight.tray - deed.tokens)
    if move.kind in (Kind.PICK, Kind.STEAL, Kind.INTERRUPT, Kind.RETURN):
        return _hand_over(between_turns(fight), move)
    turn = fight.acting
    if turn is None:
        return end_round(fight)
    if move.kind is Kind.RENOUNCE:
        return begin_turn(set_aside(fight, turn, committed=True), fight.by_key[move.turn])
    if deed:
        return _spend(fight, turn, deed, move.amount)
    return advance(_step_back(fight, turn, move))


def deed_named(fight: Fight, act: str) -> Deed | None:
    return next((deed for deed in fight.book.turn_order.deeds(fight) if deed.name == act), None)


def takes_amount(fight: Fight, act: str) -> bool:
    """Whether its price depends on a number, such as a distance."""
    deed = deed_named(fight, act)
    return bool(deed and deed.amount)


def _own_moves(fight: Fight, turn: Turn) -> Iterator[Move]:
    yield Move(Kind.END)
    if fight.by_id[turn.who].is_lair:
        return
    flow, others = fight.flow, [each for each in open_turns(fight) if each is not turn]
    for deed in fight.book.turn_order.deeds(fight):
        allowed = flow.repeats_acts or not deed.kind or deed.kind not in turn.used
        if allowed and turn.tokens_spent + deed.tokens <= flow.tokens:
            yield Move(Kind.SPEND, act=deed.name)
    if flow.shares_turns:
        group = {each.key for each in sharing_with(fight, turn)}
        yield from (Move(Kind.RENOUNCE, each.key) for each in others if each.key in group)
    if flow.tokens and others:
        yield Move(Kind.DELAY)
    if turn.committed:
        return
    if flow.saves_turns and others:
        yield Move(Kind.SAVE_TURN)
    if flow.drops_out:
        yield Move(Kind.DROP_OUT)
    elif flow.drops and _is_first_turn(fight, turn):
        yield Move(Kind.DROP)


def _is_first_turn(fight: Fight, turn: Turn) -> bool:
    own = (each for each in fight.turns if each.who == turn.who and each is not turn)
    untouched = all(each.status is Status.WAITING for each in own)
    return untouched and not turn.nth and not fight.by_id[turn.who].acted


def _cut_ins(gap: Fight, next_up: list[Turn]) -> Iterator[Move]:
    """What can only be done as another creature's turn ends."""
    if not gap.just_ended:
        return
    for turn in gap.turns:
        if turn.status is Status.HELD and turn.who != gap.last and not gap.by_id[turn.who].is_down:
            yield Move(Kind.RETURN, turn.key)
    if not gap.flow.picks_next and not gap.flow.interrupts:
        return
    had_a_turn = {turn.who for turn in gap.turns if turn.status in (Status.STARTED, Status.DONE)}
    hurt = set(gap.hurt) if gap.flow.picks_next else set()
    for turn in open_turns(gap):
        if turn.who in had_a_turn or gap.by_id[turn.who].is_lair:
            continue
        had_a_turn.add(turn.who)
        if next_up == [turn]:
            continue
        combatant = gap.by_id[turn.who]
        gm_pays = not combatant.is_player and gap.gm_points > 0 and not gap.gm_interrupted
        if turn.who in hurt:
            yield Move(Kind.STEAL, turn.key)
        elif gap.flow.interrupts and (combatant.points or gm_pays):
            yield Move(Kind.INTERRUPT, turn.key)


def _gm_moves(fight: Fight) -> list[Move]:
    if not tray_is_usable(fight):
        return []
    paid = any(turn.tokens_spent for turn in fight.turns)
    started_it = any(each.starter and each.is_hostile for each in fight.combatants)
    if not (paid or started_it or not open_turns(fight)):
        return []
    deeds = fight.book.turn_order.tray_deeds(fight)
    return [Move(Kind.GM_SPEND, act=deed.name) for deed in deeds if deed.tokens <= fight.tray]


def _hand_over(gap: Fight, move: Move) -> Fight:
    turn = gap.by_key[move.turn]
    points = gap.by_id[turn.who].points
    if move.kind is Kind.INTERRUPT and points:
        gap = gap.with_combatant(turn.who, points=points - 1)
    elif move.kind is Kind.INTERRUPT:
        gap = replace(gap, gm_points=gap.gm_points - 1, gm_interrupted=True)
    elif move.kind is Kind.RETURN:
        others = [each for each in gap.turns if each is not turn]
        ended = (n for n, each in enumerate(others) if each.status is Status.DONE)
        after = max((n for n in ended if others[n].who == gap.last), default=-1)
        score = others[after].score if after >= 0 else turn.score
        turn = replace(turn, score=score, band=BY_SCORE, committed=True)
        gap = replace(gap, turns=(*others[: after + 1], turn, *others[after + 1 :]))
    return begin_turn(gap, turn)


def _step_back(fight: Fight, turn: Turn, move: Move) -> Fight:
    """Ends the turn, or puts it off."""
    if move.kind is Kind.DELAY:
        return set_aside(fight, turn, delayed=True, committed=True)
    if move.kind is Kind.DROP_OUT:
        news = f"{fight.by_id[turn.who].name} cannot React or be Concentrated until it returns."
        fight = effects.without_concentration(fight, turn.who)
        return set_aside(fight, turn, status=Status.HELD).telling(news)
    if move.kind is Kind.SAVE_TURN:
        fight = set_aside(fight, turn, committed=True, band=SAVED)
        return replace(fight, turns=tuple(sorted(fight.turns, key=lambda t: t.key == turn.key)))
    if move.kind is Kind.DROP:
        return _drop(fight, turn, move.amount)
    return end_turn(fight, turn)


def _drop(fight: Fight, turn: Turn, to: int) -> Fight:
    score = int(turn.score or 0)
    if not LOWEST_SCORE <= to < score:
        raise RefusedError(f"Drop to a score from {LOWEST_SCORE} to {score - 1}.")
    lowered = [
        Turn(turn.who, count, nth, max(turn.band, BY_SCORE))
        for nth, count in enumerate(fight.book.turn_order.counts(fight, turn.who, to))
    ]
    resumed = [replace(each, begun=not each.nth) for each in lowered]
    working = f"{fight.by_id[turn.who].working}, dropped by {score - to}"
    fight = fight.with_combatant(turn.who, drop=score - to, acted=True, working=working)
    return replace(
        fight,
        current="",
        order=placed((each for each in fight.order if each.who != turn.who), lowered),
        turns=placed((each for each in fight.turns if each.who != turn.who), resumed),
    )


def _spend(fight: Fight, turn: Turn, deed: Deed, amount: int) -> Fight:
    if deed.amount and amount not in (allowed := deed.amount.allowed):
        raise RefusedError(f"Enter a number from {allowed[0]} to {allowed[-1]}.")
    flow, score = fight.flow, turn.score
    points = max(0, score or 0) if flow.spends_points else 0
    if points:
        score = max(0, points - fight.book.turn_order.point_cost(fight, deed.name, amount))
    fight = replace(fight, tray=fight.tray + deed.tokens).with_turn(
        turn.key,
        committed=True,
        used=tuple(dict.fromkeys((*turn.used, deed.kind or deed.name))),
        tokens_spent=turn.tokens_spent + deed.tokens,
        score=score,
    )
    turn = fight.by_key[turn.key]
    if flow.tokens and turn.tokens_spent == flow.tokens:
        gap = end_turn(fight, turn).telling(f"{fight.by_id[turn.who].name} is out of tokens.")
        # The turn ended by itself, so stop for anyone who could cut in.
        return gap if any(_cut_ins(gap, candidates(gap))) else advance(gap)
    if not points:
        return fight
    fight = set_aside(fight, turn, band=max(turn.band, BY_SCORE))
    others = (each for each in fight.turns if each.key != turn.key)
    fight = replace(fight, turns=placed(others, [fight.by_key[turn.key]]))
    if flow.spender_waits and (
        next_up := candidates(fight.with_turn(turn.key, status=Status.HELD))
    ):
        return begin_turn(fight, next_up[0])
    return advance(fight)
