"""What a tap on the card does. Damage, dying and conditions are up to the book's `Combat`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from tableside.characters.card import Attempt, Card, Entry
from tableside.characters.prompts import trial_entry
from tableside.characters.rolling import Worked, work_out
from tableside.core.book import LONGEST_NAME, MOST_HIT_POINTS, Change, Outcome
from tableside.core.conditions import MOST_EFFECTS, Effect, lowered, without
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.harm import CIRCUMSTANCES, Harm, Hit
from tableside.core.prompts import Answer, Prompt
from tableside.forms.fields import Integer
from tableside.forms.parameters import Parameter
from tableside.forms.records import form_of
from tableside.storage.codec import decode

DICE_BOX = "dice-"
"""Starts the name of each box for real dice."""

_AMOUNT = Parameter("amount", Integer("Amount", 0, MOST_HIT_POINTS), None)
_CHANGES = {
    Change.DAMAGE: "{} damage",
    Change.BLEED: "{} Bleed Damage",
    Change.HEAL: "healing {}",
    Change.MAGIC: "healing {}",
    Change.TEMPORARY: "{} temporary HP",
}


@reads_enums
@dataclass(frozen=True)
class Tap:
    action: Mapping[str, Any]
    """The button's `data-do`."""
    texts: Mapping[str, str]
    """What the card's boxes hold, by name."""
    random: Random
    mode: RollMode = RollMode.NORMAL
    real_dice: bool = False
    """The player rolls, so the card asks for each die that has not been typed."""
    owed: tuple[Prompt, ...] = ()
    """What earlier taps asked, and the player has neither answered nor dismissed."""


@dataclass(frozen=True)
class Done:
    label: str
    """What happened, to follow the word Undo."""
    outcome: Outcome[Any] | None = None
    worked: Worked | None = None
    prompts: tuple[Prompt, ...] = ()
    """All that is still to be answered."""
    answered: Prompt | None = None


def act(card: Card[Any, Any], tap: Tap) -> Done:
    """`InputError` says what is wrong with a box."""
    done = _ACTIONS[tap.action["do"]](card, tap)
    outcome = done.outcome or Outcome(card.sheet)
    sheet, asked = outcome.sheet, _carried(tap, outcome.prompts)
    if done.outcome and len(sheet.effects) > MOST_EFFECTS:
        raise InputError("effect", f"A card holds {MOST_EFFECTS} conditions. Remove one first.")
    if done.answered in asked:
        asked.remove(done.answered)
    asked += outcome.prompts
    # The card itself shows the roll that is due at 0 hit points, for as long as it is.
    due = card.combat.at_zero(sheet, card.rules)
    kept = (each for each in asked if each != due and card.combat.still_asks(sheet, each))
    return replace(done, prompts=tuple(kept))


def _carried(tap: Tap, new: Sequence[Prompt]) -> list[Prompt]:
    """What is owed, less the offers of a moment that has passed, and what `new` asks afresh."""
    moves_on = tap.action["do"] not in ("answer", "remind")
    replaced = {(each.kind, each.about) for each in new if not each.stacks}
    return [
        each
        for each in tap.owed
        if not (each.passing and moves_on) and (each.kind, each.about) not in replaced
    ]


def _open(card: Card[Any, Any], tap: Tap) -> Done:
    return _worked_out(card, card.entries[tap.action["key"]], tap)


def _worked_out(card: Card[Any, Any], entry: Entry, tap: Tap) -> Done:
    target = None
    if entry.aimed:
        target = card.target(**{name: _read(p, tap) for name, p in form_of(card.target).items()})
    typed = {
        name.removeprefix(DICE_BOX): text
        for name, text in tap.texts.items()
        if name.startswith(DICE_BOX) and tap.action.get("goes_on")
    }
    ours = tap.action.get("roll") or not (tap.real_dice or tap.action.get("goes_on"))
    worked = work_out(entry, Attempt(tap.mode, target), typed, tap.random if ours else None)
    outcome = entry.then(worked.result) if entry.then and not worked.wanted else None
    # The roll's panel may cover the hit points, or lie far below them.
    if outcome and outcome.sheet.hp != card.sheet.hp and not outcome.working:
        now = outcome.sheet
        outcome = replace(outcome, working=(f"HP: {card.sheet.hp} → {now.hp} of {now.max_hp}.",))
    return Done(entry.name, outcome, worked)


