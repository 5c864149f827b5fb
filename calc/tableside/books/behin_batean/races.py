"""The fourteen races: hit points, vision and the bonuses of their sub-races."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from tableside.books.behin_batean.scores import Score, Skill, Stat
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

SUB_RACE_BONUS = 2

PER_TIER = Ruling(
    "behin-batean.per-tier",
    title="Extra hit points start at tier 2",
    rule="behin-batean.races",
    book_says="Each race has hit points for tier 1, and an additional amount per tier.",
    we_rule="Hit points grow with each tier above the first. Vision bonuses count every tier.",
    reading="from-tier-two",
    others=(
        Reading(
            "every-tier",
            "Extra hit points count every tier",
            "Add the amount once for each tier, the first included. A human has 35 hit points at "
            "tier 1 and 40 at tier 2.",
        ),
    ),
)
ONE_BONUS = Ruling(
    "behin-batean.sub-race-bonus",
    title="Pick one of the two bonuses",
    rule="behin-batean.sub-races",
    book_says="Each sub-race has +2 to one score “or” another.",
    we_rule="Choose one when you make the character.",
    minor=True,
)
ENDURANCE_SKILL = Ruling(
    "behin-batean.endurance-is-a-skill",
    title="Endurance is a skill",
    rule="behin-batean.sub-races",
    book_says="Mountain Gnomes, Desert Half-Elves and Earth Halflings get an “Endurance Defense”, "
    "which does not exist.",
    we_rule="A sub-race's +2 to Endurance always goes to the skill.",
    kind="Erratum",
    minor=True,
)
JUNGLE = Ruling(
    "behin-batean.jungle-half-orcs",
    title="The jungle sub-race is half-orc",
    rule="behin-batean.jungle-half-orcs",
    book_says="It lists “Jungle Half-Elves” among the half-orcs.",
    we_rule="They are Jungle Half-Orcs. Half-elves have no jungle sub-race.",
    kind="Erratum",
    minor=True,
)
MISNAMED = Ruling(
    "behin-batean.misnamed-races",
    title="An entry's numbers belong to its own race",
    rule="behin-batean.races",
    book_says="The gnomes' hit points are credited to deep gnomes, and those of half-dwarves and "
    "hobgoblins to farthings.",
    we_rule="Gnomes, half-dwarves and hobgoblins use the numbers printed in their own entries.",
    kind="Erratum",
    minor=True,
)


class Race(StrEnum):
    DEEP_GNOME = "deep-gnome"
    DROW = "drow"
    DWARF = "dwarf"
    ELF = "elf"
    FAIRY = "fairy"
    FARTHING = "farthing"
    GNOME = "gnome"
    GOBLIN = "goblin"
    HALF_DWARF = "half-dwarf"
    HALF_ELF = "half-elf"
    HALFLING = "halfling"
    HALF_ORC = "half-orc"
    HOBGOBLIN = "hobgoblin"
    HUMAN = "human"

    @property
    def label(self) -> str:
        return self.title().replace("Deep-", "Deep ")


def growing_tiers(tier: int, readings: Readings = DEFAULT_READINGS) -> int:
    """How many times a race's extra hit points are added."""
    return tier if readings.chose(PER_TIER, "every-tier") else tier - 1


@dataclass(frozen=True)
class Traits:
    plural: str
    first_tier_hp: int
    hp_per_tier: int
    sub_races: Mapping[str, tuple[Score, Score]] = field(default_factory=dict)
    """The two scores that each may put its bonus on."""
    light: str = ""
    """When the race sees especially well."""
    vision_per_tier: int = 0

    @property
    def rule(self) -> str:
        return f"behin-batean.{self.plural.lower().replace(' ', '-')}"

    def hit_points(self, tier: int, readings: Readings = DEFAULT_READINGS) -> int:
        return self.first_tier_hp + self.hp_per_tier * growing_tiers(tier, readings)

    def vision_bonus(self, tier: int) -> int:
        """To Perception, in the race's `light`."""
        return self.vision_per_tier * tier


_DIM, _DAY = "low light", "daylight"

