"""The calculators for skill checks and sporting events."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from tableside.books.behin_batean.checks import (
    BADASS,
    CRITICALS,
    SKILL_SCORE,
    TIES,
    Check,
    check_chance,
    is_soft_roll,
    passes,
    roll_check,
    rolled_chance,
    total_to_pass,
)
from tableside.core import wording
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.given import NO_DICE, GivenDice
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result


def _is_critical(values: Values) -> bool:
    return values["roll"] in ((1,), (20,))


def sum_words(natural: int, score: int) -> str:
    return f"{natural} {'−' if score < 0 else '+'} {abs(score)} = {natural + score}"


D20 = Annotated[tuple[int, ...], Faces("Your d20", limit=1)]
Severity = Annotated[tuple[int, ...], Faces("Critical d10", limit=1, when=_is_critical)]


def read_dice(result: Result, roll: Sequence[int], d10: Sequence[int]) -> GivenDice:
    """Offer a d20, and a d10 once that shows a critical. Return what they showed."""
    rolled = result.d20("roll", roll, D20Roll())
    if rolled is None:
        return NO_DICE
    is_critical = rolled.natural in CRITICALS
    return GivenDice(rolled.faces, {"d10": result.total("d10", d10, [10]) if is_critical else None})


def answer_roll(
    result: Result,
    roll: Sequence[int],
    d10: Sequence[int],
    score: int,
    dc: int | None,
    words: tuple[str, str] = ("Fail", "Pass"),
) -> int | None:
    """Offer a d20, and once it is rolled, answer with one of `words` and return the total."""
    made = roll_check(score, dc, read_dice(result, roll, d10))
    if made is None:
        return None
    answer_check(result, made, dc, words)
    return made.rolled.total


def answer_check(result: Result, made: Check, dc: int | None, words: tuple[str, str]) -> None:
    """Answer with the first of `words` for a failure, and the second for a success."""
    natural, total = made.rolled.natural, made.rolled.total
    result.record(natural=natural, total=total)
    against = "" if dc is None else f", against {dc}"
    result.step(f"{sum_words(natural, made.rolled.roll.modifier)}{against}.")
    if dc is not None:
        result.record(passed=made.passed)
    if made.is_critical:
        _critical(result, made, words[bool(made.passed)])
    elif made.passed is None:
        result.answer("Total", "{total}")
    else:
        result.answer(f"Total {total}", "{outcome}", outcome=words[made.passed])


def _critical(result: Result, made: Check, word: str) -> None:
    kind, how = ("success", "well") if made.passed else ("fail", "badly")
    result.step(
        f"A {made.rolled.natural} is a critical {kind}, whatever the total. A d10 × 10 says how "
        f"{how} it goes.",
        rule=f"behin-batean.critical-{kind}",
    )
    if made.severity is None:
        result.answer("Critical", "{outcome}", outcome=word)
    else:
        result.step(f"{made.severity // 10} × 10 = {made.severity}%.", ruling=BADASS)
        result.answer("Critical", "{outcome}, {severity}%", outcome=word, severity=made.severity)


class Use(StrEnum):
    DC = "dc"
    RUN = "run"
    JUMP = "jump"


_USES: dict[str, str] = {Use.DC: "Reach a DC", Use.RUN: "Run in combat", Use.JUMP: "Jump"}
_DISTANCES = {
    Use.RUN: ("Endurance or Athletics", "square", "squares", "behin-batean.endurance"),
    Use.JUMP: ("Acrobatics", "foot", "feet", "behin-batean.acrobatics"),
}


@calculator(
    "behin-batean.check",
    title="Skill check",
    summary="Odds, soft rolls and criticals, and how far you run or jump.",
    rule="behin-batean.using-a-skill",
    aliases=("skill odds", "jump distance", "running distance"),
)
def check(
    use: Annotated[Use, Choice("Check to", _USES)] = Use.DC,
    score: Annotated[int, Integer("Skill score", -99, 999)] = 4,
    dc: Annotated[int, Integer("DC", 0, 999, when=lambda values: values["use"] is Use.DC)] = 15,
    roll: Annotated[tuple[int, ...], Faces("Your d20", limit=1, follows=("use",))] = (),
    d10: Severity = (),
    ability_score: Annotated[
        int | None,
        Integer("Ability score", 0, 999, help="Replaces the skill score.", section="As printed"),
    ] = None,
    reading: Annotated[Readings, readings_of(TIES)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    if use is Use.DC and total_to_pass(dc, reading) != dc:
        result.step(f"To beat DC {dc} takes {dc + 1}.", ruling=TIES)
        dc = total_to_pass(dc, reading)
    if ability_score is None:
        result.step(f"Your skill score is {wording.signed(score)}.", ruling=SKILL_SCORE)
    else:
        score = ability_score
        result.step(f"As printed, you add your ability score of {score}.")
    if use is not Use.DC:
        _distance(result, use, score, roll, d10)
    elif is_soft_roll(score, dc):
        result.step(
            f"{score} reaches {dc} without the die.",
            rule="behin-batean.soft-roll",
            ruling=TIES if score == dc else None,
        )
        result.answer("Chance", "{chance:%}", chance=check_chance(score, dc))
        result.answer("Soft roll", "{outcome}", outcome="Pass", passed=True)
    else:
        answer_chance(result, score, dc, "Chance")
        if answer_roll(result, roll, d10, score, dc) == dc:
            result.step("That is just enough.", ruling=TIES)
    result.record(soft_roll=use is Use.DC and is_soft_roll(score, dc))
    return result


def answer_chance(result: Result, score: int, dc: int, label: str) -> None:
    """Answer with the odds of a check that has to be rolled."""
    lowest = next(face for face in range(1, 21) if passes(face, score, dc))
    result.step(f"To reach {dc} you need {'a 20' if lowest == 20 else f'{lowest} or more'}.")
    result.answer(label, "{chance:%}", chance=rolled_chance(score, dc))


def _distance(
    result: Result, use: Use, score: int, roll: Sequence[int], d10: Sequence[int]
) -> None:
    skill, one, many, rule = _DISTANCES[use]
    result.step(f"Your {skill} total is the distance in {many}.", rule=rule)
    total = answer_roll(result, roll, d10, score, None)
    if total is None:
        least, most = max(0, 1 + score), max(0, 20 + score)
        result.answer("Distance", f"{{least}} to {{most:{one}/{many}}}", least=least, most=most)
    else:
        result.answer("Distance", f"{{distance:{one}/{many}}}", distance=max(0, total))


@calculator(
    "behin-batean.sport",
    title="Sporting event",
    summary="The average of an Athletics check and one other.",
    rule="behin-batean.athletics",
    aliases=("horse race", "competition"),
)
def sport(
    athletics: Annotated[int, Integer("Athletics score", -99, 999)] = 4,
    other: Annotated[int, Integer("Other skill's score", -99, 999)] = 1,
    roll: Annotated[tuple[int, ...], Faces("Both d20s", help="Athletics first.")] = (),
) -> Result:
    result = Result()
    faces = result.faces("roll", roll, [20, 20])
    if faces is None:
        expected = D20Roll().naturals().mean() + Fraction(athletics + other, 2)
        result.step(f"A d20 averages 10.5, and your two scores {(athletics + other) / 2:g}.")
        result.answer("On average", "{expected}", expected=expected)
        return result
    first, second = faces[0] + athletics, faces[1] + other
    result.step(f"Athletics: {sum_words(faces[0], athletics)}.")
    result.step(f"The other skill: {sum_words(faces[1], other)}.")
    result.step(f"The average of {first} and {second} decides your place.")
    if set(faces).intersection(CRITICALS):
        result.warn("A 1 or a 20 is a critical: roll a d10 for how much it matters.")
    result.answer("Result", "{average}", average=Fraction(first + second, 2))
    return result