def _read(parameter: Parameter, tap: Tap) -> Any:
    text = tap.texts.get(parameter.option)
    try:
        return parameter.read(() if text is None else [text])
    except InputError as error:
        raise InputError(error.option, f"{parameter.field.label}: {error.message}") from None


def _change(card: Card[Any, Any], tap: Tap) -> Done:
    change, amount = Change(tap.action["change"]), _read(_AMOUNT, tap)
    if amount is None or (not amount and change is not Change.TEMPORARY):
        raise InputError("amount", "Type the amount first.")
    label = _CHANGES[change].format(amount)
    if change is not Change.DAMAGE:
        return Done(label, card.combat.changed(card.sheet, change, amount, card.rules))
    harm = Harm(amount, tap.texts.get("damage-type", ""))
    flags: dict[str, Any] = {name: tap.texts.get(f"hit-{name}") == "1" for name in CIRCUMSTANCES}
    return Done(str(harm), card.combat.struck(card.sheet, Hit((harm,), **flags), card.rules))


def _afflict(card: Card[Any, Any], tap: Tap) -> Done:
    conditions = card.combat.conditions
    name = conditions.named(tap.action.get("name") or " ".join(tap.texts["effect"].split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError("effect", f"Name the effect, in at most {LONGEST_NAME} characters.")
    return Done(conditions.label(name), card.combat.afflicted(card.sheet, Effect(name), card.rules))


def _relieve(card: Card[Any, Any], tap: Tap) -> Done:
    name, one_level = tap.action["name"], tap.action.get("one_level")
    effects = (lowered if one_level else without)(card.sheet.effects, name)
    label = f"{'lowering' if one_level else 'ending'} {card.combat.conditions.label(name)}"
    return Done(label, card.combat.settled(card.combat.with_effects(card.sheet, effects)))


def _count(card: Card[Any, Any], tap: Tap) -> Done:
    counter = next(c for c in (*card.counters(), *card.tallies()) if c.field == tap.action["field"])
    shown = min(max(0, counter.shown(card.sheet) + tap.action["by"]), counter.most)
    count = counter.most - shown if counter.counts_spent else shown
    return Done(counter.label, Outcome(replace(card.sheet, **{counter.field: count})))


def _turn(card: Card[Any, Any], tap: Tap) -> Done:
    edge = tap.action["edge"]
    passing = card.combat.at_turn_start if edge == "start" else card.combat.at_turn_end
    return Done(f"{edge} of turn", passing(card.sheet, card.rules))


def _answer(card: Card[Any, Any], tap: Tap) -> Done:
    """With no `answer`, the prompt is settled by its roll."""
    prompt = decode(Prompt, tap.action["prompt"])
    combat, sheet, rules = card.combat, card.sheet, card.rules
    if not combat.still_asks(sheet, prompt):
        return Done(prompt.text, Outcome(sheet), answered=prompt)
    trial = combat.trial_for(sheet, prompt, rules)
    if trial and "answer" not in tap.action:
        done = _worked_out(card, trial_entry(card, prompt, trial), tap)
        return replace(done, answered=prompt if done.outcome else None)
    outcome = combat.answered(sheet, prompt, Answer(tap.action["answer"]), rules, random=tap.random)
    return Done(prompt.text, outcome, answered=prompt)


def _remind(card: Card[Any, Any], tap: Tap) -> Done:
    return Done("Still to answer")


_ACTIONS = {
    "open": _open,
    "change": _change,
    "afflict": _afflict,
    "relieve": _relieve,
    "count": _count,
    "turn": _turn,
    "answer": _answer,
    "remind": _remind,
}
