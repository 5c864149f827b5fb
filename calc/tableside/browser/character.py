"""Answers the character card. `docs/assets/scripts/character/protocol.ts` is the other end."""

import json
from functools import lru_cache
from random import Random
from typing import Any

from tableside.books import BOOKS
from tableside.browser.site import Site
from tableside.characters.actions import Done, Tap, act
from tableside.characters.card import Card
from tableside.characters.editing import edit, unafflicted
from tableside.characters.stored import UnreadableError, card_of, sheet_of, with_state_of
from tableside.characters.supplying import supplied
from tableside.characters.view import panel
from tableside.characters.view.face import face
from tableside.core.book import Sheet
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.prompts import Prompt
from tableside.forms.fields import Choice
from tableside.forms.rows import Rows
from tableside.storage.codec import decode, encode
from tableside.widgets import controls
from tableside.widgets.form import fields

Request = dict[str, Any]
Reply = dict[str, Any]


def handle(request: Request, site: Site) -> Reply:
    character = request["character"]
    try:
        card = _card(character["book"], json.dumps([character["sheet"], request.get("rules", {})]))
        return _TASKS[request["do"]](card, request, site)
    except UnreadableError as error:
        return {"fault": str(error)}


# A roll changes nothing, so the next tap is often on the same card.
@lru_cache(maxsize=2)
def _card(book: str, sheet_and_rules: str) -> Card[Any, Any]:
    return card_of(book, *json.loads(sheet_and_rules))


def _with(card: Card[Any, Any], sheet: Sheet) -> Card[Any, Any]:
    return card if sheet == card.sheet else type(card)(sheet, card.rules)


def _draw(card: Card[Any, Any], request: Request, site: Site) -> Reply:
    return {"html": face(card, BOOKS[request["character"]["book"]], site.links)}


def _tap(card: Card[Any, Any], request: Request, site: Site) -> Reply:
    random, mode = Random(request["seed"]), RollMode(request["mode"])
    owed = tuple(decode(Prompt, each) for each in request.get("owed", ()))
    tap = Tap(request["action"], request["texts"], random, mode, request["realDice"], owed)
    try:
        done = act(card, tap)
    except InputError as error:
        return {"panel": panel.refusal(error.message), "refused": error.option}
    after = _with(card, done.outcome.sheet) if done.outcome else card
    reply = {"panel": panel.panel(after, tap, done, site.links), "roll": _record(card, done)}
    reply["waits"] = bool(done.worked and done.worked.wanted)
    reply["owed"] = encode(done.prompts)
    if after is card:
        return reply
    return reply | {"sheet": encode(after.sheet), "label": done.label} | _draw(after, request, site)


def _record(card: Card[Any, Any], done: Done) -> Any:
    """A finished roll, as the dice tray lists it."""
    worked = done.worked
    if not worked or not worked.shown or worked.wanted:
        return None
    total, answers = worked.result.values.get("total"), worked.result.answers
    others = (each for each in answers if each.text != str(total))
    return {
        "purpose": ": ".join(filter(None, (card.sheet.name, worked.entry.name))),
        "detail": " · ".join(f"{each.label}: {each.text}" for each in others),
        "total": "" if total is None else str(total),
        "dice": [vars(each) for each in worked.dice],
    }


def _form(card: Card[Any, Any], request: Request, site: Site) -> Reply:
    usual = unafflicted(card)
    form, values = usual.form(), usual.values()
    rows = {
        each.option: controls.rows(each.field, each.field.write(values[name]))
        for name, each in form.items()
        if isinstance(each.field, Rows)
    }
    return {"html": fields(form.values(), "pc-form"), "rows": rows} | _form_state(usual)


def _form_state(usual: Card[Any, Any]) -> Reply:
    form, values = usual.form(), usual.values()
    return {
        "texts": {p.option: "\n".join(p.field.write(values[name])) for name, p in form.items()},
        "hidden": [p.option for p in form.values() if p.field.when and not p.field.when(values)],
        "hints": {
            p.option: {choice: vars(hint) for choice, hint in p.field.hints(values).items()}
            for p in form.values()
            if isinstance(p.field, Choice) and p.field.hints
        },
        "errors": {form[name].option: fault for name, fault in usual.faults().items()},
    }


def _edit(card: Card[Any, Any], request: Request, site: Site) -> Reply:
    made = edit(card, request["texts"])
    after = _with(card, made.sheet)
    state = _form_state(unafflicted(after))
    return state | {
        "sheet": encode(after.sheet),
        "errors": state["errors"] | made.errors,
        "unread": list(made.errors),
    }


def _supply(card: Card[Any, Any], request: Request, site: Site) -> Reply:
    calculator = site.calculator(request["calculator"])
    book = BOOKS[request["character"]["book"]]
    ours = calculator.book in (book.id, book.base)
    return {"values": supplied(card, calculator, request["last"]) if ours else {}}


def _take(card: Card[Any, Any], request: Request, site: Site) -> Reply:
    """What a button on a rules page offers, such as a weapon or a whole character."""
    book = request["character"]["book"]
    try:
        taken = card.taking(request["query"])
        # Whatever is stored has to open again, within the limits of its fields.
        sheet = sheet_of(book, encode(_with(card, taken.sheet).sheet))
    except InputError as error:
        return {"fault": error.message}
    except UnreadableError:
        return {"fault": "The card has no room for that. Remove something under Edit first."}
    return {"sheet": encode(sheet), "label": taken.label, "isNew": taken.is_new}


def _take_back(card: Card[Any, Any], request: Request, site: Site) -> Reply:
    fought = sheet_of(request["character"]["book"], request["fought"])
    return {"sheet": encode(with_state_of(card.combat, card.sheet, fought))}


def _check(card: Card[Any, Any], request: Request, site: Site) -> Reply:
    """The sheet as this release writes it, with all that its book derives."""
    return {"sheet": encode(card.sheet)} | _draw(card, request, site)


_TASKS = {
    "draw": _draw,
    "check": _check,
    "tap": _tap,
    "form": _form,
    "edit": _edit,
    "supply": _supply,
    "take": _take,
    "take-back": _take_back,
}
