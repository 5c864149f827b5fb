"""What a stat block says about each field of a fifth-edition sheet."""

import re
from collections.abc import Iterator
from typing import Any

from tableside.books.fifth_edition.damage import DamageType
from tableside.books.fifth_edition.statistics import MOST_ATTACKS, SKILLS, Attack, StatedBonus
from tableside.core import typed
from tableside.creatures.stat_block import Defense, StatBlock
from tableside.forms.records import fitted


def statistics_in(block: StatBlock) -> dict[str, Any]:
    """A defense with a limit, such as "from nonmagical attacks", stays on the stat block alone."""
    return {
        "initiative": block.initiative,
        **{each.ability: each.score for each in block.scores},
        "proficiency": _proficiency(block),
        "stated": tuple(fitted(StatedBonus, to=to, bonus=bonus) for to, bonus in _stated(block)),
        "resistances": _unlimited(block.resistances),
        "immunities": _unlimited(block.immunities),
        "vulnerabilities": _unlimited(block.vulnerabilities),
        "attacks": tuple(_attacks(block))[:MOST_ATTACKS],
    }


def _proficiency(block: StatBlock) -> int:
    """As it is stated, or else by Challenge Rating: +2 up to 4, and 1 more for each 4 above."""
    challenge = block.detail("CR")
    stated = re.search(r"\+(\d{1,2})", f"{block.detail('Proficiency')} {challenge}", re.ASCII)
    rating = re.match(r"[1-9]\d?(?![\d/])", challenge, re.ASCII)
    return int(stated[1]) if stated else 2 + (int(rating[0]) - 1) // 4 if rating else 2


def _stated(block: StatBlock) -> Iterator[tuple[str, int]]:
    yield from ((each.ability, each.save) for each in block.scores if each.save != each.modifier)
    listed = typed.tidy(block.detail("Skills")).lower()
    for skill in SKILLS:
        if found := re.search(rf"{skill.replace('-', '[ _-]')}:? ?([+-] ?[0-9]{{1,2}})", listed):
            yield skill, typed.whole_number(found[1])


def _unlimited(defenses: tuple[Defense, ...]) -> tuple[DamageType, ...]:
    named = {each.type for each in defenses if not each.only}
    return tuple(each for each in DamageType if each in named)


def _attacks(block: StatBlock) -> Iterator[Attack]:
    for feature in block.attacks:
        if attack := feature.attack:
            ranged = attack.range is not None and attack.reach is None
            yield fitted(
                Attack, name=feature.name, bonus=attack.bonus, damage=attack.dealt, ranged=ranged
            )
