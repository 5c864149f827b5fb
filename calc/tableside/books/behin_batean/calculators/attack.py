"""The attack calculator."""

from typing import Annotated

from tableside.books.behin_batean.abilities import BONUS, MOST_TIERS, ability_bonus
from tableside.books.behin_batean.attacks import (
    ATTACK_ROLL,
    DEXTERITY,
    Kind,
    attack_bonus,
    basic_ability,
    defense_against,
)
from tableside.books.behin_batean.calculators.checks import D20, Severity, answer_roll
from tableside.books.behin_batean.checks import rolled_chance
from tableside.books.behin_batean.scores import Ability
from tableside.core import wording
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.result import Result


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
