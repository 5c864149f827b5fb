"""From what was tapped and typed to an event, with a label for Undo."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tableside.core.book import Rules
from tableside.core.errors import InputError
from tableside.encounter import events, lineup, rule_actions
from tableside.encounter.arrivals import joining, namesakes
from tableside.encounter.arrivals.read import plain_roster
from tableside.encounter.state import Book, Fight, RefusedError
from tableside.encounter.texts import Texts, number, optional_number, text
from tableside.forms.parameters import Parameter
from tableside.forms.records import form_of
from tableside.storage.codec import decode

_AS_THEY_STAND: dict[str, type[events.Event]] = {
    "remove": events.Remove,
    "reorder": events.Reorder,
    "share": events.Share,
    "relieve": events.Relieve,
    "finish": events.Finish,
    "rest": events.Rest,
}
_LABELS = {
    "book": "change of book",
    "options": "change of rules",
    "add": "adding",
    "bring": "adding",
    "remove": "removal",
    "enter-roll": "roll",
    "enter-total": "roll",
    "finish": "end of the fight",
    "afflict": "condition",
    "retime": "duration",
    "change-sides": "change of sides",
    "relieve": "end of a condition",
    "share": "change of Concurrent Turn",
    "starter": "choice of starter",
    "end": "end of turn",
    "pick": "end of turn",
    "heal": "healing",
    "magic": "healing",
    "temporary": "temporary HP",
    "raise": "raised maximum",
    "affect": "effect on many",
    "attack-again": "attack",
    "respond": "answer",
    "learn": "new action",
    "forget": "removal of an action",
    "add-lair": "lair",
    "gm-spend": "GM's spend",
}


def event_for(fight: Fight, action: Mapping[str, Any], texts: Texts, seed: int) -> events.Event:
    """`action` is what a control of the view says it does, and `texts` its fields."""
    given = {key: value for key, value in action.items() if key != "do"}
    if event := rule_actions.event_for(fight, action["do"], given, texts, seed):
        return event
    match action["do"]:
        case "book":
            return events.Configure(Book(given["book"]))
        case "options":
            return events.Configure(fight.book, _rules(fight, texts))
        case "add":
            typed = plain_roster(text(texts, "roster"))
            return namesakes.adding(fight, typed, given["side"], seed, given.get("library", ()))
        case "bring":
            return joining.bringing(fight, given, seed)
        case "edit":
            form = lineup.form(fight)
            changes = {name: _read(form[name], each) for name, each in texts.items()}
            return events.Edit(tuple(given["who"]), changes | given.get("set", {}))
        case "change-sides":
            if not texts.get("who"):
                raise RefusedError("Tick those who change sides.")
            return events.Edit(tuple(map(int, texts["who"])), {"side": given["side"]})
        case "starter":
            who = text(texts, "starter")
            return events.Edit((int(who),) if who else tuple(fight.by_id), {"starter": bool(who)})
        case "enter-roll":
            rolls = (number(each) for each in texts["roll"] if each.strip())
            return events.EnterRoll(given["who"], tuple(rolls))
        case "enter-total":
            return events.EnterRoll(given["who"], (), optional_number(text(texts, "total")))
        case "roll":
            return events.Roll(seed)
        case "start":
            if text(texts, "roster").strip():
                raise RefusedError("Add the lines you typed, or clear them, before you start.")
            return events.Start(seed)
        case "hit-points":
            amount = number(text(texts, "amount"))
            return events.HitPoints(given["who"], events.Change(given["change"]), amount)
        case "move":
            move = decode(events.Move, given)
            asked = "amount" in texts and "amount" not in given
            return replace(move, amount=number(text(texts, "amount"))) if asked else move
    return decode(_AS_THEY_STAND[action["do"]], given)


def label_for(fight: Fight, action: Mapping[str, Any]) -> str:
    what = action.get("kind") or action.get("change") or action["do"]
    label = _LABELS.get(what, what.replace("-", " "))
    who = action.get("who")
    if action["do"] == "move" and what != events.Kind.GM_SPEND:
        turn = fight.by_key.get(fight.current if what == "pick" else action.get("turn", ""))
        turn = turn or fight.acting
        who = turn.who if turn else None
    return f"{label} ({fight.by_id[who].name})" if isinstance(who, int) else label


def option_applies(parameter: Parameter, values: Mapping[str, Any]) -> bool:
    return parameter.field.when is None or parameter.field.when(values)


def _rules(fight: Fight, texts: Texts) -> Rules:
    """An option whose variant is off goes back to its default."""
    order, form = fight.book.turn_order, form_of(type(fight.rules))
    chosen = {name: _read(form[name], texts.get(name, ())) for name in fight.book.choices}
    values = vars(fight.rules) | chosen
    chosen |= {n: form[n].default for n in chosen if not option_applies(form[n], values)}
    readings = fight.rules.readings
    for ruling in (*order.rulings, *fight.book.combat.rulings):
        if name := text(texts, ruling.id):
            readings = readings.choosing(ruling, name)
    return replace(fight.rules, **chosen, readings=readings)


def _read(parameter: Parameter, texts: Sequence[str]) -> Any:
    try:
        return parameter.read(texts)
    except InputError as error:
        raise RefusedError(f"{parameter.field.label}: {error.message}") from None
