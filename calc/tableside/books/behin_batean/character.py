"""A character's choices, and every number that follows from them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from tableside.books.behin_batean.abilities import ability_bonus, ability_points
from tableside.books.behin_batean.attacks import attack_bonus
from tableside.books.behin_batean.classes import CharacterClass, class_bonus
from tableside.books.behin_batean.healing import surge_value
from tableside.books.behin_batean.races import RACES, SUB_RACE_BONUS, Race, Traits, sub_race_label
from tableside.books.behin_batean.scores import ABILITY_OF, Ability, Score, Skill, Stat
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling

TRAINING = Ruling(
    "behin-batean.training-bonus",
    title="Training has no listed value",
    rule="behin-batean.training",
    book_says="Training improves a skill, by an amount that is never given.",
    we_rule="It adds nothing until you enter the bonus that your GM uses.",
    kind="Gap",
)
ENDURANCE_SCORE = Ruling(
    "behin-batean.endurance-score",
    title="Time limits use your skill score",
    rule="behin-batean.endurance",
    book_says="Your “Endurance score” sets them, and it uses “score” for check totals as well.",
    we_rule="Use the number on your sheet, with no roll.",
    minor=True,
)
ACTION_POINTS = Ruling(
    "behin-batean.action-points-gained",
    title="Track only the daily limit",
    rule="behin-batean.action-points",
    book_says="You gain “a number of” Action Points per level.",
    we_rule="Unless your GM gives a number, count only the limit on spending: your level in "
    "24 hours.",
    kind="Gap",
)


@reads_enums
@dataclass(frozen=True)
class Character:
    race: Race
    character_class: CharacterClass
    class_skill: Skill
    abilities: Mapping[Ability, int]
    name: str = ""
    tier: int = 1
    level: int = 1
    sub_race: str | None = None
    favoured: Score | None = None
    """The score that takes the sub-race's bonus."""
    trained: Collection[Skill] = ()
    """Besides the class skill."""
    training_bonus: int = 0
    gear: Mapping[Skill, int] = field(default_factory=dict)
    bases: Mapping[Stat, int | None] = field(default_factory=dict)
    readings: Readings = DEFAULT_READINGS

    @property
    def traits(self) -> Traits:
        return RACES[self.race]

    @property
    def description(self) -> str:
        """Such as `Snow Drow Wizard`."""
        words = (sub_race_label(self.sub_race or ""), self.race.label, self.character_class.title())
        return " ".join(filter(None, words))

    @property
    def hit_points(self) -> int:
        return self.traits.hit_points(self.tier, self.readings)

    @property
    def surge_value(self) -> int:
        return surge_value(self.hit_points, self.readings)

    @property
    def points_left(self) -> int:
        """Negative if the abilities cost more than the level allows."""
        return ability_points(self.level) - sum(map(ability_bonus, self.abilities.values()))

    @property
    def trainings_left(self) -> int:
        return self.level - 1 - len(set(self.trained) - {self.class_skill})

    @property
    def stamina(self) -> int:
        """Turns underwater, and hours in harsh weather."""
        return max(0, self.skill(Skill.ENDURANCE), self.skill(Skill.NATURE))

    @reads_enums
    def is_trained(self, skill: Skill) -> bool:
        return skill is self.class_skill or skill in self.trained

    @reads_enums
    def racial_bonus(self, score: Score) -> int:
        return SUB_RACE_BONUS if score is self.favoured else 0

    @reads_enums
    def skill_parts(self, skill: Skill) -> dict[str, int]:
        """Each source that adds to a skill or takes from it."""
        ability = ABILITY_OF[skill]
        parts = {
            "level": self.level // 2,
            ability.label[:3]: ability_bonus(self.abilities[ability]),
            "race": self.racial_bonus(skill),
            "class": class_bonus(self.level) if skill is self.class_skill else 0,
            "training": self.training_bonus if self.is_trained(skill) else 0,
            "gear": self.gear.get(skill, 0),
        }
        return {source: amount for source, amount in parts.items() if amount}

    @reads_enums
    def skill(self, skill: Skill) -> int:
        return sum(self.skill_parts(skill).values())

    @reads_enums
    def attack(self, ability: Ability) -> int:
        return attack_bonus(self.abilities[ability], self.tier)

    @reads_enums
    def stat(self, stat: Stat) -> int | None:
        """`None` until the GM supplies a base."""
        base = self.bases.get(stat)
        return None if base is None else base + self.racial_bonus(stat)
