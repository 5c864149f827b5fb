"""The prompts that wait for the GM, and what an answer does."""

from dataclasses import replace
from random import Random

from tableside.core.prompts import Answer, Prompt, Trial
from tableside.encounter import acts, effects, health
from tableside.encounter.events import Remedy, Respond
from tableside.encounter.state import Asked, Combatant, Fight, RefusedError


def due(fight: Fight) -> list[Asked]:
    """Newest first, since a prompt that was passed over is the less likely to be wanted."""
    return [each for each in reversed(fight.asked) if each.round <= fight.round]


def trial_for(fight: Fight, asked: Asked) -> Trial | None:
    return fight.book.combat.trial_for(fight.by_id[asked.who].sheet, asked.prompt, fight.rules)


def can_roll(fight: Fight, asked: Asked) -> bool:
    return asked.prompt.kind == acts.RECHARGE or trial_for(fight, asked) is not None


def remedies(fight: Fight, combatant: Combatant) -> list[Prompt]:
    offered = fight.book.combat.remedies(combatant.sheet, fight.rules)
    return [each for each in offered if combatant.is_player or not each.heroes_only]


def remedy(fight: Fight, event: Remedy) -> Fight:
    combatant = fight.combatant(event.who)
    for prompt in remedies(fight, combatant):
        if prompt.kind == event.kind:
            fight = _answered(fight, combatant, prompt, Answer.APPLY, Random(0))
            return fight.recounting(f"{combatant.name}: {prompt.text}.")
    raise RefusedError(f"That does not apply to {combatant.name} now.")


def respond(fight: Fight, event: Respond) -> Fight:
    asked = next((each for each in fight.asked if each.number == event.number), None)
    if asked is None:
        raise RefusedError("That has been settled already.")
    prompt, combatant, random = asked.prompt, fight.by_id[asked.who], Random(event.seed or 0)
    fight = replace(fight, asked=tuple(each for each in fight.asked if each is not asked))
    answer = event.answer
    if event.seed is not None and answer is None:
        answer, working = _rolled(fight, asked, random)
        fight = fight.recounting("", working)
    elif answer is None:
        return fight
    elif answer not in prompt.answers:
        raise RefusedError("That is no answer to this.")
    fight = _answered(fight, combatant, prompt, answer, random)
    if fight.by_id[asked.who].is_down and Answer.FAIL in prompt.answers and not answer.passes:
        # One who is down gets no turn at which to be asked again, so it is asked each round.
        again = fight.book.combat.at_zero(fight.by_id[asked.who].sheet, fight.rules)
        fight = fight.asking(asked.who, again, wait=1) if again else fight
    if fight.told:
        return fight
    result = (
        "" if Answer.PASS not in prompt.answers else ", passed" if answer.passes else ", failed"
    )
    return fight.recounting(f"{combatant.name}: {prompt.text}{result}.")


def _rolled(fight: Fight, asked: Asked, random: Random) -> tuple[Answer, str]:
    if asked.prompt.kind == acts.RECHARGE:
        face = random.randint(1, acts.RECHARGE_DIE)
        passed = face >= min(asked.prompt.amounts, default=acts.RECHARGE_DIE)
        return Answer.PASS if passed else Answer.FAIL, f"The d6 shows {face}."
    trial = trial_for(fight, asked)
    if trial is None:
        raise RefusedError("There is nothing to roll for this.")
    rolled = trial.roll.rolled(random)
    return trial.answer(rolled), f"{'It ' if trial.settled else ''}{trial.working(rolled)}."


def _answered(
    fight: Fight, combatant: Combatant, prompt: Prompt, answer: Answer, random: Random
) -> Fight:
    if prompt.kind == acts.RECHARGE:
        return acts.regained(fight, combatant.id, prompt.about) if answer.passes else fight
    if prompt.kind == effects.NEW_SPELL:
        return effects.without_earlier_spell(fight, combatant.id, prompt)
    outcome = fight.book.combat.answered(
        combatant.sheet, prompt, answer, fight.rules, hero=combatant.is_player, random=random
    )
    fight = fight.with_outcome(combatant.id, outcome)
    if not (prompt.hit or prompt.damage):
        return fight
    taken = f"{outcome.taken} damage"
    if prompt.hit:
        taken = health.taken_by(fight, combatant, prompt.hit, outcome.taken)
    return fight.recounting(f"{combatant.name} takes {taken}.")


def tidied(fight: Fight) -> Fight:
    """Without the prompts that no longer apply, or have been passed over for a whole round."""
    standing = [each for each in fight.asked if _stands(fight, each)]
    kept = tuple(each for each in standing if each.round >= fight.round - 1)
    if len(kept) == len(fight.asked):
        return fight
    lapsed = (
        f"{fight.by_id[each.who].name}: {each.prompt.text} from round {each.round} went unanswered."
        for each in standing
        if each not in kept and each.prompt.stacks
    )
    return replace(fight, asked=kept).telling(*lapsed)


def _stands(fight: Fight, asked: Asked) -> bool:
    combatant, prompt = fight.by_id.get(asked.who), asked.prompt
    if combatant is None:
        return False
    if prompt.kind == acts.RECHARGE:
        return prompt.about in combatant.spent and not combatant.is_down
    if prompt.about and combatant.is_down and not prompt.passing:
        return False
    return fight.book.combat.still_asks(combatant.sheet, prompt)
