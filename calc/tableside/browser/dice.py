"""Rolls typed dice for the tray. `docs/assets/scripts/dice/roll.ts` is the other end."""

from random import Random
from typing import Any

from tableside.browser.site import Site
from tableside.core.dice import notation
from tableside.core.dice.rolling import throw
from tableside.core.errors import InputError


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    try:
        read = notation.read(request["dice"])
    except InputError as error:
        return {"refusal": error.message}
    random = Random(request["seed"])
    roll = throw(read.expression, lambda sides: random.randint(1, sides))
    dice = [
        {
            "sides": each.pool.drawn_sides,
            "face": each.pool.face_shown(face),
            "dropped": place in each.dropped,
        }
        for each in roll.pools
        for place, face in enumerate(each.faces)
    ]
    return {
        "purpose": read.comment,
        "detail": " ".join([str(read.expression) + ("." if read.cautions else ""), *read.cautions]),
        "total": str(roll.total),
        "dice": dice,
    }
