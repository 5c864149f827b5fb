"""The calculator that charts and rolls any dice."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import Annotated

from tableside.books.dice.calculators.tray import Tray
from tableside.core.dice import notation
from tableside.core.dice.counting import LARGEST_TOTAL, distribution
from tableside.core.dice.expression import Constant, Expression, Pool, Quotient, Sum, parts, pools
from tableside.core.dice.odds import at_least, chances
from tableside.core.dice.rolling import Roll, dice_needed, face_value, throw
from tableside.core.errors import InputError
from tableside.core.tables import Cells, table
from tableside.core.wording import listed, number, percent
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
_RAREST_CHARTED = 0.00001
_LARGEST_FRACTION_SHOWN = 1_000_000


@table("dice.examples")
def example_table() -> Cells:
    yield "Roll", "Lowest", "Highest", "Mean"
    for text in ("2d6 + 3", "d%", "2d20kh1", "2d20kl1", "4d6dl1", "8d6 / 2", "3d6 × 10", "4dF"):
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
            limit=2 * notation.MOST_DICE,
            help="Tap Roll, or type each die in order and then any rerolls.",
            follows=("dice",),
        ),
    ] = (),
) -> Result:
    result = Result()
    read = notation.read(dice)
    expression = read.expression
    die = distribution(expression)
    _explain_reading(result, expression)
    for caution in read.cautions:
        result.warn(caution)
    roll = _real_roll(result, expression, faces)
    if roll:
        _show_roll(result, roll, target)
        result.detail("This or better", "{roll_chance:%}", roll_chance=at_least(die, roll.total))
    # A roll and a target each take one of the three large places.
    show_range = result.detail if roll and target is not None else result.answer
    explodes = any(pool.explodes for pool in pools(expression))
    result.record(min=die.min_outcome(), max=die.max_outcome())
    likely = {total: p for total, p in chances(die).items() if not explodes or p > _RAREST_CHARTED}
    show_range("Range", _open_range(expression) if explodes else "{min} to {max}")
    result.answer("Mean", "{mean}", mean=die.mean())
    if target is not None:
        chance = at_least(die, target)
        result.answer(f"{target} or more", "{chance:%}", chance=chance)
        result.step(f"The chance of {target} or more is {_exactly(chance)}.")
    result.record(notation=str(expression))
    if len(likely) > 1:
        result.show(Distribution(f"Totals of {expression}", likely, target))
    return result


def _open_range(expression: Expression) -> str:
    """Exploding dice that are only added have a lowest total and no highest."""
    adds = all(
        all(sign > 0 or isinstance(term, Constant) for sign, term in part.terms)
        for part in parts(expression)
        if isinstance(part, Sum)
    )
    return "{min} or more" if adds else "No limit"


def _real_roll(result: Result, expression: Expression, faces: tuple[int, ...]) -> Roll | None:
    first = dice_needed(expression)
    shown = result.faces("faces", faces[: len(first)], first)
    if first:
        result.offer_roll("faces", lambda random: _all_faces(expression, random))
    if shown is None:
        return None
    dice: list[int] = []

    def face_of(sides: int) -> int:
        dice.append(sides)
        return face_value(faces[len(dice) - 1], sides)

    try:
        roll = throw(expression, face_of)
    except IndexError:
        result.misfits.append(InputError("faces", f"Roll one more d{dice[-1]}, and add it last."))
        return None
    fits = result.faces("faces", faces, dice)
    result.offer_roll("faces", lambda random: _all_faces(expression, random))
    return roll if fits else None


def _all_faces(expression: Expression, random: Random) -> tuple[int, ...]:
    faces: list[int] = []

    def face_of(sides: int) -> int:
        faces.append(random.randint(1, sides))
        return faces[-1]

    throw(expression, face_of)
    return tuple(faces)


def _explain_reading(result: Result, expression: Expression) -> None:
    result.step(f"Read as {expression}.")
    dice = pools(expression)
    if not dice:
        result.warn("There are no dice in this. For a check, start with the die: d20 + 3.")
    for pool in dict.fromkeys(dice):
        result.step(_pool_in_words(pool))
    if any(isinstance(part, Quotient) for part in parts(expression)):
        result.step("Division rounds down.")


def _changes_in_words(pool: Pool) -> Iterator[str]:
    if pool.fudge:
        yield "Each die counts as −1, 0 or +1. Type real ones as 1, 2 and 3."
    if pool.rerolls:
        often = "once, and the new roll stands" if pool.rerolls_once else "as often as it comes up"
        yield f"Each {listed(pool.rerolls, 'or')} is rerolled {often}."
    if pool.explodes:
        yield f"Each {pool.explodes} adds another roll, up to {pool.most_explosions} for one die."
    if pool.bounds:
        yield f"Each die counts as at least {pool.bounds.low} and at most {pool.bounds.high}."
    if pool.successes:
        yield f"Each {pool.successes} counts as one success."
    if pool.failures:
        yield f"Each {pool.failures} takes one away."
    if not pool.keeps_all:
        yield f"It keeps the {'lowest' if pool.lowest else 'highest'} {pool.kept}."


def _pool_in_words(pool: Pool) -> str:
    if not pool.is_plain:
        return f"{pool}: {' '.join(_changes_in_words(pool))}"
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
