"""The names of a character's scores, and the ability behind each skill."""

from enum import StrEnum

from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

NO_BASES = Ruling(
    "behin-batean.no-base-scores",
    title="Defenses, Speed and Initiative come from your GM",
    rule="behin-batean.defenses",
    book_says="It gives bonuses to these six scores, but no starting value or formula.",
    we_rule="Type in the numbers that your GM uses. The sheet leaves them blank otherwise.",
    kind="Gap",
)


class Score(StrEnum):
    """Anything that can take a bonus. Each has a rule of the same name."""

    @property
    def label(self) -> str:
        return self.upper() if self == "ac" else self.replace("-", " ").title()

    @property
    def rule(self) -> str:
        return f"behin-batean.{self}"


class Ability(Score):
    CHARISMA = "charisma"
    CONSTITUTION = "constitution"
    DEXTERITY = "dexterity"
    INTELLIGENCE = "intelligence"
    STRENGTH = "strength"
    WISDOM = "wisdom"


class Skill(Score):
    ACROBATICS = "acrobatics"
    ARCANA = "arcana"
    ATHLETICS = "athletics"
    BLUFF = "bluff"
    DIPLOMACY = "diplomacy"
    ENDURANCE = "endurance"
    ENGINEERING = "engineering"
    HEAL = "heal"
    HISTORY = "history"
    INSIGHT = "insight"
    INTIMIDATE = "intimidate"
    NATURE = "nature"
    PERCEPTION = "perception"
    RELIGION = "religion"
    STEALTH = "stealth"
    STREETWISE = "streetwise"
    THIEVERY = "thievery"


class Stat(Score):
    """The combat scores that the book gives no base for."""

    AC = "ac"
    FORTITUDE = "fortitude"
    REFLEX = "reflex"
    WILL = "will"
    SPEED = "speed"
    INITIATIVE = "initiative"


SKILLS_OF = {
    Ability.CHARISMA: (Skill.BLUFF, Skill.DIPLOMACY, Skill.INTIMIDATE, Skill.STREETWISE),
    Ability.CONSTITUTION: (Skill.ENDURANCE,),
    Ability.DEXTERITY: (Skill.ACROBATICS, Skill.STEALTH, Skill.THIEVERY),
    Ability.INTELLIGENCE: (Skill.ARCANA, Skill.ENGINEERING, Skill.HISTORY, Skill.RELIGION),
    Ability.STRENGTH: (Skill.ATHLETICS,),
    Ability.WISDOM: (Skill.HEAL, Skill.INSIGHT, Skill.NATURE, Skill.PERCEPTION),
}
ABILITY_OF = {skill: ability for ability, skills in SKILLS_OF.items() for skill in skills}


@table("behin-batean.skills")
def skill_table() -> Cells:
    yield "Ability", "Skills"
    for ability, skills in SKILLS_OF.items():
        yield ability.label, ", ".join(skill.label for skill in skills)
