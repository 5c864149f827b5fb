"""What a fight's end means for the character cards that its combatants came from."""

from typing import Any
from zlib import crc32

from tableside.encounter import actions
from tableside.encounter.saves import Save
from tableside.encounter.state import Fight, Phase
from tableside.storage.codec import encode


def handover(before: Save, after: Save, do: str) -> dict[str, Any] | None:
    """The sheets for the cards, if the step between these saves ended a fight or undid its end."""
    undone = do == "undo"
    fought, ended = (after, before) if undone else (before, after)
    if fought.fight.phase is Phase.SETUP or ended.fight.phase is not Phase.SETUP:
        return None
    # An imported file can also take a running fight's place.
    if ended.past[-1].label != actions.label_for(fought.fight, {"do": "finish"}):
        return None
    # One who changed sides has left with the foes, but still has a card.
    latest = {**fought.fight.by_id, **ended.fight.by_id}.values()
    sheets = {each.card: encode(each.sheet) for each in latest if each.card}
    if not sheets:
        return None
    mark = _mark(fought.fight)
    return {"book": fought.fight.book, "sheets": sheets, "mark": mark, "undone": undone}


def _mark(fight: Fight) -> str:
    """The same when the end is undone, so that Undo takes back this fight's change and no other."""
    return f"fight {crc32(ascii(encode(fight)).encode())}"
