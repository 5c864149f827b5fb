"""The attack calculator."""

from typing import Annotated

from tableside.books.behin_batean.abilities import BONUS, MOST_TIERS, ability_bonus
from tableside.books.behin_batean.attacks import (
    ARTILLERY,
    ATTACK_ROLL,
    DEXTERITY,
    Attacker,
    Kind,
    attack_bonus,
    basic_ability,
    resolve_attack,
)
from tableside.books.behin_batean.calculators.checks import D20, Severity, answer_check, read_dice
from tableside.books.behin_batean.scores import Ability, Stat
from tableside.core import wording
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result


def _is_missile(values: Values) -> bool:
    return values["kind"] is Kind.MISSILE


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
    artillery: Annotated[bool, Flag("From artillery", when=_is_missile)] = False,
    damage: Annotated[int | None, Integer("Damage rolled", 0, 9999, help="If known.")] = None,
    reading: Annotated[Readings, readings_of(ARTILLERY)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    bonus, ability = attack_bonus(ability_score, tier), basic_ability(kind)
    attacker = Attacker(kind, bonus, on_fire, artillery, damage_bonus=damage or 0)
    dice = read_dice(result, roll, d10)
    outcome = resolve_attack(attacker, dict.fromkeys(Stat, defense), dice, reading)
    target = outcome.against
    name = ability.label if ability else "The power's ability at"
    own = wording.signed(ability_bonus(ability_score))
    result.step(f"{name} {ability_score} gives {own}.", ruling=BONUS)
    result.step(
        f"{own} + tier {tier} = {wording.signed(bonus)}.",
        ruling=DEXTERITY if ability is Ability.DEXTERITY else None,
    )
    cause = "This artillery shot" if artillery else f"A {kind.label.lower()} attack"
    result.step(
        f"{'Anything on fire' if on_fire else cause} goes against {target.label}.",
        rule=target.rule,
        ruling=ARTILLERY if artillery and not on_fire else None,
    )
    result.answer("Attack", "{bonus:+} vs {against}", bonus=bonus, against=target.label)
    if outcome.chance is not None:
        faces = outcome.chance * 20
        result.step(f"You hit {defense} on {faces} of the d20's faces.", ruling=ATTACK_ROLL)
        result.answer("To hit", "{chance:%}", chance=outcome.chance)
    elif roll:
        result.step("Your total has to reach their defense.", ruling=ATTACK_ROLL)
    if outcome.check:
        answer_check(result, outcome.check, defense, ("Miss", "Hit"))
    if damage is not None:
        settled = outcome.check and outcome.check.passed is not None
        result.detail("Damage" if settled else "Damage on a hit", "{damage}", damage=outcome.damage)
    if outcome.kills:
        result.step(
            "A critical hit at 100% kills a player's character.", rule="behin-batean.killed"
        )
    return result
