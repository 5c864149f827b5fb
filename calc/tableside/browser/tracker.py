"""Answers the tracker page. `docs/assets/scripts/tracker/protocol.ts` is the other end."""

from collections import Counter
from typing import Any

from tableside.browser.site import Site
from tableside.core.wording import listed
from tableside.encounter import actions, cards, saves
from tableside.encounter.arrivals.read import PreviewError
from tableside.encounter.machine import apply
from tableside.encounter.rehearsal import rehearse
from tableside.encounter.saves import NewerError, Save, UnreadableError
from tableside.encounter.state import Phase, RefusedError
from tableside.encounter.view import choices, page
from tableside.game_table.fights import TableRules

_latest: dict[str, Save] = {}
"""The text last handed out, which nearly always comes straight back and need not be parsed."""


def handle(request: dict[str, Any], site: Site) -> dict[str, Any]:
    """The reply depends on the request alone: the page's stored text is the one true copy."""
    text = request["save"]
    table = TableRules.read(request.get("table"))
    new = Save(table.new_fight()) if table else Save()
    try:
        save = new if text is None else _latest.get(text) or saves.loads(text)
    except UnreadableError as error:
        return {"html": page.unreadable(str(error), newer=isinstance(error, NewerError))}
    reply: dict[str, Any] = {}
    action = request.get("action")
    if action == {"do": "export"}:
        reply["file"] = saves.dumps(Save(save.fight), indent=2)
    elif action:
        try:
            before = save
            save, reply["said"] = _act(before, request, site, table)
            reply["cards"] = cards.handover(before, save, action["do"])
            reply["save"] = saves.dumps(save)
        except PreviewError as error:
            return {"error": str(error), "preview": True}
        except RefusedError as error:
            return {"error": str(error)} | ({"field": error.field} if error.field else {})
    _latest.clear()
    _latest[reply.get("save", text)] = save
    if request.get("table") and not table and save.fight.phase is Phase.SETUP:
        reply["unplayable"] = choices.unplayable(save.fight)
    return reply | {
        "html": _drawn(save, request, site),
        "running": save.fight.phase is not Phase.SETUP,
        "offer": table.offer_to(save.fight) if table else None,
    }


def _drawn(save: Save, request: dict[str, Any], site: Site) -> str:
    # A selection lasts until play passes on.
    selected = request.get("selected") or {}
    return page.tracker(
        save,
        site.links,
        request.get("sheet", ""),
        request.get("kept", ()),
        wide=request.get("wide", False),
        selected=selected["who"] if selected.get("turn") == page.moment(save.fight) else None,
    )


def _act(
    save: Save, request: dict[str, Any], site: Site, table: TableRules | None
) -> tuple[Save, str]:
    """The new save, and anything to say about it."""
    action, texts, seed = request["action"], request.get("fields", {}), request["seed"]
    match action["do"]:
        case "undo":
            return save.undo(), f"Undid {save.past[-1].label}"
        case "redo":
            return save.redo(), f"Redid {save.future[-1].label}"
        case "follow-table":
            followed = table.followed_by(save.fight) if table else save.fight
            return save.then(followed, "following the table"), "Playing by the table's rules"
        case "import":
            try:
                fight = saves.loads(action["text"]).fight
                rehearse(fight, site.links)
            except UnreadableError as error:
                raise RefusedError(f"That file was not imported. {error}") from None
            return save.then(fight.untold(), "import"), "Imported. Undo takes it back."
    fight = apply(save.fight, actions.event_for(save.fight, action, texts, seed))
    if table and action["do"] == "finish":
        fight = table.after(fight)
    # On a phone the newcomers are often out of sight, and may have landed on the wrong side.
    joined = Counter(each.side for each in fight.combatants[len(save.fight.combatants) :])
    sides = [f"{count} to {side}" for side, count in joined.items()]
    said = f"Added {listed(sides)}" if sides else ""
    if action["do"] == "finish":
        ended = "Cleared" if save.fight.phase is Phase.SETUP else "The fight is over"
        said = f"{ended}. The Party stays" if fight.combatants else ended
    return save.then(fight, actions.label_for(save.fight, action)), said
