"""Answers the character card. `docs/assets/scripts/character/` is the other end."""

from typing import Any

from tableside.browser.site import Site
from tableside.characters.stored import sheet_of, with_state_of
from tableside.storage.codec import encode


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    book = request["character"]["book"]
    sheet = sheet_of(book, request["character"]["sheet"])
    return {"sheet": encode(with_state_of(sheet, sheet_of(book, request["fought"])))}
