"""The calculator that charts and rolls any dice."""

from fractions import Fraction
from typing import Annotated

from tableside.books.dice.calculators.tray import Tray
from tableside.core.dice import notation
from tableside.core.dice.counting import LARGEST_TOTAL, distribution
from tableside.core.dice.expression import Expression, Pool, Quotient, parts, pools
from tableside.core.dice.odds import at_least, chances
from tableside.core.dice.rolling import Roll, dice_needed, resolve
from tableside.core.tables import Cells, table
from tableside.core.wording import number, percent
from tableside.forms.calculator import Presets, calculator
from tableside.forms.fields import Faces, Integer, Text
from tableside.forms.result import Result
from tableside.html.figures.charts import Distribution

_COMMON_ROLLS = {
    "d20": "1d20",
    "d20 with advantage": "2d20kh1",
    "d20 with disadvantage": "2d20kl1",
    "Percentile": "d%",
    "4d6, lowest dropped": "4d6dl1",
}
_LARGEST_FRACTION_SHOWN = 1_000_000


@table("dice.examples")
def example_table() -> Cells:
    yield "Roll", "Lowest", "Highest", "Mean"
    for text in ("2d6 + 3", "d%", "2d20kh1", "2d20kl1", "4d6dl1", "8d6 / 2", "3d6 × 10"):
        die = distribution(notation.parse(text))
        yield text, die.min_outcome(), die.max_outcome(), f"{float(die.mean()):.1f}"


@calculator(
    "dice.odds",
    title="Dice odds",
    summary="Roll any dice, or chart their exact odds.",
    rule="dice.notation",
    aliases=("dice roller", "roll dice", "probability", "average roll", "anydice"),
    presets=Presets(
        "Common rolls", lambda: {name: {"dice": dice} for name, dice in _COMMON_ROLLS.items()}
    ),
)
def odds(
    dice: Annotated[
        str, Text("Dice", limit=notation.MOST_CHARACTERS, placeholder="2d6 + 3, 4d6dl1, d20 adv")
    ] = "2d6+3",
    target: Annotated[int | None, Integer("Target to reach", -LARGEST_TOTAL, LARGEST_TOTAL)] = None,
    faces: Annotated[
        tuple[int, ...],
        Faces(
            "Dice showed",
            limit=notation.MOST_DICE,
            help="Tap Roll, or type each die in order.",
            follows=("dice",),
        ),
    ] = (),
) -> Result:
    result = Result()
    expression = notation.parse(dice)
    die = distribution(expression)
    _explain_reading(result, expression)
    shown = result.faces("faces", faces, dice_needed(expression))
    roll = resolve(expression, shown) if shown else None
    if roll:
        _show_roll(result, roll, target)
        result.detail("This or better", "{roll_chance:%}", roll_chance=at_least(die, roll.total))
    # A roll and a target each take one of the three large places.
    show_range = result.detail if roll and target is not None else result.answer
    show_range("Range", "{min} to {max}", min=die.min_outcome(), max=die.max_outcome())
    result.answer("Mean", "{mean}", mean=die.mean())
    if target is not None:
        chance = at_least(die, target)
        result.answer(f"{target} or more", "{chance:%}", chance=chance)
        result.step(f"The chance of {target} or more is {_exactly(chance)}.")
    result.record(notation=str(expression))
    if len(die) > 1:
        result.show(Distribution(f"Totals of {expression}", chances(die), target))
    return result


def _explain_reading(result: Result, expression: Expression) -> None:
    result.step(f"Read as {expression}.")
    dice = pools(expression)
    if not dice:
        result.warn("There are no dice in this. For a check, start with the die: d20 + 3.")
    for pool in dict.fromkeys(dice):
        result.step(_pool_in_words(pool))
    if any(isinstance(part, Quotient) for part in parts(expression)):
        result.step("Division rounds down.")


def _pool_in_words(pool: Pool) -> str:
    span = f"{pool.kept} to {pool.kept * pool.sides}"
    if pool.keeps_all:
        return f"{pool} gives {span}, with a mean of {number(pool.count * (pool.sides + 1) / 2)}."
    end = "lowest" if pool.lowest else "highest"
    return f"{pool} rolls {pool.count} dice and keeps the {end} {pool.kept}, giving {span}."


def _show_roll(result: Result, roll: Roll, target: int | None) -> None:
    result.answer("Rolled", "{total}", total=roll.total)
    result.show(Tray(roll.pools))
    worked = "" if str(roll.arithmetic) == str(roll.total) else f"{roll.arithmetic} = "
    result.step(f"Your dice give {worked}{roll.total}.")
    if target is not None:
        result.detail(f"Reaches {target}", "{success}", success=roll.total >= target)


def _exactly(chance: Fraction) -> str:
    if 1 < chance.denominator <= _LARGEST_FRACTION_SHOWN:
        return f"exactly {chance.numerator} in {chance.denominator}, or {percent(chance)}"
    return percent(chance)
