"""Attack scores, and the defense that each kind of attack goes against."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from tableside.books.behin_batean.abilities import ability_bonus
from tableside.books.behin_batean.checks import Check, roll_check, rolled_chance
from tableside.books.behin_batean.scores import Ability, Stat
from tableside.core import wording
from tableside.core.dice.given import NO_DICE, GivenDice
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

DEXTERITY = Ruling(
    "behin-batean.dexterity-attack",
    title="A Dexterity attack uses Dexterity",
    rule="behin-batean.attack-and-defense",
    book_says="It builds the Dexterity attack from the Strength bonus.",
    we_rule="Use your Dexterity bonus plus your tier.",
    kind="Erratum",
    minor=True,
)
ATTACK_ROLL = Ruling(
    "behin-batean.attack-roll",
    title="Roll an attack like a skill check",
    rule="behin-batean.attack-and-defense",
    book_says="It mentions rolling to hit and critical hits, but names no die.",
    we_rule="Roll d20 + your attack; equalling the defense hits. A 1 or a 20 is a critical, and "
    "there is no soft roll.",
)
ARTILLERY = Ruling(
    "behin-batean.artillery",
    title="Artillery goes against Will only when on fire",
    rule="behin-batean.attack-and-defense",
    book_says="Its examples of things on fire are “a flaming arrow or artillery”, which could "
    "mean all artillery.",
    we_rule="A burning shot goes against Will. Any other shot is a missile, against Reflex.",
    reading="only-burning",
    others=(
        Reading(
            "all-artillery",
            "All artillery goes against Will",
            "Any artillery shot goes against Will, whether or not it burns.",
        ),
    ),
)


class Kind(StrEnum):
    SHARP = "sharp"
    BLUNT = "blunt"
    MISSILE = "missile"
    PSYCHOLOGICAL = "psychological"

    @property
    def label(self) -> str:
        return f"{self} melee".capitalize() if self in ("sharp", "blunt") else self.capitalize()


_TARGETS = {
    Kind.SHARP: Stat.AC,
    Kind.BLUNT: Stat.FORTITUDE,
    Kind.MISSILE: Stat.REFLEX,
    Kind.PSYCHOLOGICAL: Stat.WILL,
}


def attack_bonus(ability_score: int, tier: int) -> int:
    return ability_bonus(ability_score) + tier


@reads_enums
def defense_against(kind: Kind, *, on_fire: bool = False) -> Stat:
    return Stat.WILL if on_fire else _TARGETS[kind]


@reads_enums
def basic_ability(kind: Kind) -> Ability | None:
    """`None` where only a power can make the attack, and so names the ability."""
    if kind is Kind.PSYCHOLOGICAL:
        return None
    return Ability.DEXTERITY if kind is Kind.MISSILE else Ability.STRENGTH


@reads_enums
@dataclass(frozen=True)
class Attacker:
    kind: Kind = Kind.SHARP
    bonus: int = 0
    """As `attack_bonus` gives it."""
    on_fire: bool = False
    artillery: bool = False
    damage_dice: tuple[int, ...] = ()
    """The sides of each."""
    damage_bonus: int = 0
    unconscious: bool = False

    def goes_against(self, readings: Readings = DEFAULT_READINGS) -> Stat:
        if self.artillery and readings.chose(ARTILLERY, "all-artillery"):
            return Stat.WILL
        return defense_against(self.kind, on_fire=self.on_fire)


@reads_enums
@dataclass(frozen=True)
class AttackOutcome:
    possible: bool
    against: Stat
    defense: int | None
    chance: Fraction | None
    check: Check | None = None
    damage: int | None = None
    """Before the d20 is rolled, this is what a hit would deal. A critical adds none."""

    @property
    def kills(self) -> bool:
        """Whether it would kill a player's character."""
        return bool(self.check and self.check.passed and self.check.severity == 100)


@reads_enums
def resolve_attack(
    attacker: Attacker,
    defenses: Mapping[Stat, int | None],
    dice: GivenDice = NO_DICE,
    readings: Readings = DEFAULT_READINGS,
) -> AttackOutcome:
    """A whole attack, on a target whose `defenses` may be unknown.

    The dice that follow the d20 are named `d10`, for a critical, and `damage`.
    """
    against = attacker.goes_against(readings)
    defense = defenses.get(against)
    if attacker.unconscious:
        return AttackOutcome(False, against, defense, Fraction(), damage=0)
    chance = None if defense is None else rolled_chance(attacker.bonus, defense)
    check = roll_check(attacker.bonus, defense, dice)
    if check and check.passed is False:
        return AttackOutcome(True, against, defense, chance, check, 0)
    total = dice.total("damage", attacker.damage_dice)
    damage = None if total is None else max(0, total + attacker.damage_bonus)
    return AttackOutcome(True, against, defense, chance, check, damage)


@table("behin-batean.defenses")
def defense_table() -> Cells:
    yield "Attack", "Goes against"
    for kind in Kind:
        yield kind.label, defense_against(kind).label
    burning = {defense_against(kind, on_fire=True).label for kind in Kind}
    yield "Anything on fire", wording.listed(sorted(burning), "or")
