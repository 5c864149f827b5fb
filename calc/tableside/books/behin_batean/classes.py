"""The seven classes, and the skill that each improves."""

from enum import StrEnum

from tableside.books.behin_batean.scores import Skill
from tableside.core import wording
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

ONE_SKILL = Ruling(
    "behin-batean.class-skill",
    title="The class bonus stays on one skill",
    rule="behin-batean.classes",
    book_says="Paladins, rogues and warlocks pick between two skills. It does not say whether "
    "later points can be split, or which skill a class trains.",
    we_rule="Pick once. That skill gets the whole bonus, and is the one you start trained in.",
)


class CharacterClass(StrEnum):
    CLERIC = "cleric"
    FIGHTER = "fighter"
    PALADIN = "paladin"
    RANGER = "ranger"
    ROGUE = "rogue"
    WARLOCK = "warlock"
    WIZARD = "wizard"


CLASS_SKILLS = {
    CharacterClass.CLERIC: (Skill.RELIGION,),
    CharacterClass.FIGHTER: (Skill.ATHLETICS,),
    CharacterClass.PALADIN: (Skill.ATHLETICS, Skill.RELIGION),
    CharacterClass.RANGER: (Skill.NATURE,),
    CharacterClass.ROGUE: (Skill.ATHLETICS, Skill.NATURE),
    CharacterClass.WARLOCK: (Skill.ARCANA, Skill.RELIGION),
    CharacterClass.WIZARD: (Skill.ARCANA,),
}


def class_bonus(level: int) -> int:
    return 2 + (level - 1)


@table("behin-batean.classes")
def class_table() -> Cells:
    yield "Class", "Skill"
    for name, skills in CLASS_SKILLS.items():
        yield name.capitalize(), wording.listed((skill.label for skill in skills), "or")
