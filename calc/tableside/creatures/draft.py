"""The labelled texts that every form is first reduced to, and the stat block that they make."""

import re
from dataclasses import dataclass, field

from tableside.core import typed
from tableside.creatures.features import read_feature
from tableside.creatures.stat_block import (
    ABILITIES,
    CONDITIONS,
    DAMAGE_TYPES,
    PHYSICAL_DAMAGE,
    SIZES,
    Defense,
    Detail,
    Feature,
    Score,
    Section,
    StatBlock,
    UnreadableError,
    modifier_of,
)

LONGEST_NAME = 100
LONGEST_DETAIL = 1_000
LONGEST_FEATURE = 10_000
MOST_FEATURES = 200

LABELS = {
    "AC": ("ac", "armor class", "armour class"),
    "Initiative": ("initiative", "init"),
    "HP": ("hp", "hit points"),
    "Speed": ("speed",),
    "Saves": ("saving throws", "saves"),
    "Skills": ("skills",),
    "Vulnerabilities": ("damage vulnerabilities", "damage vulnerability", "vulnerabilities"),
    "Resistances": ("damage resistances", "damage resistance", "resistances"),
    "Immunities": ("damage immunities", "damage immunity", "immunities"),
    "Condition immunities": ("condition immunities", "condition immunity"),
    "Gear": ("gear",),
    "Senses": ("senses",),
    "Languages": ("languages", "language"),
    "CR": ("challenge rating", "challenge", "cr"),
    "Proficiency": ("proficiency bonus", "pb"),
}
"""Each line of the heading, in the order shown, with the ways that it is spelt."""

_USUAL_LEGENDARY_USES = 3


@dataclass
class Draft:
    name: str = ""
    kind: str = ""
    details: dict[str, str] = field(default_factory=dict)
    """By a key of `LABELS`."""
    scores: dict[str, int] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)
    """Those that stood beside the scores. Others are read from the detail called Saves."""
    features: list[tuple[Section, str, str]] = field(default_factory=list)
    """The section, name and text of each."""
    unread: list[str] = field(default_factory=list)
    above: list[str] = field(default_factory=list)
    """For the first in a text, the lines that come before it."""


def finished(draft: Draft) -> StatBlock:
    _check_limits(draft)
    words = {label: typed.tidy(draft.details.get(label, "")).lower() for label in LABELS}
    features = tuple(read_feature(*each) for each in draft.features)
    armor, hit_points = _leading_number(words["AC"]), _leading_number(words["HP"])
    speed = _walking_speed(words["Speed"])
    initiative = re.match(r"[+-]? ?\d{1,2}\b", words["Initiative"])
    found = {
        "AC": armor is not None,
        "hit points": hit_points is not None,
        "Speed": speed is not None,
        "ability scores": len(draft.scores) == len(ABILITIES),
    }
    immunities = f"{words['Immunities']}; {words['Condition immunities']}"
    return StatBlock(
        draft.name,
        kind=draft.kind,
        size=next((word for word in _words(draft.kind.lower()) if word in SIZES), ""),
        armor=armor,
        hit_points=hit_points,
        speed=speed,
        initiative=(
            typed.whole_number(initiative[0])
            if initiative
            else modifier_of(draft.scores.get("dexterity", 10))
        ),
        scores=_scores(draft, words["Saves"]),
        resistances=_defenses(words["Resistances"]),
        immunities=_defenses(words["Immunities"]),
        vulnerabilities=_defenses(words["Vulnerabilities"]),
        condition_immunities=tuple(each for each in CONDITIONS if each in _words(immunities)),
        details=tuple(Detail(label, draft.details[label]) for label in LABELS if words[label]),
        features=features,
        legendary_uses=_legendary_uses(features),
        unread=(
            *(f"Not found: {part}." for part, present in found.items() if not present),
            *(f"{each.name}: no {part} found." for each in features if (part := _missing(each))),
            *draft.unread[:MOST_FEATURES],
        ),
    )


def _check_limits(draft: Draft) -> None:
    if not draft.name:
        raise UnreadableError("A stat block has no name. Put the name on a line above it.")
    who = typed.quoted(draft.name)
    names = (draft.name, *(name for _, name, _ in draft.features))
    limits = (
        ("name", names, LONGEST_NAME),
        ("line of the heading", (draft.kind, *draft.details.values()), LONGEST_DETAIL),
        ("trait or action", (text for _, _, text in draft.features), LONGEST_FEATURE),
    )
    for part, texts, longest in limits:
        if any(len(text) > longest for text in texts):
            raise UnreadableError(f"{who}: a {part} holds at most {longest:,} characters.")
    if len(draft.features) > MOST_FEATURES:
        raise UnreadableError(f"{who} has more than {MOST_FEATURES} traits and actions.")


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text)


def _leading_number(text: str) -> int | None:
    # Hit Dice alone, as in "2d8 + 2", are no number of hit points.
    found = re.match(r"\d{1,2},\d{3}\b|\d{1,5}\b(?! ?d\d)", text, re.ASCII)
    return typed.whole_number(found[0]) if found else None


def _walking_speed(text: str) -> int | None:
    found = re.search(r"(?:^|walk(?:ing)?:? )(\d{1,4})", text, re.ASCII)
    if found:
        return int(found[1])
    # A creature that only swims or flies has a Speed, but none on foot.
    return 0 if re.search(r"\d", text) else None


def _scores(draft: Draft, saves_text: str) -> tuple[Score, ...]:
    listed = re.findall(r"\b([a-z]{3})[a-z]{0,9}[.:]? ?([+-] ?[0-9]{1,2})", saves_text)
    by_start = {start: typed.whole_number(bonus) for start, bonus in listed}
    return tuple(
        Score(
            ability, score, by_start.get(ability[:3], draft.saves.get(ability, modifier_of(score)))
        )
        for ability in ABILITIES
        if (score := draft.scores.get(ability)) is not None
    )


def _defenses(text: str) -> tuple[Defense, ...]:
    defenses = []
    for group in text.split(";"):
        types = [word for word in _words(group) if word in DAMAGE_TYPES]
        listing = rf"\b(?:{'|'.join((*DAMAGE_TYPES, *CONDITIONS))})\b(?:,? and\b|,)?"
        only = " ".join(re.sub(listing, " ", group).split()).strip(" ,.-").removeprefix("and ")
        only = "" if only in ("damage", "none", "and") else only
        # In "cold, fire, and slashing from nonmagical attacks" the limit is on the weapons alone.
        limited = [each for each in types if each in PHYSICAL_DAMAGE] or types
        defenses += [Defense(each, only if each in limited else "") for each in types]
        # In "charmed (except by its maker)" the limit is on a condition, not on damage.
        if only and not types and not set(CONDITIONS) & set(_words(group)):
            defenses.append(Defense("", only))
    return tuple(dict.fromkeys(defenses))


def _legendary_uses(features: tuple[Feature, ...]) -> int:
    legendary = [each for each in features if each.section is Section.LEGENDARY_ACTIONS]
    if not legendary:
        return 0
    stated = re.search(r"(?i)(?:can take|uses:) ([0-9]{1,2})\b", legendary[0].text)
    return int(stated[1]) if stated else _USUAL_LEGENDARY_USES


def _missing(feature: Feature) -> str:
    """The part of an attack that its words promise, and that could not be read."""
    if feature.attack:
        promised = re.search(r"(?i)\bhit: ?[0-9]", feature.text)
        return "damage" if promised and not feature.attack.damage else ""
    announced = re.match(r"(?i)(?:melee|ranged)\b[^.:]{0,30}attack", feature.text)
    return "attack bonus" if announced and feature.name else ""
