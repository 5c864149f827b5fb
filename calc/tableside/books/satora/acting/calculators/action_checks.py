"""The DCs of the Influence and Study Actions."""

from typing import Annotated

from tableside.books.satora.acting.actions import LOWEST_INFLUENCE_DC, influence_dc, study_dc
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.wording import signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Integer
from tableside.forms.result import Result


@calculator(
    "satora.influence",
    title="Influence DC",
    summary="The suggested DC to sway a creature, and your odds.",
    rule="satora.influence",
    aliases=("persuasion dc", "social check"),
)
def influence(
    intelligence: Annotated[int, Integer("Its Intelligence", 0, 40)] = 10,
    wisdom: Annotated[int, Integer("Its Wisdom", 0, 40)] = 10,
    insight: Annotated[int, Integer("Its Passive Insight", 0, 50)] = 10,
    modifier: Annotated[int, Integer("Your modifier", -20, 50)] = 3,
    mode: Annotated[RollMode, Choice("Roll with", RollMode)] = RollMode.NORMAL,
    rolled: Annotated[tuple[int, ...], Faces("d20 showed")] = (),
) -> Result:
    result = Result()
    dc = influence_dc(intelligence, wisdom, insight)
    result.step(
        f"The highest of {LOWEST_INFLUENCE_DC}, Intelligence {intelligence}, Wisdom {wisdom} and "
        f"Passive Insight {insight} is {dc}. The GM may set another DC."
    )
    result.answer("DC", "{dc}", dc=dc)
    make_check(result, dc, modifier, mode, rolled)
    return result


@calculator(
    "satora.study",
    title="Study DC",
    summary="The DC to learn a creature's statistic, and your odds.",
    rule="satora.study",
    aliases=("monster knowledge dc", "recall knowledge dc"),
)
def study(
    proficiency: Annotated[int, Integer("Its Proficiency", 0, 20)] = 2,
    modifier: Annotated[int, Integer("Your modifier", -20, 50)] = 3,
    mode: Annotated[RollMode, Choice("Roll with", RollMode)] = RollMode.NORMAL,
    rolled: Annotated[tuple[int, ...], Faces("d20 showed")] = (),
) -> Result:
    result = Result()
    dc = study_dc(proficiency)
    result.step(f"10 + its Proficiency Bonus of {proficiency} = DC {dc}.")
    result.answer("DC", "{dc}", dc=dc)
    make_check(result, dc, modifier, mode, rolled)
    return result


@reads_enums
def make_check(
    result: Result, dc: int, modifier: int, mode: RollMode, rolled: tuple[int, ...]
) -> bool | None:
    """Answer with your odds of reaching `dc`. Returns whether you did, once the d20 is rolled."""
    needed = dc - modifier
    roll = D20Roll(modifier, mode)
    chance = roll.chance(dc)
    verdict = f"need {needed} or more on the d20"
    if chance in (0, 1):
        verdict = "pass even on a 1" if chance else "fail even on a 20"
    result.step(f"At {signed(modifier)} you {verdict}.")
    check = result.d20("rolled", rolled, roll)
    show = result.detail if check else result.answer
    show("Success", "{chance:%}", chance=chance)
    if check is None:
        return None
    total = check.total
    result.step(f"{check.natural} {signed(modifier)} = {total} against DC {dc}.")
    result.answer(f"Total {total}", "{outcome}", outcome="Passed" if total >= dc else "Failed")
    result.record(total=total, succeeds=total >= dc)
    return total >= dc
