"""One combatant's attack on another. It is rolled at once, and its damage waits for the GM."""

from dataclasses import replace
from random import Random

from tableside.core.dice.given import GivenDice
from tableside.core.errors import InputError
from tableside.core.prompts import Answer, Prompt
from tableside.encounter import acts, health
from tableside.encounter.events import Attack
from tableside.encounter.state import Combatant, Fight, RefusedError

HIT = "hit"


def attack(fight: Fight, event: Attack) -> Fight:
    act = acts.act_at(fight, event.who, event.act)
    attacker, target = fight.by_id[event.who], fight.combatant(event.target)
    if act.attack is None or target.is_lair:
        raise RefusedError(f"{act.title} cannot be rolled against {target.name}.")
    if event.d20 is not None and not 1 <= event.d20 <= 20:
        raise RefusedError(f"A d20 cannot show {event.d20}. Enter the roll without its modifier.")
    combat = fight.book.combat
    if event.kind and event.kind not in combat.attack_kinds:
        raise RefusedError(f"{fight.book.label} has no such kind of attack.")
    dice = GivenDice((event.d20,) if event.d20 else (), random=Random(event.seed))
    stated = replace(act.attack, kind=event.kind or act.attack.kind)
    try:
        swing = combat.attacked(attacker.sheet, target.sheet, stated, fight.rules, dice, event.mode)
    except InputError as error:
        raise RefusedError(f"{act.title}: {error.message}") from None
    if not swing.made:
        raise RefusedError(f"{attacker.name} {swing.verdict}.")
    told = f"{attacker.name}'s {act.title} {swing.verdict} {target.name}."
    summary = " ".join((told, *swing.working[:1]))
    fight = acts.spent(fight, event.who, act).recounting(summary, *swing.working)
    if target.sheet.armor is None and combat.rolls_attacks:
        fight = fight.telling(f"{target.name} has no AC set, so check the roll.")
    if swing.hit is None:
        return fight
    if act.save:
        rider = f"DC {act.save.dc} {act.save.ability.capitalize()} save"
        fight = fight.telling(f"{act.title} also calls for a {rider}.")
    if not swing.hit.parts:
        return fight
    hit = health.within_limits(fight, target, swing.hit) if event.limited else swing.hit
    text = f"{hit} from {attacker.name}"
    answers = _answers(fight, target)
    return fight.asking(target.id, Prompt(HIT, text, answers=answers, hit=hit, stacks=True))


def _answers(fight: Fight, target: Combatant) -> tuple[Answer, ...]:
    undefended = "undefended" in fight.book.combat.circumstances(target.sheet, fight.rules)
    return (Answer.HALF, *[Answer.UNDEFENDED] * undefended, Answer.APPLY)
