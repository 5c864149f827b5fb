"""Creatures in the JSON of Open5e (both versions), 5e-database and Improved Initiative."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from tableside.creatures.draft import Draft
from tableside.creatures.lines import plain_lines
from tableside.creatures.stat_block import ABILITIES, Section, modifier_of
from tableside.storage.json_text import read_json

Record = dict[str, Any]

_LISTS = {
    Section.TRAITS: ("special_abilities", "traits"),
    Section.ACTIONS: ("actions",),
    Section.BONUS_ACTIONS: ("bonus_actions", "bonusactions"),
    Section.REACTIONS: ("reactions",),
    Section.LEGENDARY_ACTIONS: ("legendary_actions", "legendaryactions"),
    Section.MYTHIC_ACTIONS: ("mythic_actions", "mythicactions"),
    Section.LAIR_ACTIONS: ("lair_actions",),
}
_SECTION_BY_ACTION_TYPE = {section.replace("-", "_")[:-1].upper(): section for section in _LISTS}
_DEFENSES = {
    "Vulnerabilities": "damage_vulnerabilities",
    "Resistances": "damage_resistances",
    "Immunities": "damage_immunities",
    "Condition immunities": "condition_immunities",
}
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}


def is_creature(data: Record) -> bool:
    keys = {key.lower() for key in data}
    return "name" in keys and bool(keys & {"hit_points", "armor_class", "hp", "ac"})


def draft_of(data: Record) -> Draft:
    """The forms differ mostly in the names of their keys, so one reader tries each name."""
    creature = _unpacked(_record(data))
    scores = creature | _record(creature.get("ability_scores") or creature.get("abilities"))
    draft = Draft(name=_text(creature["name"]), kind=_kind(creature))
    for ability in ABILITIES:
        if (score := _whole(scores.get(ability, scores.get(ability[:3])))) is not None:
            draft.scores[ability] = score
    bonuses = dict(_bonuses(creature))
    draft.details = {
        "AC": _armor(creature),
        "Initiative": _initiative(creature, draft.scores),
        "HP": _noted(
            creature.get("hit_points", creature.get("hp")),
            creature.get("hit_points_roll") or creature.get("hit_dice"),
        ),
        "Speed": _speed(creature.get("speed")),
        "Saves": _signed(each for each in bonuses.items() if each[0] in _SAVES),
        "Skills": _signed(each for each in bonuses.items() if each[0] not in _SAVES)
        or _written(creature.get("skills")),
        "Gear": _text(creature.get("gear")),
        **{label: _defenses(creature, key) for label, key in _DEFENSES.items()},
        "Senses": _senses(creature),
        "Languages": _text(creature.get("languages")),
        "CR": _challenge(creature),
    }
    draft.features = list(_features(creature))
    return draft


_SAVES = {ability[:3].capitalize() for ability in ABILITIES}


def _unpacked(creature: Record) -> Record:
    """Open5e's data files hold each list as JSON in a text, under a key such as `speed_json`."""
    for key, text in list(creature.items()):
        if key.endswith("_json") and isinstance(text, str):
            with suppress(ValueError):
                creature.setdefault(key.removesuffix("_json"), read_json(text))
    return creature


def _written(value: Any) -> str:
    return _text(value) if isinstance(value, str) else ""


def _record(value: Any) -> Record:
    return {key.lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _records(value: Any) -> list[Record]:
    return [_record(item) for item in value] if isinstance(value, list) else []


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    if isinstance(value, dict):
        record = _record(value)
        return _text(record.get("as_string", record.get("name", record.get("value"))))
    if isinstance(value, float):
        return f"{value:g}"
    return "" if value is None or isinstance(value, bool) else " ".join(str(value).split())


def _whole(value: Any) -> int | None:
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,3}", text := _text(value)) else None


def _noted(value: Any, note: Any) -> str:
    words = _text(note or _record(value).get("notes")).strip("()")
    return f"{_text(value)} ({words})" if words else _text(value)


def _kind(creature: Record) -> str:
    size, type_ = _text(creature.get("size")), _text(creature.get("type"))
    kind = _noted(f"{size} {type_}", creature.get("subtype"))
    return ", ".join(filter(None, (kind, _text(creature.get("alignment")))))


def _armor(creature: Record) -> str:
    armor = creature.get("armor_class", creature.get("ac"))
    if listed := _records(armor):
        natural = "natural armor" if listed[0].get("type") == "natural" else ""
        return _noted(listed[0].get("value"), listed[0].get("armor") or natural)
    return _noted(armor, creature.get("armor_desc") or creature.get("armor_detail"))


def _initiative(creature: Record, scores: dict[str, int]) -> str:
    bonus = _whole(creature.get("initiative_bonus"))
    # Improved Initiative stores only what is added to the Dexterity modifier.
    if extra := _whole(creature.get("initiativemodifier")):
        bonus = extra + modifier_of(scores.get("dexterity", 10))
    return "" if bonus is None else f"{bonus:+}"


def _speed(speed: Any) -> str:
    if not isinstance(speed, dict):
        return _text(speed)
    modes = _record(speed)
    walk = _text(modes.get("walk")) or "0"
    others = {mode: _text(modes.get(mode)) for mode in ("burrow", "climb", "fly", "swim")}
    parts = [walk, *(f"{mode} {feet}" for mode, feet in others.items() if feet not in ("", "0"))]
    text = ", ".join(f"{part} ft." if part[-1].isdigit() else part for part in parts)
    return f"{text} (hover)" if modes.get("hover") else text


