"""Giving conditions, and ending them when their time is up."""

from collections.abc import Callable
from dataclasses import replace

from tableside.core.book import LONGEST_NAME, MOST_HIT_POINTS, Sheet
from tableside.core.conditions import (
    CONCENTRATING,
    MOST_EFFECTS,
    Edge,
    Effect,
    Effects,
    lowered,
    without,
)
from tableside.core.prompts import Prompt
from tableside.core.wording import first_few
from tableside.encounter.events import Afflict, Lasts, Relieve, Retime
from tableside.encounter.state import Combatant, Fight, Phase, RefusedError, Status

MOST_ROUNDS = 1000
HIGHEST_DC = 999
NEW_SPELL = "new-spell"


def label(fight: Fight, name: str) -> str:
    return fight.book.combat.conditions.label(name)


def afflict(fight: Fight, event: Afflict) -> Fight:
    after, combatant = given(fight, event), fight.by_id[event.who]
    if after.by_id[event.who].sheet.effects == combatant.sheet.effects:
        return after
    name = label(fight, fight.book.combat.conditions.named(" ".join(event.name.split())))
    return after.recounting(f"{combatant.name}: {name}{f' +{event.raises}' * bool(event.raises)}.")


def given(fight: Fight, event: Afflict) -> Fight:
    combat, combatant = fight.book.combat, fight.combatant(event.who)
    name = " ".join(event.name.split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise RefusedError(f"Name the effect, in at most {LONGEST_NAME} characters.")
    if event.raises and not (combatant.sheet.max_hp and 0 < event.raises <= _room(combatant.sheet)):
        raise RefusedError(f"{combatant.name} needs a maximum that can rise by that much.")
    name = combat.conditions.named(name)
    usual = combat.conditions[name].until if name in combat.conditions else None
    if usual and event.lasts is Lasts.UNTIL_REMOVED:
        event = replace(event, lasts=Lasts.TURN_START if usual is Edge.START else Lasts.TURN_END)
    effect = _timed(fight, event, Effect(name, raises=event.raises), event.by)
    fight = _concentrating(fight, effect.caster)
    sheet = fight.by_id[event.who].sheet
    return fight.with_outcome(event.who, combat.afflicted(sheet, effect, fight.rules))


def retime(fight: Fight, event: Retime) -> Fight:
    sheet = fight.combatant(event.who).sheet
    if not sheet.effects:
        raise RefusedError("Pick a condition first.")
    last = sheet.effects[-1]
    effect = _timed(fight, event, Effect(last.name, raises=last.raises, repeats=last.repeats))
    fight = _concentrating(fight, effect.caster)
    held = lowered(fight.by_id[event.who].sheet.effects, last.name)
    return _holding(fight, event.who, fight.book.combat.conditions.given(held, effect))


def relieve(fight: Fight, event: Relieve) -> Fight:
    combatant = fight.combatant(event.who)
    effects = (lowered if event.one_level else without)(combatant.sheet.effects, event.name)
    if effects == combatant.sheet.effects:
        return fight
    fight = _holding(fight, event.who, effects)
    return fight.recounting(_ending(fight, fight.by_id[event.who], event.name))


def without_concentration(fight: Fight, who: int) -> Fight:
    return _holding(fight, who, without(fight.by_id[who].sheet.effects, CONCENTRATING))


def without_lapsed(fight: Fight) -> Fight:
    """Ends each effect whose caster has stopped concentrating, or has left the fight."""

    def lapsed(effect: Effect) -> bool:
        caster = fight.by_id.get(effect.caster)
        return bool(effect.caster) and not (caster and caster.sheet.has(CONCENTRATING))

    if not any(lapsed(effect) for each in fight.combatants for effect in each.sheet.effects):
        return fight
    return _changed(fight, lambda effect: None if lapsed(effect) else effect)


def _holding(fight: Fight, who: int, effects: Effects) -> Fight:
    combat = fight.book.combat
    sheet = combat.with_effects(fight.by_id[who].sheet, effects)
    return fight.with_outcome(who, combat.settled(sheet))


def _concentrating(fight: Fight, who: int) -> Fight:
    """Only the GM knows whether an effect in a later round is a new spell, and so is asked."""
    if not who:
        return fight
    if not fight.by_id[who].sheet.has(CONCENTRATING):
        return given(fight, Afflict(who, CONCENTRATING))
    earlier = [
        f"{label(fight, effect.name)} on {each.name}"
        for each in fight.combatants
        for effect in each.sheet.effects
        if effect.caster == who and effect.round != fight.round
    ]
    if not earlier:
        return fight
    rule = fight.book.combat.conditions[CONCENTRATING].rule
    text = f"A new Concentration spell ends {first_few(earlier)}"
    return fight.asking(
        who, Prompt(NEW_SPELL, text, rule, about=CONCENTRATING, amounts=(fight.round,))
    )


def without_earlier_spell(fight: Fight, who: int, prompt: Prompt) -> Fight:
    return _changed(
        fight, lambda e: None if e.caster == who and e.round not in prompt.amounts else e
    )


def _room(sheet: Sheet) -> int:
    return MOST_HIT_POINTS - (sheet.max_hp or 0)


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
    fight = _changed(fight, lambda effect: None if effect.this_fight else effect)
    fight = _pass_time(fight, passed, due=MOST_ROUNDS + fight.round)
    return fight.telling(
        *(
            f"{label(fight, effect.name)} stays on {each.name} for {effect.round} more rounds."
            for each in fight.combatants
            for effect in each.sheet.effects
            if effect.until
        )
    )


def _timed(fight: Fight, event: Afflict | Retime, effect: Effect, by: int = 0) -> Effect:
    if not (0 <= event.hurts <= MOST_HIT_POINTS and 0 <= (event.dc or 0) <= HIGHEST_DC):
        raise RefusedError(f"Enter a DC up to {HIGHEST_DC}, and damage up to {MOST_HIT_POINTS:,}.")
    effect = replace(effect, hurts=event.hurts)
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
    if event.lasts is Lasts.SAVE_ENDS:
        save = event.save if event.save in fight.book.combat.abilities else ""
        return replace(effect, save=save, dc=event.dc or 0)
    whose = event.who
    if event.lasts in (Lasts.CAUSER_START, Lasts.CAUSER_END, Lasts.CONCENTRATION):
        whose = by or (fight.acting.who if fight.acting else 0)
        if not whose:
            raise RefusedError("Nobody is acting, so pick another duration.")
    if event.lasts is Lasts.CONCENTRATION:
        return replace(effect, caster=whose, round=fight.round)
    edge = Edge.START if event.lasts in (Lasts.TURN_START, Lasts.CAUSER_START) else Edge.NEXT_END
    to_come = (Status.WAITING, Status.HELD)
    for turn in fight.turns:
        if turn.who == whose and turn.status in to_come:
            return replace(effect, until=edge, turn=turn.key, round=now)
    return replace(effect, until=edge, turn=f"{whose}.0", round=now + playing)


def _pass_time(fight: Fight, passed: Callable[[Effect], Effect | None], due: int = 0) -> Fight:
    """Puts each effect that is due by this round, or by `due`, through `passed`. `None` ends it."""
    due = max(due, fight.round)
    return _changed(fight, lambda e: passed(e) if e.until and e.round <= due else e)


def _changed(fight: Fight, change: Callable[[Effect], Effect | None]) -> Fight:
    for each in fight.combatants:
        held = each.sheet.effects
        after = list(map(change, held))
        if (remaining := tuple(filter(None, after))) != held:
            fight = _holding(fight, each.id, remaining)
            ended = dict.fromkeys(e.name for e, kept in zip(held, after, strict=True) if not kept)
            fight = fight.telling(*(_ending(fight, fight.by_id[each.id], name) for name in ended))
    return fight


def _ending(fight: Fight, combatant: Combatant, name: str) -> str:
    level = combatant.sheet.level_of(name)
    return f"{label(fight, name)} {f'falls to {level}' if level else 'ends'} on {combatant.name}."
