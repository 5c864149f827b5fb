"""How far and how high a creature jumps."""

from tableside.books.fifth_edition.abilities import ability_modifier
from tableside.books.fifth_edition.calculators.fields import Strength
from tableside.books.fifth_edition.movement import RUN_UP, high_jump, long_jump
from tableside.books.fifth_edition.sizes import SQUARE
from tableside.core.wording import signed
from tableside.forms.calculator import calculator
from tableside.forms.result import Result
from tableside.html.drawings.jump import JumpDrawing


@calculator(
    "fifth-edition.jump",
    title="Jump",
    summary="Long and high jumps, running or standing.",
    rule="fifth-edition.jumping",
)
def jump(strength: Strength = 10) -> Result:
    result = Result()
    far, high = long_jump(strength, running=True), high_jump(strength, running=True)
    result.answer("Running long", "{running_long} ft", running_long=far)
    result.answer("Running high", "{running_high} ft", running_high=high)
    result.detail(
        "Standing long", "{standing_long} ft", standing_long=long_jump(strength, running=False)
    )
    result.detail(
        "Standing high", "{standing_high} ft", standing_high=high_jump(strength, running=False)
    )
    result.step(f"After a {RUN_UP}-foot run-up, a long jump is your Strength score: {far} feet.")
    result.step(
        f"A high jump adds your modifier of {signed(ability_modifier(strength))} to 3, and is "
        f"never under 0: {high} feet."
    )
    result.step("From standing, halve each and round down.", rule="fifth-edition.round-down")
    result.show(JumpDrawing(far, high, RUN_UP, unit="ft", square=SQUARE))
    return result
