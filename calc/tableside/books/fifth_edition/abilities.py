"""Ability scores, and the numbers that come from them."""

from collections.abc import Callable
from enum import StrEnum
from itertools import groupby

from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.tables import Cells, table
from tableside.core.wording import signed

HIGHEST_SCORE = 30
HIGHEST_CHALLENGE = 30
_PASSIVE_SHIFT = {RollMode.NORMAL: 0, RollMode.ADVANTAGE: 5, RollMode.DISADVANTAGE: -5}


class Ability(StrEnum):
    STR = "Str"
    DEX = "Dex"
    CON = "Con"
    INT = "Int"
    WIS = "Wis"
    CHA = "Cha"


SKILLS: dict[Ability, tuple[str, ...]] = {
    Ability.STR: ("Athletics",),
    Ability.DEX: ("Acrobatics", "Sleight of Hand", "Stealth"),
    Ability.INT: ("Arcana", "History", "Investigation", "Nature", "Religion"),
    Ability.WIS: ("Animal Handling", "Insight", "Medicine", "Perception", "Survival"),
    Ability.CHA: ("Deception", "Intimidation", "Performance", "Persuasion"),
}


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_bonus(level: int) -> int:
    """For a character's level or a monster's Challenge Rating."""
    return 2 + (max(1, level) - 1) // 4


@reads_enums
def passive_score(bonus: int, mode: RollMode = RollMode.NORMAL) -> int:
    return 10 + bonus + _PASSIVE_SHIFT[mode]


def save_dc(modifier: int, proficiency: int) -> int:
    """Of a spell and, in 2024, of a grapple or a shove."""
    return 8 + modifier + proficiency


@table("fifth-edition.ability-modifiers")
def modifier_table() -> Cells:
    yield "Score", "Modifier"
    for scores in _runs(HIGHEST_SCORE, ability_modifier):
        yield _span(scores), signed(ability_modifier(scores[0]))


@table("fifth-edition.proficiency-bonus")
def proficiency_table() -> Cells:
    yield "Level or CR", "Bonus"
    for levels in _runs(HIGHEST_CHALLENGE, proficiency_bonus):
        label = f"Up to {levels[-1]}" if levels[0] == 1 else _span(levels)
        yield label, signed(proficiency_bonus(levels[0]))


@table("fifth-edition.difficulty")
def difficulty_table() -> Cells:
    yield "Task", "Target"
    tasks = ("Very easy", "Easy", "Medium", "Hard", "Very hard", "Nearly impossible")
    for step, task in enumerate(tasks, 1):
        yield task, f"DC {5 * step}"


@table("fifth-edition.skills")
def skill_table() -> Cells:
    yield "Ability", "Skills"
    for ability, skills in SKILLS.items():
        yield ability, ", ".join(skills)


def _runs(highest: int, value: Callable[[int], int]) -> list[list[int]]:
    """The numbers from 1 up, grouped where they give the same value."""
    return [list(run) for _, run in groupby(range(1, highest + 1), value)]


def _span(run: list[int]) -> str:
    return f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0])
