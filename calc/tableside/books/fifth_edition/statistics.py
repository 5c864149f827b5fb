"""The numbers on a fifth-edition creature, which the books that build on that game share."""

from dataclasses import dataclass
from typing import Annotated

from tableside.books.fifth_edition import abilities
from tableside.books.fifth_edition.damage import DamageType
from tableside.core.book import Sheet
from tableside.forms.fields import Choice, Choices, Flag, Integer, Text
from tableside.forms.records import ArmorClass, MaxHp, Name
from tableside.forms.rows import Rows

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SKILLS = {
    skill.lower().replace(" ", "-"): ABILITIES[list(abilities.Ability).index(ability)]
    for ability, skills in abilities.SKILLS.items()
    for skill in skills
}
"""Each with the ability that it uses."""
PHYSICAL_DAMAGE = (DamageType.BLUDGEONING, DamageType.PIERCING, DamageType.SLASHING)
MOST_ATTACKS = 30
PLAIN_SCORE = 10

_SCORES, _TRAINING, _DEFENSES = "Ability scores", "Proficiencies", "Resistances"


@dataclass(frozen=True)
class Attack:
    """An attack whose numbers are already worked out, as in a stat block."""

    name: Name = ""
    bonus: Annotated[int, Integer("To hit", -20, 50)] = 0
    damage: Annotated[str, Text("Damage", limit=200, placeholder="1d8+3 slashing")] = ""
    ranged: Annotated[bool, Flag("Ranged")] = False


@dataclass(frozen=True)
class StatedBonus:
    """The whole bonus to a save or a skill, where it does not follow from the scores."""

    to: Annotated[str, Choice("Save or skill", (*ABILITIES, *SKILLS))] = ABILITIES[0]
    bonus: Annotated[int, Integer("Bonus", -20, 50)] = 0


_ATTACKS = Rows(
    "Attacks",
    Attack,
    noun="attack",
    limit=MOST_ATTACKS,
    help="With the totals from your sheet, as for a spell.",
    section="Attacks",
)


def _score(label: str) -> Integer:
    return Integer(label, 1, 50, section=_SCORES)


def _damage_types(label: str) -> Choices:
    return Choices(label, DamageType, section=_DEFENSES)


@dataclass(frozen=True, kw_only=True)
class Statistics(Sheet):
    name: Name = ""
    max_hp: MaxHp = None
    armor: ArmorClass = None
    character_level: Annotated[int | None, Integer("Level", 1, 30)] = None
    hit_die: Annotated[str | None, Choice("Hit Die", ("d4", "d6", "d8", "d10", "d12", "d20"))] = (
        None
    )
    initiative: Annotated[
        int | None, Integer("Initiative modifier", -50, 99, help="Blank: from Dexterity.")
    ] = None
    strength: Annotated[int | None, _score("Strength")] = None
    dexterity: Annotated[int | None, _score("Dexterity")] = None
    constitution: Annotated[int | None, _score("Constitution")] = None
    intelligence: Annotated[int | None, _score("Intelligence")] = None
    wisdom: Annotated[int | None, _score("Wisdom")] = None
    charisma: Annotated[int | None, _score("Charisma")] = None
    proficiency: Annotated[int, Integer("Proficiency", 0, 20, section=_TRAINING)] = 2
    saves: Annotated[tuple[str, ...], Choices("Saves", ABILITIES, section=_TRAINING)] = ()
    skills: Annotated[tuple[str, ...], Choices("Skills", sorted(SKILLS), section=_TRAINING)] = ()
    expertise: Annotated[
        tuple[str, ...], Choices("Twice the Proficiency in", sorted(SKILLS), section="Expertise")
    ] = ()
    stated: Annotated[
        tuple[StatedBonus, ...],
        Rows("Other totals", StatedBonus, noun="total", limit=24, section=_TRAINING),
    ] = ()
    resistances: Annotated[tuple[str, ...], _damage_types("Resistant to")] = ()
    immunities: Annotated[tuple[str, ...], _damage_types("Immune to")] = ()
    vulnerabilities: Annotated[tuple[str, ...], _damage_types("Vulnerable to")] = ()
    condition_immunities: tuple[str, ...] = ()
    attacks: Annotated[tuple[Attack, ...], _ATTACKS] = ()
    death_successes: int = 0
    death_failures: int = 0
    hit_dice_spent: int = 0
    inspiration: int = 0

    def score(self, ability: str) -> int:
        """One that is not given counts as 10."""
        return getattr(self, ability) or PLAIN_SCORE

    def modifier(self, ability: str) -> int:
        """0 for a score that is not given."""
        score: int | None = getattr(self, ability)
        return 0 if score is None else abilities.ability_modifier(score)

    def is_proficient(self, save_or_skill: str) -> bool:
        return save_or_skill in (*self.saves, *self.skills, *self.expertise)

    def times_proficient(self, save_or_skill: str) -> int:
        """How often the Proficiency Bonus counts: twice with Expertise."""
        return self.is_proficient(save_or_skill) + (save_or_skill in self.expertise)

    def bonus(self, save_or_skill: str) -> int:
        """Before conditions. A save is named by its ability."""
        for stated in self.stated:
            if stated.to == save_or_skill:
                return stated.bonus
        ability = SKILLS.get(save_or_skill, save_or_skill)
        return self.modifier(ability) + self.proficiency * self.times_proficient(save_or_skill)

    @property
    def initiative_modifier(self) -> int:
        return self.modifier("dexterity") if self.initiative is None else self.initiative