_DROW: dict[str, tuple[Score, Score]] = {
    "snow": (Skill.ENDURANCE, Stat.FORTITUDE),
    "west-wood": (Skill.NATURE, Stat.WILL),
    "mountain": (Skill.INTIMIDATE, Skill.DIPLOMACY),
    "plains": (Skill.NATURE, Skill.RELIGION),
    "east-wood": (Skill.ATHLETICS, Skill.DIPLOMACY),
    "peninsular": (Skill.RELIGION, Skill.ENGINEERING),
}
_DWARVES: dict[str, tuple[Score, Score]] = {
    "red": (Skill.PERCEPTION, Stat.FORTITUDE),
    "orange": (Skill.DIPLOMACY, Skill.PERCEPTION),
    "yellow": (Skill.RELIGION, Stat.WILL),
    "black": (Skill.ATHLETICS, Skill.RELIGION),
    "brown": (Skill.INTIMIDATE, Stat.WILL),
}
_ELVES: dict[str, tuple[Score, Score]] = {
    "snow": (Stat.SPEED, Stat.FORTITUDE),
    "mountain": (Skill.ENDURANCE, Skill.RELIGION),
    "hill": (Skill.DIPLOMACY, Skill.ENGINEERING),
    "wood": (Skill.ENDURANCE, Skill.RELIGION),
}
_FAIRIES: dict[str, tuple[Score, Score]] = {
    "mainland": (Skill.STEALTH, Skill.INTIMIDATE),
    "island": (Skill.STEALTH, Skill.NATURE),
}
_GNOMES: dict[str, tuple[Score, Score]] = {
    "snow": (Skill.STEALTH, Stat.FORTITUDE),
    "forest": (Skill.INTIMIDATE, Stat.FORTITUDE),
    "plains": (Skill.INTIMIDATE, Stat.WILL),
    "mountain": (Skill.ENDURANCE, Stat.FORTITUDE),
}
_GOBLINS: dict[str, tuple[Score, Score]] = {
    "island": (Skill.NATURE, Skill.ARCANA),
    "mountain": (Skill.ENGINEERING, Skill.RELIGION),
    "jungle": (Skill.INTIMIDATE, Skill.STEALTH),
}
_HALF_ELVES: dict[str, tuple[Score, Score]] = {
    "mountain": (Skill.DIPLOMACY, Stat.FORTITUDE),
    "coastal": (Skill.RELIGION, Stat.WILL),
    "twin-rivers": (Skill.RELIGION, Skill.ENGINEERING),
    "delta": (Skill.ARCANA, Skill.ENGINEERING),
    "desert": (Skill.RELIGION, Skill.ENDURANCE),
}
_HALFLINGS: dict[str, tuple[Score, Score]] = {
    "fire": (Skill.ATHLETICS, Skill.PERCEPTION),
    "fey": (Skill.NATURE, Skill.INTIMIDATE),
    "earth": (Skill.NATURE, Skill.ENDURANCE),
}
_HALF_ORCS: dict[str, tuple[Score, Score]] = {
    "island": (Skill.ARCANA, Skill.INTIMIDATE),
    "jungle": (Skill.ARCANA, Skill.STEALTH),
}
_HUMANS: dict[str, tuple[Score, Score]] = {
    "blue": (Skill.INTIMIDATE, Skill.ENDURANCE),
    "ivory": (Skill.INTIMIDATE, Skill.ARCANA),
    "red": (Skill.ARCANA, Skill.NATURE),
    "gold": (Skill.DIPLOMACY, Skill.RELIGION),
    "green": (Skill.PERCEPTION, Skill.NATURE),
}

RACES = {
    Race.DEEP_GNOME: Traits("Deep Gnomes", 20, 3, {}, _DIM, 1),
    Race.DROW: Traits("Drow", 30, 5, _DROW, _DIM, 2),
    Race.DWARF: Traits("Dwarves", 25, 4, _DWARVES),
    Race.ELF: Traits("Elves", 30, 5, _ELVES, _DAY, 2),
    Race.FAIRY: Traits("Fairies", 25, 4, _FAIRIES, _DIM, 1),
    Race.FARTHING: Traits("Farthings", 27, 4),
    Race.GNOME: Traits("Gnomes", 20, 3, _GNOMES),
    Race.GOBLIN: Traits("Goblins", 30, 5, _GOBLINS, _DIM, 2),
    Race.HALF_DWARF: Traits("Half-Dwarves", 27, 4),
    Race.HALF_ELF: Traits("Half-Elves", 30, 5, _HALF_ELVES),
    Race.HALFLING: Traits("Halflings", 25, 4, _HALFLINGS, _DAY, 2),
    Race.HALF_ORC: Traits("Half-Orcs", 30, 5, _HALF_ORCS),
    Race.HOBGOBLIN: Traits("Hobgoblins", 27, 4),
    Race.HUMAN: Traits("Humans", 30, 5, _HUMANS),
}

_MISNAMED_RACES = (Race.GNOME, Race.HALF_DWARF, Race.HOBGOBLIN)
_ENDURANCE_MISPRINTS = (Race.GNOME, Race.HALF_ELF, Race.HALFLING)


def sub_race_label(sub_race: str) -> str:
    return sub_race.replace("-", " ").title()


@reads_enums
def hit_point_ruling(race: Race, tier: int, readings: Readings = DEFAULT_READINGS) -> Ruling | None:
    if growing_tiers(tier, readings):
        return PER_TIER
    return MISNAMED if race in _MISNAMED_RACES else None


@reads_enums
def bonus_ruling(race: Race, sub_race: str, score: Score) -> Ruling | None:
    if score is Skill.ENDURANCE and race in _ENDURANCE_MISPRINTS:
        return ENDURANCE_SKILL
    return JUNGLE if (race, sub_race) == (Race.HALF_ORC, "jungle") else None


@table("behin-batean.races")
def race_table() -> Cells:
    yield "Race", "HP", "Per tier", "Vision per tier"
    for traits in RACES.values():
        first, second = traits.hit_points(1), traits.hit_points(2)
        vision = f"+{traits.vision_bonus(1)} {traits.light}" if traits.light else "—"
        yield traits.plural, first, f"+{second - first}", vision
