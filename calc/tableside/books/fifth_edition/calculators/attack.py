"""The chance to hit, with cover and conditions."""

from typing import Annotated

from tableside.books.fifth_edition.attacks import Attack, Cover, Strike, attack_between
from tableside.books.fifth_edition.conditions import CLOSE, Condition, Conditions, Roll
from tableside.books.fifth_edition.editions import Edition
from tableside.core.dice.odds import RollMode
from tableside.core.wording import listed, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Choices, Faces, Flag, Integer
from tableside.forms.result import Result

_CONDITIONS = tuple(each for each in Condition if each is not Condition.EXHAUSTION)
_MORE = "Conditions"
_STRIKES = {Strike.MISS: "Miss", Strike.HIT: "Hit", Strike.CRITICAL: "Critical Hit"}
_COVERS = {each: each.capitalize() for each in Cover}


@calculator(
    "fifth-edition.attack",
    title="Attack",
    summary="The chance to hit, with cover and conditions on either side.",
    rule="fifth-edition.attack-roll",
)
def attack(
    bonus: Annotated[int, Integer("Attack bonus", -20, 40)] = 5,
    ac: Annotated[int, Integer("Target's AC", 0, 50)] = 11,
    cover: Annotated[Cover, Choice("Cover", _COVERS)] = Cover.NONE,
    advantage: Annotated[bool, Flag("Advantage")] = False,
    disadvantage: Annotated[bool, Flag("Disadvantage")] = False,
    roll: Annotated[tuple[int, ...], Faces("Your d20")] = (),
    you: Annotated[tuple[Condition, ...], Choices("You are", _CONDITIONS, section=_MORE)] = (),
    exhaustion: Annotated[int, Integer("Your Exhaustion", 0, 5, section=_MORE)] = 0,
    target: Annotated[
        tuple[Condition, ...], Choices("The target is", _CONDITIONS, section=_MORE)
    ] = (),
    distance: Annotated[
        int, Integer("Distance", 0, 1000, unit="ft", step=5, section=_MORE)
    ] = CLOSE,
    edition: Annotated[Edition, Choice("Printing", Edition, section=_MORE)] = Edition.OF_2024,
) -> Result:
    result = Result()
    attacker = Conditions(frozenset(you), edition, exhaustion)
    defender = Conditions(frozenset(target), edition)
    made = attack_between(
        attacker,
        defender,
        bonus,
        ac,
        distance=distance,
        cover=cover,
        advantage=advantage,
        disadvantage=disadvantage,
    )
    chances = made.chances()
    result.answer("Hit", "{hit:%}", hit=1 - chances[Strike.MISS])
    result.detail("Critical Hit", "{critical:%}", critical=chances[Strike.CRITICAL])
    if attacker.has(Condition.INCAPACITATED):
        result.warn("You are Incapacitated, so you cannot attack.")
    _explain_conditions(result, attacker, defender, distance)
    _explain_roll(result, made)
    if outcome := result.d20("roll", roll, made.roll):
        strike = _STRIKES[made.strike(outcome)]
        result.answer("Your roll", "{total}: {strike}", total=outcome.total, strike=strike)
        result.step(f"{outcome.natural} {signed(made.roll.modifier)} = {outcome.total}.")
    return result


def _explain_conditions(
    result: Result, attacker: Conditions, defender: Conditions, distance: int
) -> None:
    reasons = (
        ("Your", attacker.advantages(Roll.ATTACK), "Advantage"),
        ("Your", attacker.disadvantages(Roll.ATTACK), "Disadvantage"),
        ("Your", attacker.causing(lambda e: e.d20_penalty), f"−{attacker.d20_penalty} to hit"),
        ("The target's", defender.giving_attackers(RollMode.ADVANTAGE, distance), "Advantage"),
        (
            "The target's",
            defender.giving_attackers(RollMode.DISADVANTAGE, distance),
            "Disadvantage",
        ),
        ("The target's", defender.making_hits_critical(distance), "a Critical Hit on any hit"),
    )
    for whose, causes, effect in reasons:
        for cause in causes:
            result.step(f"{whose} {cause.capitalize()} condition gives {effect}.", rule=cause.rule)
    provisos = {
        Condition.FRIGHTENED: "what you fear is in sight",
        Condition.GRAPPLED: "the target is not your grappler",
    }
    hindering = attacker.disadvantages(Roll.ATTACK)
    if assumed := [text for cause, text in provisos.items() if cause in hindering]:
        result.step(f"This assumes that {listed(assumed)}.")


def _explain_roll(result: Result, made: Attack) -> None:
    if made.cover is Cover.TOTAL:
        result.step("A target in total cover cannot be attacked.", rule="fifth-edition.cover")
        return
    result.detail("Total needed", "{needed}", needed=made.needed)
    if made.cover.bonus:
        result.step(
            f"AC {made.ac} + {made.cover.bonus} for cover = {made.needed}.",
            rule="fifth-edition.cover",
        )
    mode = "" if made.roll.mode is RollMode.NORMAL else f" with {made.roll.mode.capitalize()}"
    result.step(
        f"Roll d20 {signed(made.roll.modifier)}{mode} against {made.needed}. A natural 20 always "
        f"hits and a natural 1 never does: {percent(1 - made.chances()[Strike.MISS])}."
    )
