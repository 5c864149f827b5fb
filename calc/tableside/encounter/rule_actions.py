"""From what was tapped and typed to an event that applies a rule: damage, attacks and prompts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tableside.core.book import LONGEST_NAME
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.harm import CIRCUMSTANCES, Harm, Hit, typed_formulas
from tableside.core.prompts import Answer
from tableside.creatures.stat_block import Attack, Damage, Feature, Section
from tableside.encounter import attacking, events
from tableside.encounter.state import Fight, RefusedError
from tableside.encounter.texts import Texts, number, number_in, text
from tableside.storage.codec import decode

RAISED_MAXIMUM = "Raised maximum"

_AS_THEY_STAND: dict[str, type[events.Event]] = {
    "use": events.Use,
    "forget": events.Forget,
    "remedy": events.Remedy,
}
_SAVED = {"hit": False, "saved": True, "rolls": None}
"""What each column of the targets says about the save."""


def event_for(
    fight: Fight, do: str, given: Mapping[str, Any], texts: Texts, seed: int
) -> events.Event | None:
    """`None` for an action of another kind."""
    limited = bool(texts.get("limited"))
    match do:
        case "damage":
            flags: dict[str, Any] = {name: bool(texts.get(name)) for name in CIRCUMSTANCES}
            harm = Harm(number(text(texts, "amount")), text(texts, "type"))
            return events.Strike(given["who"], Hit((harm,), **flags), limited)
        case "raise":
            amount = number(text(texts, "amount"))
            if amount < 1:
                raise RefusedError("Enter how much the maximum rises.")
            return events.Afflict(given["who"], RAISED_MAXIMUM, raises=amount)
        case "afflict":
            name = given.get("name") or text(texts, "effect")
            lasts = _lasts(given.get("lasts") or text(texts, "lasts"))
            return events.Afflict(given["who"], name, lasts, **_terms(texts))
        case "retime":
            return events.Retime(given["who"], _lasts(text(texts, "lasts")), **_terms(texts))
        case "affect":
            return replace(_affect(given, texts), limited=limited, seed=seed)
        case "attack":
            mode = RollMode(text(texts, "mode") or RollMode.NORMAL)
            d20, kind = number_in(texts, "d20"), text(texts, "kind")
            attack = events.Attack(**given, seed=seed, mode=mode, kind=kind, limited=limited)
            return replace(attack, d20=d20, second_d20=number_in(texts, "second_d20"))
        case "attack-again":
            if repeated := attacking.again(fight, seed):
                return repeated
            raise RefusedError("That attack cannot be made again.")
        case "respond":
            answer = Answer(given["answer"]) if "answer" in given else None
            return events.Respond(given["number"], answer, seed if len(given) > 1 else None)
        case "learn":
            return events.Learn(given["who"], _feature(fight, texts))
        case "add-lair":
            count = number_in(texts, "count")
            lair = events.AddLair(text(texts, "name"), of=given.get("of", 0))
            return lair if count is None else replace(lair, count=count)
    return decode(_AS_THEY_STAND[do], dict(given)) if do in _AS_THEY_STAND else None


def _lasts(chosen: str) -> events.Lasts | int:
    return int(chosen) if chosen.isdigit() else events.Lasts(chosen or events.Lasts.UNTIL_REMOVED)


def _terms(texts: Texts) -> dict[str, Any]:
    hurts = number_in(texts, "hurts") or 0
    return {
        "save": text(texts, "ability"),
        "dc": number_in(texts, "dc"),
        "hurts": hurts,
    }


def _affect(given: Mapping[str, Any], texts: Texts) -> events.Affect:
    targets = (
        events.Target(int(who), saved)
        for name, saved in _SAVED.items()
        for who in texts.get(name, ())
    )
    return events.Affect(
        tuple(sorted(targets, key=lambda target: target.who)),
        text(texts, "amount"),
        text(texts, "type"),
        given.get("on_save"),
        ability=text(texts, "ability"),
        dc=number_in(texts, "dc"),
        condition=text(texts, "condition"),
        lasts=_lasts(text(texts, "lasts")),
        by=given.get("by", 0),
        act=given.get("act", 0),
    )


def _feature(fight: Fight, texts: Texts) -> Feature:
    name, limit = " ".join(text(texts, "name").split()), text(texts, "limit")
    if not 1 <= len(name) <= LONGEST_NAME:
        raise RefusedError(f"Name the action, in at most {LONGEST_NAME} characters.")
    bonus = number_in(texts, "bonus")
    try:
        formulas = typed_formulas(text(texts, "damage"), fight.book.combat.damage_types)
    except InputError as error:
        raise RefusedError(error.message) from None
    if bonus is None and not formulas and not limit:
        raise RefusedError("Give it a bonus to hit, damage or a limit.")
    if not -50 <= (bonus or 0) <= 99:
        raise RefusedError("Enter a bonus to hit from -50 to 99.")
    damage = tuple(Damage(str(formula), kind) for formula, kind in formulas)
    attack = Attack(bonus or 0, damage, range=1 if texts.get("ranged") else None)
    kind, _, count = limit.partition(":")
    return Feature(
        Section.ACTIONS,
        name,
        attack=attack if bonus is not None or damage else None,
        recharge=int(count) if kind == "recharge" else None,
        uses=int(count) if kind == "uses" else None,
    )
