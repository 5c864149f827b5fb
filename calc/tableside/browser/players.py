"""Answers the player view. `docs/assets/scripts/players/view.ts` is the other end."""

from typing import Any

from tableside.browser.site import Site
from tableside.encounter import saves
from tableside.encounter.state import Fight, Phase
from tableside.encounter.view import players


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    try:
        fight = Fight() if request["save"] is None else saves.loads(request["save"]).fight
    except saves.UnreadableError:
        return {"html": players.unreadable(), "running": False}
    return {"html": players.screen(fight), "running": fight.phase is not Phase.SETUP}
