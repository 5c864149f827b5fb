"""Answers the preview and the library. `docs/assets/scripts/library/python.ts` is the other end."""

import re
from collections.abc import Iterable
from typing import Any

from tableside.browser.site import Site
from tableside.creatures.card import stat_block_card
from tableside.encounter import saves
from tableside.encounter.arrivals import joining, wording
from tableside.encounter.arrivals.arrival import Arrival
from tableside.encounter.arrivals.read import read_arrivals
from tableside.encounter.roster import UnclearError
from tableside.encounter.state import Book, Fight, RefusedError
from tableside.storage.codec import encode


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    try:
        return _answer(request)
    except RefusedError as error:
        return {"refusal": str(error), "unclear": isinstance(error, UnclearError)}


def _answer(request: dict[str, Any]) -> dict[str, Any]:
    match request["do"]:
        case "read":
            read = read_arrivals(request["text"], request.get("initiative"))
            return _described(read.found) | {"leftOut": read.left_out}
        case "open":
            return _described(map(joining.opened, request["arrivals"]))
        case "check":
            return {"count": len([joining.opened(each) for each in request["arrivals"]])}
        case "from-card":
            return _described([joining.from_card(request["card"])])
        case "from-fight":
            fight = saves.loads(request["save"]).fight
            return _described(joining.from_fight(fight, party=request["party"]))
        case "rewrite":
            before = request.get("arrival") and joining.opened(request["arrival"])
            return _described([wording.rewritten(before, request["text"])])
    arrival = joining.opened(request["arrival"])
    distances = Book(request.get("book", Fight.book)).combat.distances
    card = stat_block_card(arrival.block, distances, titled=False) if arrival.block else ""
    return {"html": card, "text": wording.as_text(arrival)}


def _described(arrivals: Iterable[Arrival]) -> dict[str, Any]:
    described = [
        {
            "arrival": encode(each),
            "about": _unbroken(" · ".join((*wording.kind(each), *wording.numbers(each)))),
            "attacks": wording.attacks(each),
            "unread": each.block.unread if each.block else (),
        }
        for each in arrivals
    ]
    return {"found": described}


def _unbroken(text: str) -> str:
    """A line never ends between a label and its number."""
    return re.sub(r" (?=[+-]?\d|·)", "\xa0", text)
