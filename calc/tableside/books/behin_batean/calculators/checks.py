"""The calculators for skill checks and sporting events."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from tableside.books.behin_batean.checks import (
    BADASS,
    SKILL_SCORE,
    TIES,
    check_chance,
    is_soft_roll,
    passes,
    rolled_chance,
)
from tableside.core import wording
from tableside.core.dice.odds import d20
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Integer, Values
from tableside.forms.result import Result


def _is_critical(values: Values) -> bool:
    return values["roll"] in ((1,), (20,))


def sum_words(natural: int, score: int) -> str:
    return f"{natural} {'−' if score < 0 else '+'} {abs(score)} = {natural + score}"


D20 = Annotated[tuple[int, ...], Faces("Your d20", limit=1)]
Severity = Annotated[tuple[int, ...], Faces("Critical d10", limit=1, when=_is_critical)]


def answer_roll(
    result: Result,
    roll: Sequence[int],
    d10: Sequence[int],
    score: int,
    dc: int | None,
    words: tuple[str, str] = ("Fail", "Pass"),
) -> int | None:
    """Offer a d20, and once it is rolled, answer with one of `words` and return the total."""
    natural = result.total("roll", roll, [20])
    if natural is None:
        return None
    total = natural + score
    result.record(natural=natural, total=total)
    against = "" if dc is None else f", against {dc}"
    result.step(f"{sum_words(natural, score)}{against}.")
    if dc is not None:
        result.record(passed=passes(natural, score, dc))
    if natural in (1, 20):
        _critical(result, d10, words[natural == 20], good=natural == 20)
    elif dc is None:
        result.answer("Total", "{total}")
    else:
        result.answer(f"Total {total}", "{outcome}", outcome=words[passes(natural, score, dc)])
    return total


def _critical(result: Result, d10: Sequence[int], word: str, *, good: bool) -> None:
    result.step(
        f"A {20 if good else 1} is a critical {'success' if good else 'fail'}, whatever the "
        f"total. A d10 × 10 says how {'well' if good else 'badly'} it goes.",
        rule=f"behin-batean.critical-{'success' if good else 'fail'}",
    )
    face = result.total("d10", d10, [10])
    if face is None:
        result.answer("Critical", "{outcome}", outcome=word)
    else:
        result.step(f"{face} × 10 = {face * 10}%.", ruling=BADASS)
        result.answer("Critical", "{outcome}, {severity}%", outcome=word, severity=face * 10)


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
    roll: D20 = (),
    d10: Severity = (),
    ability_score: Annotated[
        int | None,
        Integer("Ability score", 0, 999, help="Replaces the skill score.", section="As printed"),
    ] = None,
) -> Result:
    result = Result()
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
        answer_roll(result, roll, d10, score, dc)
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
        expected = d20().mean() + Fraction(athletics + other, 2)
        result.step(f"A d20 averages 10.5, and your two scores {(athletics + other) / 2:g}.")
        result.answer("On average", "{expected}", expected=expected)
        return result
    first, second = faces[0] + athletics, faces[1] + other
    result.step(f"Athletics: {sum_words(faces[0], athletics)}.")
    result.step(f"The other skill: {sum_words(faces[1], other)}.")
    result.step(f"The average of {first} and {second} decides your place.")
    if {1, 20} & set(faces):
        result.warn("A 1 or a 20 is a critical: roll a d10 for how much it matters.")
    result.answer("Result", "{average}", average=Fraction(first + second, 2))
    return result
