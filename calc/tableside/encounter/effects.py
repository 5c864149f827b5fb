"""Giving conditions, and ending them when their time is up."""

from collections.abc import Callable
from dataclasses import replace

from tableside.core import typed
from tableside.encounter.events import Afflict, Lasts, Relieve
from tableside.encounter.rulebooks import RULEBOOKS
from tableside.encounter.state import (
    LONGEST_NAME,
    MOST_EFFECTS,
    Edge,
    Effect,
    Fight,
    Phase,
    RefusedError,
    Status,
)

MOST_ROUNDS = 1000


def label(fight: Fight, name: str) -> str:
    known = name in RULEBOOKS[fight.book].conditions
    return name.replace("-", " ").capitalize() if known else name


def afflict(fight: Fight, event: Afflict) -> Fight:
    rulebook, combatant = RULEBOOKS[fight.book], fight.combatant(event.who)
    name = " ".join(event.name.split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise RefusedError(f"Name the effect, in at most {LONGEST_NAME} characters.")
    name = next((str(c) for c in rulebook.conditions if typed.loose(c) == typed.loose(name)), name)
    held = combatant.effect(name)
    if not held and len(combatant.effects) >= MOST_EFFECTS:
        raise RefusedError(f"A combatant can have at most {MOST_EFFECTS} effects.")
    level = (held.level if held else 0) + 1 if name in rulebook.levelled else 0
    effect = _timed(fight, event, Effect(name, level))
    effects = tuple(effect if each is held else each for each in combatant.effects)
    return fight.with_combatant(event.who, effects=effects if held else (*effects, effect))


def relieve(fight: Fight, event: Relieve) -> Fight:
    effects = []
    for effect in fight.combatant(event.who).effects:
        if effect.name != event.name:
            effects.append(effect)
        elif event.one_level and effect.level > 1:
            effects.append(replace(effect, level=effect.level - 1))
    return fight.with_combatant(event.who, effects=tuple(effects))


def at_turn_start(fight: Fight, key: str) -> Fight:
    def passed(effect: Effect) -> Effect | None:
        if effect.turn != key or effect.until is Edge.END:
            return effect
        return replace(effect, until=Edge.END) if effect.until is Edge.NEXT_END else None

    return _pass_time(fight, passed)


def at_turn_end(fight: Fight, key: str) -> Fight:
    return _pass_time(fight, lambda e: None if e.turn == key and e.until is Edge.END else e)


def at_round_end(fight: Fight) -> Fight:
    return _pass_time(fight, lambda effect: None)


def _timed(fight: Fight, event: Afflict, effect: Effect) -> Effect:
    playing = fight.phase is Phase.PLAYING
    now = fight.round if playing else max(1, fight.round)
    if isinstance(event.lasts, int):
        if not 1 <= event.lasts <= MOST_ROUNDS:
            raise RefusedError(f"An effect lasts from 1 to {MOST_ROUNDS} rounds.")
        # Before anyone has acted, the round about to be played is the first that counts.
        last_round = now + event.lasts - (not fight.opened)
        return replace(effect, until=Edge.START, turn=fight.current, round=last_round)
    if event.lasts is Lasts.UNTIL_REMOVED:
        return effect
    edge = Edge.START if event.lasts is Lasts.TURN_START else Edge.NEXT_END
    to_come = (Status.WAITING, Status.HELD)
    for turn in fight.turns:
        if turn.who == event.who and turn.status in to_come:
            return replace(effect, until=edge, turn=turn.key, round=now)
    return replace(effect, until=edge, turn=f"{event.who}.0", round=now + playing)


def _pass_time(fight: Fight, passed: Callable[[Effect], Effect | None]) -> Fight:
    """Puts each effect that is due this round through `passed`, where `None` ends it."""
    combatants, news = [], []
    for each in fight.combatants:
        after = [passed(e) if e.until and e.round <= fight.round else e for e in each.effects]
        news += [
            f"{label(fight, effect.name)} ends on {each.name}."
            for effect, kept in zip(each.effects, after, strict=True)
            if kept is None
        ]
        remaining = tuple(filter(None, after))
        combatants.append(each if remaining == each.effects else replace(each, effects=remaining))
    return replace(fight, combatants=tuple(combatants)).telling(*news)
