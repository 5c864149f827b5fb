"""Attack scores, and the defense that each kind of attack goes against."""

from enum import StrEnum
from typing import Annotated

from tableside.books.behin_batean.abilities import BONUS, MOST_TIERS, ability_bonus
from tableside.books.behin_batean.checks import D20, Severity, answer_roll, rolled_chance
from tableside.books.behin_batean.scores import Ability, Stat
from tableside.core import wording
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.result import Result

DEXTERITY = Ruling(
    "behin-batean.dexterity-attack",
    title="A Dexterity attack uses Dexterity",
    rule="behin-batean.attack-and-defense",
    book_says="It builds the Dexterity attack from the Strength bonus.",
    we_rule="Use your Dexterity bonus plus your tier.",
    kind="Erratum",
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


@calculator(
    "behin-batean.attack",
    title="Attack",
    summary="Your attack bonus, the defense it goes against and the chance to hit.",
    rule="behin-batean.attack-and-defense",
    aliases=("chance to hit", "which defense", "attack bonus"),
)
def attack(
    kind: Annotated[Kind, Choice("Attack", {kind: kind.label for kind in Kind})] = Kind.SHARP,
    ability_score: Annotated[
        int, Integer("Ability score", 0, 999, help="Strength for melee, Dexterity at range.")
    ] = 13,
    tier: Annotated[int, Integer("Tier", 1, MOST_TIERS)] = 1,
    defense: Annotated[int | None, Integer("Their defense", 0, 999, help="If known.")] = None,
    on_fire: Annotated[bool, Flag("On fire")] = False,
    roll: D20 = (),
    d10: Severity = (),
) -> Result:
    result = Result()
    bonus, ability = attack_bonus(ability_score, tier), basic_ability(kind)
    target = defense_against(kind, on_fire=on_fire)
    name = ability.label if ability else "The power's ability at"
    own = wording.signed(ability_bonus(ability_score))
    result.step(f"{name} {ability_score} gives {own}.", ruling=BONUS)
    result.step(
        f"{own} + tier {tier} = {wording.signed(bonus)}.",
        ruling=DEXTERITY if ability is Ability.DEXTERITY else None,
    )
    cause = "Anything on fire" if on_fire else f"A {kind.label.lower()} attack"
    result.step(f"{cause} goes against {target.label}.", rule=target.rule)
    result.answer("Attack", "{bonus:+} vs {against}", bonus=bonus, against=target.label)
    if defense is not None:
        chance = rolled_chance(bonus, defense)
        result.step(f"You hit {defense} on {chance * 20} of the d20's faces.", ruling=ATTACK_ROLL)
        result.answer("To hit", "{chance:%}", chance=chance)
    elif roll:
        result.step("Your total has to reach their defense.", ruling=ATTACK_ROLL)
    answer_roll(result, roll, d10, bonus, defense, words=("Miss", "Hit"))
    if result.values.get("natural") == 20 and result.values.get("severity") == 100:
        result.step(
            "A critical hit at 100% kills a player's character.", rule="behin-batean.killed"
        )
    return result
