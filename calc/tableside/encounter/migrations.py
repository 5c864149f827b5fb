"""The step from each version of a saved fight to the next, over plain data."""

import json

from tableside.storage.changes import Data

_ON_THE_SHEET = ("max_hp", "armor", "damage", "temporary_hp", "effects")
_OF_SOME_BOOKS = (
    *("intelligence", "proficiency", "level", "reduction", "resistance", "bloodless"),
    *("surprised", "ambusher", "prepared", "advantage", "disadvantage", "leader"),
)
_HIGHEST_LEVELS = {"exhausted": 7, "stressed": 7, "corroded": 7, "exhaustion": 6, "intoxicated": 2}


def to_version_2(fight: Data) -> Data:
    """Version 1 had one flat combatant for four books, and Satora's options under any book."""
    migrated = {name: value for name, value in fight.items() if name != "options"}
    migrated["combatants"] = [_with_a_sheet(each) for each in fight.get("combatants", [])]
    if migrated.setdefault("book", "satora") == "satora":
        migrated["rules"] = fight.get("options", {})
    elif fight.get("options"):
        migrated["spare"] = [{"name": "satora", "text": json.dumps(fight["options"])}]
    return migrated


def _with_a_sheet(flat: Data) -> Data:
    own = {n: value for n, value in flat.items() if n not in (*_ON_THE_SHEET, *_OF_SOME_BOOKS)}
    sheet = {name: flat[name] for name in _ON_THE_SHEET if name in flat}
    sheet["effects"] = [_within_levels(effect) for effect in flat.get("effects", [])]
    given = (name for name in _OF_SOME_BOOKS if flat.get(name) is not None)
    return {**own, "sheet": sheet, "spare": [{"name": n, "text": str(flat[n])} for n in given]}


def _within_levels(effect: Data) -> Data:
    highest = _HIGHEST_LEVELS.get(effect["name"])
    return {**effect, "level": min(effect.get("level", 0), highest)} if highest else effect
