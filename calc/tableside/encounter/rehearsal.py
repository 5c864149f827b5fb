"""Proving that a fight from outside can be played, before it replaces the one in hand."""

from contextlib import suppress

from tableside.encounter import events, moves
from tableside.encounter.machine import apply
from tableside.encounter.saves import Save, UnreadableError
from tableside.encounter.state import Fight, Phase, RefusedError
from tableside.encounter.view import page
from tableside.encounter.view.sheets import sheet
from tableside.html.links import Links
from tableside.storage.formats import MALFORMED


def rehearse(fight: Fight, links: Links) -> None:
    """Draws it, and takes one step of each kind that is open. `UnreadableError` if that fails."""
    try:
        page.tracker(Save(fight), links)
        for who in fight.by_id:
            sheet(fight, f"hp:{who}.0", links, ())
        steps: list[events.Event] = [*{move.kind: move for move in moves.legal(fight)}.values()]
        if fight.phase is not Phase.PLAYING:
            steps.append(events.Start())
        for step in (*steps, events.Finish()):
            with suppress(RefusedError):
                page.tracker(Save(apply(fight, step)), links)
    except (*MALFORMED, ArithmeticError, StopIteration, NotImplementedError):
        raise UnreadableError("Its fight is damaged, and cannot be played.") from None
