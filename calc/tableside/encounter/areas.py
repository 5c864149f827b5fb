"""One effect on many targets: a single damage roll, a save each, and perhaps a condition."""

from dataclasses import replace
from random import Random

from tableside.core import typed
from tableside.core.errors import InputError
from tableside.core.harm import Harm, Hit, rolled_damage
from tableside.encounter import acts, effects, health
from tableside.encounter.events import Affect, Afflict, OnSave, Target
from tableside.encounter.state import Fight, RefusedError

_MOST_NAMED = 12


def affect(fight: Fight, event: Affect) -> Fight:
    _check(fight, event)
    random, title = Random(event.seed), ""
    if event.by:
        act = acts.act_at(fight, event.by, event.act)
        title = f"{fight.by_id[event.by].name}'s {act.title}"
        # A save that rides on an attack was paid for with that attack.
        fight = fight if act.attack else acts.spent(fight, event.by, act)
    hit, rolls = _hit(fight, event, random)
    fight, results = fight.recounting("", *rolls), []
    for target in event.targets:
        fight, result = _reached(fight, event, target, hit, random)
        results.append(result)
    label = effects.label(fight, fight.book.combat.conditions.named(event.condition))
    what = ", ".join(filter(None, (title, str(hit) if hit.parts else "", label))) or "Saves"
    more = [f"and {len(results) - _MOST_NAMED} more"] if results[_MOST_NAMED:] else []
    return fight.recounting(f"{what}: {', '.join(results[:_MOST_NAMED] + more)}.")


def _check(fight: Fight, event: Affect) -> None:
    targets = [fight.combatant(each.who) for each in event.targets]
    if not targets or any(each.is_lair for each in targets):
        raise RefusedError("Pick at least one target.", field="hit")
    if len({each.id for each in targets}) < len(targets):
        raise RefusedError("Give each target one result.")
    rolled = any(each.saved is None for each in event.targets)
    if rolled and (event.dc is None or event.ability not in fight.book.combat.abilities):
        raise RefusedError("To roll a save, pick its ability and enter the DC.", field="dc")
    if not (event.damage.strip() or event.condition or rolled):
        raise RefusedError("Enter the damage, or pick a condition.", field="amount")
    may_save = any(each.saved is not False for each in event.targets)
    if may_save and event.damage.strip() and event.on_save is None:
        raise RefusedError("Choose whether a save takes half or nothing.")


def _hit(fight: Fight, event: Affect, random: Random) -> tuple[Hit, tuple[str, ...]]:
    """A part that names no type has the one that was picked."""
    rolls: tuple[str, ...] = ()
    try:
        parts: tuple[Harm, ...] = (Harm(typed.whole_number(event.damage)),)
    except ValueError:
        try:
            parts, rolls = rolled_damage(event.damage, fight.book.combat.damage_types, random)
        except InputError as error:
            raise RefusedError(error.message, field="amount") from None
    totals: dict[str, int] = {}
    for part in parts:
        health.check_harm(fight, Harm(part.amount, kind := part.type or event.type))
        totals[kind] = totals.get(kind, 0) + part.amount
    return Hit(tuple(Harm(amount, kind) for kind, amount in totals.items())), rolls


def _reached(
    fight: Fight, event: Affect, target: Target, hit: Hit, random: Random
) -> tuple[Fight, str]:
    """The fight after one target's share, and that share in a few words."""
    combatant, saved = fight.by_id[target.who], target.saved
    if saved is None:
        trial = fight.book.combat.saving(combatant.sheet, event.ability, event.dc or 0, fight.rules)
        rolled = trial.roll.rolled(random)
        saved = trial.answer(rolled).passes
        verdict = "saves" if saved else "fails"
        fight = fight.recounting("", f"{combatant.name} {verdict}: {trial.working(rolled)}.")
    taken, notes = 0, ["saved"] * saved
    if hit.parts and not (saved and event.on_save is OnSave.NOTHING):
        hit = replace(hit, halved=saved)
        hit = health.within_limits(fight, combatant, hit) if event.limited else hit
        outcome = health.struck(fight, combatant, hit)
        named = tuple(f"{combatant.name}: {line}" for line in outcome.working)
        fight, taken = (
            fight.with_outcome(target.who, replace(outcome, working=named)),
            outcome.taken,
        )
        if not taken and health.is_immune(fight, combatant, hit):
            notes = ["immune", *notes]
    if event.condition and not saved:
        given = Afflict(target.who, event.condition, event.lasts, event.ability, event.dc)
        fight = effects.given(fight, replace(given, by=event.by))
    share = f" takes {taken}" if hit.parts else ""
    return fight, combatant.name + share + (f" ({', '.join(notes)})" if notes else "")
