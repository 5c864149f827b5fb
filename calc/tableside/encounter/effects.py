"""Giving conditions, and ending them when their time is up."""

from collections.abc import Callable
from dataclasses import replace

from tableside.core.book import LONGEST_NAME
from tableside.core.conditions import Edge, Effect, lowered, without
from tableside.encounter.events import Afflict, Lasts, Relieve, Retime
from tableside.encounter.state import MOST_EFFECTS, Fight, Phase, RefusedError, Status

MOST_ROUNDS = 1000


def label(fight: Fight, name: str) -> str:
    return fight.book.combat.conditions.label(name)


def afflict(fight: Fight, event: Afflict) -> Fight:
    combat, sheet = fight.book.combat, fight.combatant(event.who).sheet
    name = " ".join(event.name.split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise RefusedError(f"Name the effect, in at most {LONGEST_NAME} characters.")
    effect = _timed(fight, event, Effect(combat.conditions.named(name)))
    return fight.with_outcome(event.who, combat.afflicted(sheet, effect, fight.rules))


def retime(fight: Fight, event: Retime) -> Fight:
    sheet = fight.combatant(event.who).sheet
    if not sheet.effects:
        raise RefusedError("Pick a condition first.")
    name = sheet.effects[-1].name
    effect = _timed(fight, event, Effect(name))
    effects = fight.book.combat.conditions.given(lowered(sheet.effects, name), effect)
    return fight.with_combatant(event.who, sheet=replace(sheet, effects=effects))


def relieve(fight: Fight, event: Relieve) -> Fight:
    sheet = fight.combatant(event.who).sheet
    effects = (lowered if event.one_level else without)(sheet.effects, event.name)
    return fight.with_combatant(event.who, sheet=replace(sheet, effects=effects))


def check_limit(fight: Fight) -> None:
    if any(len(each.sheet.effects) > MOST_EFFECTS for each in fight.combatants):
        raise RefusedError(f"A combatant can have at most {MOST_EFFECTS} effects.")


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


def at_fight_end(fight: Fight) -> Fight:
    """An effect with more than a round to run counts on from the start of the next fight."""

    def passed(effect: Effect) -> Effect | None:
        left = effect.round - fight.round
        return replace(effect, turn="", round=left) if left > 1 else None

    if fight.phase is Phase.SETUP:
        return fight
    fight = _pass_time(fight, passed, due=MOST_ROUNDS + fight.round)
    return fight.telling(
        *(
            f"{label(fight, effect.name)} stays on {each.name} for {effect.round} more rounds."
            for each in fight.combatants
            for effect in each.sheet.effects
            if effect.until
        )
    )


def _timed(fight: Fight, event: Afflict | Retime, effect: Effect) -> Effect:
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


def _pass_time(fight: Fight, passed: Callable[[Effect], Effect | None], due: int = 0) -> Fight:
    """Puts each effect that is due by this round, or by `due`, through `passed`. `None` ends it."""
    combatants, news, due = list(fight.combatants), [], max(due, fight.round)
    for place, each in enumerate(combatants):
        held = each.sheet.effects
        after = [passed(e) if e.until and e.round <= due else e for e in held]
        remaining = tuple(filter(None, after))
        if remaining == held:
            continue
        combatants[place] = replace(each, sheet=replace(each.sheet, effects=remaining))
        for name in dict.fromkeys(e.name for e, kept in zip(held, after, strict=True) if not kept):
            level = combatants[place].sheet.level_of(name)
            news.append(
                f"{label(fight, name)} {f'falls to {level}' if level else 'ends'} on {each.name}."
            )
    return replace(fight, combatants=tuple(combatants)).telling(*news)
