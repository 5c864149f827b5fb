"""Death Saving Throws: the odds, and the next roll."""

from typing import Annotated

from tableside.books.fifth_edition.calculators.fields import Mode
from tableside.books.fifth_edition.dying import DEATH_SAVE_DC, Health, Life, death_save, survival
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.wording import counted, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Faces, Integer
from tableside.forms.result import Result

_SETTLED = {Life.UP: "Awake, with 1 Hit Point", Life.STABLE: "Stable", Life.DEAD: "Dead"}


@calculator(
    "fifth-edition.death-saves",
    title="Death saves",
    summary="The chance to pull through, and what the next roll does.",
    rule="fifth-edition.death-saving-throw",
)
def death_saves(
    successes: Annotated[int, Integer("Successes so far", 0, 2)] = 0,
    failures: Annotated[int, Integer("Failures so far", 0, 2)] = 0,
    modifier: Annotated[
        int, Integer("Modifier", -20, 20, help="From a spell, a feature or Exhaustion.")
    ] = 0,
    mode: Mode = RollMode.NORMAL,
    roll: Annotated[tuple[int, ...], Faces("The next d20")] = (),
) -> Result:
    result = Result()
    save = D20Roll(modifier, mode)
    chance = survival(successes, failures, save)
    result.answer("Survives unaided", "{survival:%}", survival=chance)
    result.step(
        f"A save of d20 {signed(modifier)} succeeds on {DEATH_SAVE_DC} or more. A natural 20 wakes "
        "you, and a natural 1 is two failures."
    )
    result.step(
        f"From {_tally(successes, failures)}, {percent(chance)} of all runs reach a natural 20 or "
        "a third success before a third failure."
    )
    if outcome := result.d20("roll", roll, save):
        dying = Health(0, 1, 0, Life.DYING, successes, failures)
        after = death_save(dying, outcome.natural, modifier)
        state = _SETTLED.get(after.life) or _tally(after.successes, after.failures)
        result.answer("After this roll", "{state}", state=state)
        result.step(f"The d20 shows {outcome.natural}, for a total of {outcome.total}.")
    return result


def _tally(successes: int, failures: int) -> str:
    return f"{counted(successes, 'success', 'successes')}, {counted(failures, 'failure')}"
