"""Damage and healing in a fight. What they do to a creature is up to its book's `Combat`."""

from dataclasses import replace
from typing import Any

from tableside.core.book import MOST_HIT_POINTS, Change, Outcome
from tableside.encounter.events import HitPoints
from tableside.encounter.state import Combatant, Fight, RefusedError


def changes_for(fight: Fight, combatant: Combatant) -> list[Change]:
    """The ways in which its hit points can change."""
    return list(fight.book.combat.changes(combatant.sheet))


def change_hit_points(fight: Fight, event: HitPoints) -> Fight:
    combatant, amount = fight.combatant(event.who), event.amount
    if event.change not in changes_for(fight, combatant):
        raise RefusedError(f"That does not apply to {combatant.name} now.")
    least = 0 if event.change is Change.TEMPORARY else 1
    if not least <= amount <= MOST_HIT_POINTS:
        raise RefusedError(f"Enter an amount from {least} to {MOST_HIT_POINTS:,}.")
    outcome = fight.book.combat.changed(combatant.sheet, event.change, amount, fight.rules)
    return _after(fight, combatant, outcome)


def at_turn_start(fight: Fight, combatant: Combatant) -> Fight:
    outcome = fight.book.combat.at_turn_start(combatant.sheet, fight.rules)
    return fight if outcome == Outcome(combatant.sheet) else _after(fight, combatant, outcome)


def _after(fight: Fight, combatant: Combatant, outcome: Outcome[Any]) -> Fight:
    fight = fight.with_outcome(combatant.id, outcome)
    hurt = (*fight.hurt, combatant.id) if outcome.hurt else fight.hurt
    return replace(fight, hurt=tuple(dict.fromkeys(hurt)))
