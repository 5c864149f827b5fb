"""Damage and healing in a fight. What they do to a creature is up to its book's `Combat`."""

from dataclasses import replace
from typing import Any

from tableside.core.book import MOST_HIT_POINTS, Change, Outcome
from tableside.core.harm import Harm, Hit
from tableside.encounter.events import HitPoints, Strike
from tableside.encounter.state import Combatant, Fight, Phase, RefusedError


def changes_for(fight: Fight, combatant: Combatant) -> list[Change]:
    """The ways in which its hit points can change."""
    return [] if combatant.is_lair else list(fight.book.combat.changes(combatant.sheet))


def change_hit_points(fight: Fight, event: HitPoints) -> Fight:
    combatant, amount, combat = fight.combatant(event.who), event.amount, fight.book.combat
    if event.change not in changes_for(fight, combatant):
        raise RefusedError(f"That does not apply to {combatant.name} now.")
    least = 0 if event.change is Change.TEMPORARY else 1
    if not least <= amount <= MOST_HIT_POINTS:
        raise RefusedError(f"Enter an amount from {least} to {MOST_HIT_POINTS:,}.")
    if event.change in (Change.DAMAGE, Change.BLEED):
        kind = "" if event.change is Change.DAMAGE else event.change.value
        return strike(fight, Strike(event.who, Hit((Harm(amount, kind),))))
    outcome = combat.changed(combatant.sheet, event.change, amount, fight.rules)
    if event.change is Change.TEMPORARY:
        told = f"has {amount} temporary HP"
    else:
        told = f"regains {max(0, combatant.sheet.damage - outcome.sheet.damage)} HP"
    return fight.with_outcome(event.who, outcome).recounting(f"{combatant.name} {told}.")


def strike(fight: Fight, event: Strike) -> Fight:
    combatant = fight.combatant(event.who)
    if not changes_for(fight, combatant):
        raise RefusedError(f"{combatant.name} has no hit points.")
    for part in event.hit.parts:
        check_harm(fight, part, least=1)
    hit = within_limits(fight, combatant, event.hit) if event.limited else event.hit
    outcome = struck(fight, combatant, hit)
    told = f"{combatant.name} takes {taken_by(fight, combatant, hit, outcome.taken)}."
    return fight.with_outcome(event.who, outcome).recounting(told)


def struck(fight: Fight, combatant: Combatant, hit: Hit) -> Outcome[Any]:
    return fight.book.combat.struck(combatant.sheet, hit, fight.rules, hero=combatant.is_player)


def check_harm(fight: Fight, harm: Harm, least: int = 0) -> None:
    if not least <= harm.amount <= MOST_HIT_POINTS:
        raise RefusedError(f"Enter an amount from {least} to {MOST_HIT_POINTS:,}.")
    if harm.type and harm.type not in fight.book.combat.damage_types:
        raise RefusedError(f"{fight.book.label} has no such type of damage.")


def taken_of(hit: Hit, taken: int) -> str:
    """`27 fire`, or `13 of 27 fire`."""
    return str(hit) if taken == sum(part.amount for part in hit.parts) else f"{taken} of {hit}"


def taken_by(fight: Fight, combatant: Combatant, hit: Hit, taken: int) -> str:
    """As `taken_of`, with the reason if that is immunity."""
    immune = not taken and is_immune(fight, combatant, hit)
    return taken_of(hit, taken) + " (immune)" * immune


def is_immune(fight: Fight, combatant: Combatant, hit: Hit) -> bool:
    """Whether no amount of these types would get through."""
    utmost = replace(hit, parts=tuple(Harm(MOST_HIT_POINTS, part.type) for part in hit.parts))
    return not fight.book.combat.defended(combatant.sheet, utmost, fight.rules).amount


def limits_of(fight: Fight, combatant: Combatant) -> list[str]:
    """The words that limit some of its defenses, such as `from nonmagical attacks`."""
    block = fight.stat_block_of(combatant)
    defenses = (*block.resistances, *block.immunities, *block.vulnerabilities) if block else ()
    types = fight.book.combat.damage_types if fight.book.combat.has_resistance else ()
    return list(dict.fromkeys(each.only for each in defenses if each.only and each.type in types))


def within_limits(fight: Fight, combatant: Combatant, hit: Hit) -> Hit:
    """The hit, as one against which the limited defenses of its stat block count."""
    block = fight.stat_block_of(combatant)
    if block is None:
        return hit
    resisted, ignored, doubled = (
        tuple(each.type for each in defenses if each.only and each.type)
        for defenses in (block.resistances, block.immunities, block.vulnerabilities)
    )
    return replace(hit, resisted=resisted, ignored=ignored, doubled=doubled)


def with_wakings(before: Fight, fight: Fight) -> Fight:
    """With what follows for each who has come round since `before`, by whatever means."""
    if Phase.SETUP in (before.phase, fight.phase):
        return fight
    combat = fight.book.combat
    for each in fight.combatants:
        was = before.by_id.get(each.id, each).sheet
        changed = was is not each.sheet
        if changed and combat.is_unconscious(was) and not combat.is_unconscious(each.sheet):
            fight = fight.with_outcome(each.id, combat.come_round(was, each.sheet, fight.rules))
    return fight


def at_turn_start(fight: Fight, combatant: Combatant) -> Fight:
    """A death save or damage is owed for each turn, so it does not replace one that still waits."""
    combat = fight.book.combat
    outcome = combat.at_turn_start(combatant.sheet, fight.rules)
    at_zero = combat.at_zero(combatant.sheet, fight.rules)
    prompts = (
        replace(each, stacks=True) if each.hit or (each.heroes_only and each == at_zero) else each
        for each in outcome.prompts
    )
    return fight.with_outcome(combatant.id, replace(outcome, prompts=tuple(prompts)))


def at_turn_end(fight: Fight, combatant: Combatant) -> Fight:
    outcome = fight.book.combat.at_turn_end(combatant.sheet, fight.rules)
    return fight.with_outcome(combatant.id, outcome)
