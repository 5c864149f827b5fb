"""Damage, healing and Bleed."""

from dataclasses import replace

from tableside.books.house import bleed
from tableside.books.house.conditions import Condition
from tableside.encounter.events import Change, HitPoints
from tableside.encounter.state import MOST_HIT_POINTS, Book, Combatant, Effect, Fight, RefusedError

BLEEDING = Condition.BLEEDING.value


def changes_for(fight: Fight, combatant: Combatant) -> list[Change]:
    """The ways in which its hit points can change."""
    house = fight.book is Book.HOUSE
    offered = {
        Change.BLEED: house and not combatant.bloodless,
        Change.MAGIC: house and combatant.effect(BLEEDING) is not None,
    }
    return [change for change in Change if offered.get(change, True)]


def change_hit_points(fight: Fight, event: HitPoints) -> Fight:
    combatant, amount = fight.combatant(event.who), event.amount
    if event.change not in changes_for(fight, combatant):
        raise RefusedError(f"That does not apply to {combatant.name} now.")
    least = 0 if event.change is Change.TEMPORARY else 1
    if not least <= amount <= MOST_HIT_POINTS:
        raise RefusedError(f"Enter an amount from {least} to {MOST_HIT_POINTS:,}.")
    if event.change is Change.DAMAGE:
        return _hurt(fight, combatant, amount)
    if event.change is Change.BLEED:
        return _bleeding_hit(fight, combatant, amount)
    if event.change is Change.TEMPORARY:
        return fight.with_combatant(event.who, temporary_hp=amount)
    if event.change is Change.MAGIC:
        fight = _with_stacks(fight, combatant, 0).telling(f"{combatant.name} stops Bleeding.")
    return fight.with_combatant(event.who, damage=max(0, combatant.damage - amount))


def bleed_at_turn_start(fight: Fight, combatant: Combatant) -> Fight:
    bleeding = combatant.effect(BLEEDING) if fight.book is Book.HOUSE else None
    damage = bleed.tick(bleeding.level, _protection(combatant)) if bleeding else 0
    if not bleeding or not damage:
        return fight
    news = f"{combatant.name} bleeds for {damage}. Medicine DC {bleed.cure_dc(bleeding.level)}."
    return _hurt(fight.telling(news), combatant, damage)


def _hurt(fight: Fight, combatant: Combatant, amount: int) -> Fight:
    absorbed = min(amount, combatant.temporary_hp)
    damage = min(combatant.damage + amount - absorbed, combatant.max_hp or MOST_HIT_POINTS)
    fight = fight.with_combatant(
        combatant.id, damage=damage, temporary_hp=combatant.temporary_hp - absorbed
    )
    if combatant.hp and damage == combatant.max_hp:
        fight = fight.telling(f"{combatant.name} is at 0 HP.")
    return replace(fight, hurt=tuple(dict.fromkeys((*fight.hurt, combatant.id))))


def _bleeding_hit(fight: Fight, combatant: Combatant, amount: int) -> Fight:
    protection, bleeding = _protection(combatant), combatant.effect(BLEEDING)
    gained = bleed.stacks_gained(amount, combatant.temporary_hp, protection)
    stacks = min(gained + (bleeding.level if bleeding else 0), bleed.MOST_STACKS)
    fight = _hurt(fight, combatant, protection.damage_taken(amount))
    return _with_stacks(fight, combatant, stacks) if gained else fight


def _with_stacks(fight: Fight, combatant: Combatant, stacks: int) -> Fight:
    others = tuple(effect for effect in combatant.effects if effect.name != BLEEDING)
    bleeding = (Effect(BLEEDING, stacks),) if stacks else ()
    return fight.with_combatant(combatant.id, effects=others + bleeding)


def _protection(combatant: Combatant) -> bleed.Protection:
    return bleed.Protection(combatant.resistance, combatant.reduction, combatant.bloodless)
