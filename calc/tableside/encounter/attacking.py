"""One combatant's attack on another. It is rolled at once, and its damage waits for the GM."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from tableside.core.dice.given import GivenDice
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.harm import StatedAttack
from tableside.core.prompts import Answer, Prompt
from tableside.encounter import acts, health
from tableside.encounter.events import Attack
from tableside.encounter.state import Combatant, Fight, RefusedError, Swung

HIT = "hit"


def attack(fight: Fight, event: Attack) -> Fight:
    act = acts.act_at(fight, event.who, event.act)
    attacker, target = fight.by_id[event.who], fight.combatant(event.target)
    if act.attack is None or target.is_lair:
        raise RefusedError(f"{act.title} cannot be rolled against {target.name}.")
    faces = {"d20": event.d20, "second_d20": event.second_d20}
    for field, face in faces.items():
        if face is not None and not 1 <= face <= 20:
            reason = f"A d20 cannot show {face}. Enter the roll without its modifier."
            raise RefusedError(reason, field=field)
    combat = fight.book.combat
    if event.kind and event.kind not in combat.attack_kinds:
        raise RefusedError(f"{fight.book.label} has no such kind of attack.")
    dice = GivenDice(tuple(filter(None, faces.values())), random=Random(event.seed))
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
    if fight.acting and fight.acting.who == event.who:
        count = fight.swung.count + 1 if fight.swung else 1
        swung = Swung(event.act, event.target, count, event.mode, event.kind, event.limited)
        fight = replace(fight, swung=swung)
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


def again(fight: Fight, seed: int = 0) -> Attack | None:
    """The acting creature's latest attack, if it can be made once more."""
    last = fight.swung
    if not (last and fight.acting and last.target in fight.by_id):
        return None
    attacker = fight.by_id[fight.acting.who]
    act = dict(enumerate(acts.acts_of(fight, attacker))).get(last.act)
    if not (act and acts.is_open(fight, attacker, act)) or fight.by_id[last.target].is_down:
        return None
    return Attack(
        attacker.id, last.act, last.target, seed, last.mode, None, last.kind, last.limited
    )


def modes_against(
    fight: Fight, attacker: Combatant, stated: StatedAttack, targets: list[Combatant]
) -> dict[int, RollMode]:
    """What conditions make of the roll. It is tried once for each state that a target is in."""
    combat, modes = fight.book.combat, {}
    tried: dict[object, RollMode] = {}
    for each in targets:
        state = each.sheet.has_fallen, *((e.name, e.level) for e in each.sheet.effects)
        if state not in tried:
            tried[state] = RollMode.NORMAL
            # A natural 1 rolls no damage. What is wrong with the attack is told when it is made.
            dice = GivenDice((1,), random=Random(0))
            with suppress(InputError):
                if combat.has_advantage:
                    swing = combat.attacked(attacker.sheet, each.sheet, stated, fight.rules, dice)
                    tried[state] = swing.mode
        modes[each.id] = tried[state]
    return modes


def _answers(fight: Fight, target: Combatant) -> tuple[Answer, ...]:
    undefended = "undefended" in fight.book.combat.circumstances(target.sheet, fight.rules)
    return (Answer.HALF, *[Answer.UNDEFENDED] * undefended, Answer.APPLY)
