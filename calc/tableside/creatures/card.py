"""A stat block drawn as a card, whose dice and bonuses roll on a tap."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from tableside.core.wording import signed
from tableside.creatures.stat_block import Feature, Score, Section, StatBlock
from tableside.html.markup import Child, Markup, el, join

_HEADLINE = ("AC", "HP", "Speed")
_SHOWN_ELSEWHERE = (*_HEADLINE, "Initiative", "Saves")
_ROLLABLE = re.compile(
    r"(?<![\w/])(?P<dice>\d{0,3}d\d{1,3}(?: ?[+−–-] ?\d{1,3}(?:d\d{1,3})?){0,3})\b"
    r"|(?P<bonus>(?<=attack roll: )[+−–-]\d{1,2}\b|[+−–-]\d{1,2}(?= to hit))",
    re.IGNORECASE,
)
_LEADING_NUMBER = re.compile(
    r"(?P<number>\d+(?:,\d{3})?)(?![\dd])(?P<unit> ?(?:ft\b\.?|feet|Paces?))?"
)
_SKILL = re.compile(r"(?P<skill>[^\W\d][\w ]{0,30}?) (?P<bonus>[+−–-]\d{1,2})\b")


def stat_block_card(
    block: StatBlock,
    distances: Callable[[str], str] = str,
    *,
    titled: bool = True,
    beside: Callable[[Feature], Child] = lambda feature: None,
) -> Markup:
    """`distances` rewrites a text in the book's units. `beside` adds controls under a feature."""
    details = (each for each in block.details if each.label not in _SHOWN_ELSEWHERE)
    return el(
        "article",
        el(
            "header",
            el("h3", block.name) if titled else None,
            el("p", block.kind) if block.kind else None,
        ),
        _headline(block, distances),
        el("div", map(_score, block.scores), class_="stat-block-scores") if block.scores else None,
        el(
            "dl",
            (_detail(each.label, distances(each.text)) for each in details),
            class_="stat-block-details",
        ),
        (
            el(
                "section",
                None if section is Section.TRAITS else el("h4", section.label),
                (_feature(block, each, distances, beside(each)) for each in features),
            )
            for section, features in groupby(block.features, lambda each: each.section)
        ),
        class_="stat-block",
    )


def _headline(block: StatBlock, distances: Callable[[str], str]) -> Markup:
    """Each number has a tile. The rest of its line, such as the Hit Dice, goes under the tiles."""
    tiles, notes = [], []
    for label in _HEADLINE:
        text = distances(block.detail(label))
        found = _LEADING_NUMBER.match(text)
        rest = text[found.end() if found else 0 :].strip(" ,;")
        rest = rest[1:-1] if re.fullmatch(r"\([^()]*\)", rest) else rest
        unit = el("small", found["unit"]) if found and found["unit"] else None
        tiles.append(_tile(label, label, (found["number"] if found else "—", unit)))
        if rest:
            purpose = f"{block.name}: {label}"
            notes.append(el("span", _rollable(rest), data_icon=label, data_purpose=purpose))
    initiative = _d20(signed(block.initiative), f"{block.name}: Initiative")
    return join(
        el("div", tiles, _tile("Init", "initiative", initiative), class_="ts-stats"),
        el("p", notes, class_="stat-block-notes") if notes else None,
    )


def _tile(label: str, icon: str, figure: Child) -> Markup:
    return el("div", el("span", label, data_icon=icon), el("b", figure), class_="ts-stat")


def _score(score: Score) -> Markup:
    ability = score.ability.capitalize()
    return el(
        "div",
        el("span", el("abbr", ability[:3], title=ability), " ", el("b", score.score)),
        el("span", el("small", "Mod "), _d20(signed(score.modifier), f"{ability} check")),
        el("span", el("small", "Save "), _d20(signed(score.save), f"{ability} save")),
    )


def _detail(label: str, text: str) -> Markup:
    shown = _skills(text) if label == "Skills" else text
    return el("div", el("dt", label), " ", el("dd", shown))


def _skills(text: str) -> Iterator[Child]:
    end = 0
    for found in _SKILL.finditer(text):
        yield text[end : found.start("bonus")], _d20(found["bonus"], found["skill"])
        end = found.end()
    yield text[end:]


def _feature(
    block: StatBlock, feature: Feature, distances: Callable[[str], str], controls: Child
) -> Markup:
    first, *others = distances(feature.text).split("\n")
    name = (el("strong", f"{feature.name}."), " ") if feature.name else None
    return el(
        "div",
        el("p", name, _rollable(first)),
        (el("p", _rollable(paragraph)) for paragraph in others if paragraph.strip()),
        controls,
        class_="stat-block-feature",
        data_purpose=f"{block.name}: {feature.name or feature.section.label}",
    )


def _rollable(text: str) -> Iterator[Child]:
    end = 0
    for found in _ROLLABLE.finditer(text):
        start, stop = found.span()
        rolled = _dice(found[0], found[0]) if found["dice"] else _d20(found[0])
        if text[start - 1 : start] == "(" and text[stop : stop + 1] == ")":
            start, stop, rolled = (
                start - 1,
                stop + 1,
                el("span", "(", rolled, ")", class_="ts-bracketed"),
            )
        yield text[end:start], rolled
        end = stop
    yield text[end:]


def _d20(bonus: str, purpose: str | None = None) -> Markup:
    return _dice(bonus, f"d20{bonus}", purpose)


def _dice(label: str, dice: str, purpose: str | None = None) -> Markup:
    return el(
        "button",
        label,
        type="button",
        class_="ts-dice",
        title="Roll",
        data_dice=dice,
        data_purpose=purpose,
    )
