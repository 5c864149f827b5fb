"""The attack calculator: the odds of an Attack, or what a real roll achieves."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from tableside.books.satora.attacks.attack_roll import (
    DEFENSE_DIE,
    DEGREES_STACK,
    DIE_BEATS_MARGIN,
    MODES_CANCEL,
    NATURAL_CRITICALS,
    Attack,
    Degree,
    Outcome,
    damage_of,
)
from tableside.books.satora.attacks.damage_formula import read_formula
from tableside.books.satora.attacks.damage_roll import Critical, DamageRoll
from tableside.core.dice.odds import RollMode
from tableside.core.wording import number, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Text
from tableside.forms.result import Result
from tableside.html.figures.buttons import Buttons, SetInputs
from tableside.html.figures.lists import Listing


class Range(StrEnum):
    NORMAL = "normal"
    LONG = "long"
    CLOSE = "close"


_RANGES = {Range.NORMAL: "Melee or short", Range.LONG: "Long", Range.CLOSE: "Shot at 1 Pace"}
_RANGE_PENALTIES = {
    Range.LONG: ("A target beyond Short Range", "satora.ranged-weapons"),
    Range.CLOSE: ("Shooting an alert enemy within 1 Pace", "satora.attacking-at-close-range"),
}
_METHODS = {Critical.DOUBLE: "Double dice", Critical.PLUS_MAXIMUM: "Roll + maximum"}
_EXTRA_DICE = {f"d{sides}": f"d{sides}" for sides in (4, 6, 8, 10, 12)}
_EFFECTS, _VARIANTS = "Other effects", "Variant rules"
_DEGREES = "satora.degrees-of-success"


@calculator(
    "satora.attack",
    title="Attack",
    summary="The odds to hit and crit and the average damage, or the result of a real roll.",
    rule="satora.attack-rolls",
    aliases=("chance to hit", "hit chance", "dpr", "roll an attack"),
)
def attack(
    bonus: Annotated[int, Integer("Attack bonus", -20, 50)] = 5,
    ac: Annotated[int, Integer("Target's AC", 0, 60)] = 15,
    mode: Annotated[RollMode, Choice("Roll with", RollMode)] = RollMode.NORMAL,
    range_: Annotated[Range, Choice("Range", _RANGES)] = Range.NORMAL,
    damage: Annotated[str, Text("Damage", placeholder="1d8+3")] = "1d8+3",
    rolled: Annotated[tuple[int, ...], Faces("Attack dice showed")] = (),
    defense_rolled: Annotated[
        tuple[int, ...], Faces("Defense d20 showed", when=lambda v: v["defense_roll"])
    ] = (),
    damage_rolled: Annotated[
        tuple[int, ...], Faces("Damage dice showed", when=lambda v: bool(v["rolled"]))
    ] = (),
    add_die: Annotated[str | None, Choice("Add to attack", _EXTRA_DICE, section=_EFFECTS)] = None,
    subtract_die: Annotated[
        str | None, Choice("Subtract from attack", _EXTRA_DICE, section=_EFFECTS)
    ] = None,
    damage_mode: Annotated[
        RollMode, Choice("Roll damage with", RollMode, section=_EFFECTS)
    ] = RollMode.NORMAL,
    auto_critical: Annotated[bool, Flag("Any hit is critical", section=_EFFECTS)] = False,
    defense_roll: Annotated[bool, Flag("Defense Roll", section=_VARIANTS)] = False,
    degrees: Annotated[bool, Flag("Degrees of Success", section=_VARIANTS)] = False,
    critical: Annotated[
        Critical, Choice("Critical damage", _METHODS, section=_VARIANTS)
    ] = Critical.DOUBLE,
) -> Result:
    result = Result()
    formula = read_formula(damage)
    added, subtracted = (int(die[1:]) if die else 0 for die in (add_die, subtract_die))
    mode = _mode_at_range(result, mode, range_)
    swing = Attack(bonus, ac, mode, added, subtracted, defense_roll, degrees, auto_critical)
    odds = swing.odds()
    rolls = {outcome: damage_of(outcome, formula, damage_mode, critical) for outcome in odds}
    means = {outcome: Fraction(roll.die().mean()) for outcome, roll in rolls.items() if roll}
    hit = sum(odds[outcome] for outcome in means)
    crit = sum(chance for outcome, chance in odds.items() if outcome.degree.is_critical)
    mean = sum(odds[outcome] * dealt for outcome, dealt in means.items())

    _explain_setup(result, swing)
    outcome = _resolve(result, swing, rolled, defense_rolled)
    if outcome is None:
        _explain_odds(result, swing, odds, rolls, means)
    else:
        _show_damage(result, rolls[outcome], damage_rolled)
        cleared = dict.fromkeys(("rolled", "defense_rolled", "damage_rolled"), ())
        result.show(Buttons([SetInputs("Next attack", cleared)]))
    show = result.detail if outcome else result.answer
    show("Hit", "{hit:%}", hit=hit)
    show("Critical", "{critical:%}", critical=crit)
    show("Avg. damage", "{mean}", mean=mean)
    rows = [(o.label, percent(odds[o]), number(means[o]) if o in means else "—") for o in odds]
    result.show(Listing("Every outcome", ("Outcome", "Chance", "Damage"), rows))
    return result


def _mode_at_range(result: Result, mode: RollMode, range_: Range) -> RollMode:
    if range_ is Range.NORMAL:
        return mode
    cause, rule = _RANGE_PENALTIES[range_]
    if mode is RollMode.ADVANTAGE:
        text = f"{cause} gives Disadvantage, which cancels your Advantage."
        result.step(text, rule=rule, ruling=MODES_CANCEL)
        return RollMode.NORMAL
    result.step(f"{cause} gives Disadvantage.", rule=rule)
    return RollMode.DISADVANTAGE


def _explain_setup(result: Result, swing: Attack) -> None:
    roll = {
        RollMode.NORMAL: "d20",
        RollMode.ADVANTAGE: "the higher of two d20s",
        RollMode.DISADVANTAGE: "the lower of two d20s",
    }[swing.mode]
    roll += f" {signed(swing.bonus)}"
    roll += f" +d{swing.added_die}" if swing.added_die else ""
    roll += f" -d{swing.subtracted_die}" if swing.subtracted_die else ""
    if swing.defense_roll:
        result.step(
            f"Roll {roll}. It must exceed the Defense Roll of d20 "
            f"{signed(swing.defense_modifier)} (AC {swing.ac} − 10).",
            rule="satora.defense-roll",
            ruling=DEFENSE_DIE,
        )
    else:
        result.step(f"Roll {roll}. It must reach AC {swing.ac}.")


def _explain_odds(
    result: Result,
    swing: Attack,
    odds: Mapping[Outcome, Fraction],
    rolls: Mapping[Outcome, DamageRoll | None],
    means: Mapping[Outcome, Fraction],
) -> None:
    rule = "satora.critical-failures-and-successes"
    if swing.defense_roll or swing.added_die or swing.subtracted_die:
        result.step("A natural 20 always hits and a natural 1 always misses.", rule=rule)
    elif (needed := swing.ac - swing.bonus) > 20:
        result.step("Only a natural 20 hits.", rule=rule, ruling=NATURAL_CRITICALS)
    elif needed < 2:
        result.step("Only a natural 1 misses.", rule=rule, ruling=NATURAL_CRITICALS)
    else:
        result.step(f"That takes {needed} or more on the die.")
    if swing.degrees:
        stacked = any(o.damage_advantage and o.degree.is_critical for o in odds)
        tie = "A tie misses" if swing.defense_roll else "Matching the AC halves damage"
        result.step(
            f"{tie}; 5 over gives damage Advantage; 10 over is critical.",
            rule=_DEGREES,
            ruling=DEGREES_STACK if stacked else None,
        )
    # Outcomes share much of their working, so each line is given once.
    working = Result()
    for roll in reversed([roll for roll in rolls.values() if roll]):
        roll.explain(working)
    for step in dict.fromkeys(working.steps):
        result.step(step.text, ruling=step.ruling)
    result.rules += [rule for rule in working.rules if rule not in result.rules]
    terms = " + ".join(f"{percent(odds[o])} × {number(dealt)}" for o, dealt in means.items())
    mean = sum(odds[outcome] * dealt for outcome, dealt in means.items())
    result.step(f"Average per Attack, counting misses: {terms} = {number(mean)}.")


def _resolve(
    result: Result, swing: Attack, rolled: Sequence[int], defense_rolled: Sequence[int]
) -> Outcome | None:
    """The outcome of real dice, once all of them are in."""
    extras = {1: swing.added_die, -1: swing.subtracted_die}
    extras = {sign: sides for sign, sides in extras.items() if sides}
    faces = result.faces("rolled", rolled, (*swing.mode.dice, *extras.values()))
    defense = result.faces("defense_rolled", defense_rolled, (20,)) if swing.defense_roll else None
    if faces is None:
        return None
    d20s = len(swing.mode.dice)
    natural = swing.mode.kept(faces[:d20s])
    changes = [swing.bonus, *(s * face for s, face in zip(extras, faces[d20s:], strict=True))]
    total = natural + sum(changes)
    result.step(f"{natural} on the d20 {' '.join(map(signed, changes))} = {total}.")
    target = swing.ac
    if swing.defense_roll:
        if defense is None:
            result.warn(f"The attack totals {total}. Now roll the defender's d20.")
            return None
        target = defense[0] + swing.defense_modifier
        result.step(f"Defense: {defense[0]} {signed(swing.defense_modifier)} = {target}.")
    outcome = swing.outcome(natural, total - target)
    _explain_outcome(result, swing, outcome, natural, total - target)
    result.answer(f"Total {total}", "{outcome}", outcome=outcome.degree.capitalize())
    result.record(total=total, hits=outcome.degree.hits, provokes=outcome.provokes)
    return outcome


def _explain_outcome(
    result: Result, swing: Attack, outcome: Outcome, natural: int, margin: int
) -> None:
    gap = f"{abs(margin)} {'over' if margin > 0 else 'short'}" if margin else "A tie"
    verdict = outcome.label[0].lower() + outcome.label[1:]
    if natural in (1, 20):
        overruled = swing.degrees and (margin <= 0 if natural == 20 else margin >= 0)
        result.step(
            f"{gap}, with a natural {natural}: {verdict}.",
            rule="satora.critical-failures-and-successes",
            ruling=DIE_BEATS_MARGIN if overruled else None,
        )
    else:
        result.step(
            f"{gap}: {verdict}.",
            rule=_DEGREES if swing.degrees else "",
            ruling=DEGREES_STACK if swing.degrees and abs(margin) >= 10 else None,
        )
    if outcome.provokes:
        result.warn("The target may make an Opportunity Attack against you.")
    if outcome.degree is Degree.CRITICAL_FUMBLE:
        result.warn("You are Staggered until your next Turn starts.")


def _show_damage(result: Result, roll: DamageRoll | None, shown: Sequence[int]) -> None:
    if roll is None:
        result.answer("Damage", "{dealt}", dealt=0)
        return
    roll.explain(result)
    dealt = roll.resolve(result, "damage_rolled", shown)
    if dealt is None:
        result.answer("Now roll", "{formula}", formula=str(roll.formula))
    else:
        result.answer("Damage", "{dealt}", dealt=dealt)
