"""From what was tapped and typed to an event, with a label for Undo."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tableside.books.satora.initiative.options import Options
from tableside.core import typed
from tableside.core.errors import InputError
from tableside.encounter import events, roster
from tableside.encounter.state import Book, Fight, RefusedError
from tableside.forms.parameters import Parameter, parameters_of
from tableside.storage.codec import decode

Texts = Mapping[str, Sequence[str]]
OPTIONS = parameters_of(Options)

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
    "remove": "removal",
    "enter-roll": "roll",
    "finish": "end of the fight",
    "afflict": "condition",
    "relieve": "end of a condition",
    "share": "change of Concurrent Turn",
    "starter": "choice of starter",
    "end": "end of turn",
    "pick": "end of turn",
    "heal": "healing",
    "magic": "healing",
    "temporary": "temporary HP",
    "gm-spend": "GM's spend",
}


def event_for(fight: Fight, action: Mapping[str, Any], texts: Texts, seed: int) -> events.Event:
    """`action` is what a control of the view says it does, and `texts` its fields."""
    given = {key: value for key, value in action.items() if key != "do"}
    match action["do"]:
        case "book":
            return events.Configure(Book(given["book"]), fight.options)
        case "options":
            return events.Configure(fight.book, _options(texts))
        case "add":
            return events.Add(roster.parse(_text(texts, "roster"), given["side"]), seed)
        case "edit":
            changes = {name: _read(roster.PROFILE[name], each) for name, each in texts.items()}
            return events.Edit(tuple(given["who"]), changes | given.get("set", {}))
        case "starter":
            who = _text(texts, "starter")
            return events.Edit((int(who),) if who else tuple(fight.by_id), {"starter": bool(who)})
        case "enter-roll":
            rolls = (_number(text) for text in texts["roll"] if text.strip())
            return events.EnterRoll(given["who"], tuple(rolls))
        case "roll":
            return events.Roll(seed)
        case "start":
            if _text(texts, "roster").strip():
                raise RefusedError("Add the lines you typed, or clear them, before you start.")
            return events.Start(seed)
        case "hit-points":
            amount = _number(_text(texts, "amount"))
            return events.HitPoints(given["who"], events.Change(given["change"]), amount)
        case "afflict":
            lasts = _text(texts, "lasts")
            return events.Afflict(
                given["who"],
                given.get("name") or _text(texts, "effect"),
                int(lasts) if lasts.isdigit() else events.Lasts(lasts),
            )
        case "move":
            move = decode(events.Move, given)
            asked = "amount" in texts and "amount" not in given
            return replace(move, amount=_number(_text(texts, "amount"))) if asked else move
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


def _options(texts: Texts) -> Options:
    """An option whose variant is off goes back to its default."""
    values = {each.name: _read(each, texts.get(each.name, ())) for each in OPTIONS}
    return Options(**{e.name: values[e.name] for e in OPTIONS if option_applies(e, values)})


def _read(parameter: Parameter, texts: Sequence[str]) -> Any:
    try:
        return parameter.read(texts)
    except InputError as error:
        raise RefusedError(f"{parameter.field.label}: {error.message}") from None


def _text(texts: Texts, name: str) -> str:
    return "".join(texts.get(name, ()))


def _number(text: str) -> int:
    if not text.strip():
        raise RefusedError("Enter a number first.")
    try:
        return typed.whole_number(text)
    except ValueError as error:
        raise RefusedError(str(error)) from None