def _bonuses(creature: Record) -> Iterator[tuple[str, Any]]:
    """Saves under an ability's first three letters, and skills under their names."""
    saves = _record(creature.get("saving_throws"))
    for ability in ABILITIES:
        bonus = saves.get(ability, creature.get(f"{ability}_save"))
        if bonus is not None:
            yield ability[:3].capitalize(), bonus
    for skill, bonus in _record(creature.get("skill_bonuses") or creature.get("skills")).items():
        yield skill.replace("_", " ").title(), bonus
    for each in _records(creature.get("proficiencies")):
        name = _text(each.get("proficiency") or each.get("name"))
        yield name.rpartition(": ")[2].title(), each.get("value")
    for each in _records(creature.get("saves")):
        yield _text(each.get("name"))[:3].title(), each.get("modifier")
    for each in _records(creature.get("skills")):
        yield _text(each.get("name")), each.get("modifier")


def _signed(bonuses: Iterable[tuple[str, Any]]) -> str:
    numbers = ((name, _whole(bonus)) for name, bonus in bonuses)
    return ", ".join(f"{name} {number:+}" for name, number in numbers if number is not None)


def _defenses(creature: Record, key: str) -> str:
    holder = creature | _record(creature.get("resistances_and_immunities"))
    keys = (f"{key}_display", key, key.replace("_", ""))
    value = next(filter(None, map(holder.get, keys)), "")
    if not isinstance(value, list):
        return _text(value)
    # An item with commas of its own is a whole clause, which a semicolon has to set apart.
    texts = [_text(item) for item in value]
    return ("; " if any("," in text for text in texts) else ", ").join(filter(None, texts))


def _senses(creature: Record) -> str:
    if isinstance(creature.get("senses"), str | list):
        return _text(creature["senses"])
    ranges = ("blindsight", "darkvision", "tremorsense", "truesight")
    senses = {
        **{s: f"{feet} ft." for s in ranges if (feet := _text(creature.get(f"{s}_range")))},
        "passive_perception": creature.get("passive_perception"),
        **_record(creature.get("senses")),
    }
    named = ((sense.replace("_p", " P"), _text(value)) for sense, value in senses.items())
    return ", ".join(f"{sense} {value}" for sense, value in named if value)


def _challenge(creature: Record) -> str:
    keys = ("challenge_rating", "challenge_rating_text", "challenge", "cr")
    rating = next(filter(None, (_text(creature.get(key)) for key in keys)), "")
    return _FRACTIONS.get(rating, rating)


def _features(creature: Record) -> Iterator[tuple[Section, str, str]]:
    found = []
    if introduction := _prose(creature.get("legendary_desc")):
        found.append((Section.LEGENDARY_ACTIONS, -1, "", introduction))
    for listed_under, keys in _LISTS.items():
        for each in (record for key in keys for record in _records(creature.get(key))):
            section = _SECTION_BY_ACTION_TYPE.get(_text(each.get("action_type")), listed_under)
            text = _prose(each.get("desc") or each.get("content"))
            text += _spells(_record(each.get("spellcasting")), text)
            found.append((section, _whole(each.get("order_in_statblock")) or 0, _name(each), text))
    if description := _prose(creature.get("desc") or creature.get("description")):
        found.append((Section.DESCRIPTION, 0, "", description))
    found.sort(key=lambda feature: (list(Section).index(feature[0]), feature[1]))
    return ((section, name, text) for section, _, name, text in found)


def _spells(spellcasting: Record, text: str) -> str:
    """5e-database's 2024 creatures end the text at a colon, and list the spells apart."""
    by_usage: dict[str, list[str]] = {}
    for spell in _records(spellcasting.get("spells")) if text.endswith(":") else ():
        times = _whole(_record(spell.get("usage")).get("times"))
        usage = f"{times}/Day Each" if times else "At Will"
        by_usage.setdefault(usage, []).append(_noted(spell.get("name"), spell.get("notes")))
    return "".join(f"\n{usage}: {', '.join(spells)}" for usage, spells in by_usage.items())


def _prose(value: Any) -> str:
    return "\n".join(line.text for line in plain_lines(value)) if isinstance(value, str) else ""


def _name(feature: Record) -> str:
    """With its limit in brackets, as a printed stat block has it."""
    name = _noted(feature.get("name"), feature.get("limited_to_form"))
    given = feature.get("usage") or feature.get("usage_limits")
    usage = _record(given)
    kind = _text(usage.get("type")).lower().replace("_", " ")
    number = _whole(usage.get("min_value") or usage.get("times") or usage.get("param"))
    cost = _whole(feature.get("legendary_action_cost")) or 1
    if "rest" in kind:
        limit = "Recharges after a rest"
    elif "recharge" in kind and number:
        limit = "Recharge 6" if number == 6 else f"Recharge {number}–6"
    elif "day" in kind and number:
        limit = f"{number}/Day"
    else:
        limit = f"Costs {cost} Actions" if cost > 1 else "" if usage else _text(given)
    return name if limit.lower() in name.lower() else _noted(name, limit)
