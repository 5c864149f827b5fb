"""Attack scores, and the defense that each kind of attack goes against."""

from enum import StrEnum

from tableside.books.behin_batean.abilities import ability_bonus
from tableside.books.behin_batean.scores import Ability, Stat
from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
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


@table("behin-batean.defenses")
def defense_table() -> Cells:
    yield "Attack", "Goes against"
    for kind in Kind:
        yield kind.label, defense_against(kind).label
    burning = {defense_against(kind, on_fire=True).label for kind in Kind}
    yield "Anything on fire", wording.listed(sorted(burning), "or")
