"""The movement calculator."""

from typing import Annotated

from tableside.books.blocks.movement import (
    BASE_MOVEMENT,
    DASH_STACKS,
    HALVING,
    LEAST_MOVEMENT,
    NEGATIVE_DEXTERITY,
    Movement,
    base_movement,
)
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Integer
from tableside.forms.readings import readings_of
from tableside.forms.result import Result


def explain_movement(result: Result, move: Movement) -> None:
    """Add the working for `move`, a dash included."""
    if move.set_to_zero:
        result.step("Movement set to 0 stays 0, dash or not.", rule="blocks.movement")
        return
    modifier, base = move.dexterity_modifier, base_movement(move.dexterity_modifier)
    result.step(
        f"Movement: {BASE_MOVEMENT} + half of {signed(modifier)}"
        f"{', rounded down,' if modifier % 2 else ''} = {base}.",
        rule="blocks.movement",
        ruling=NEGATIVE_DEXTERITY if modifier < 0 and modifier % 2 else None,
    )
    if move.bonus:
        result.step(f"Other changes: {base} {signed(move.bonus)} = {move.added_up}.")
    scaling, scaled = "blocks.doubling-and-halving", move.doubled != move.halved
    if move.added_up < move.before_scaling:
        result.step(
            f"Penalties stop at {LEAST_MOVEMENT}.",
            ruling=HALVING if scaled and move.doubled else None,
        )
    if scaled:
        in_doubt = move.before_scaling % 2 if move.halved else move.added_up < LEAST_MOVEMENT
        result.step(
            f"{'Doubled' if move.doubled else 'Halved'}: {move.before_scaling} becomes "
            f"{move.scaled}.",
            rule=scaling,
            ruling=HALVING if in_doubt else None,
        )
    elif move.doubled:
        result.step("Doubling and halving cancel out.", rule=scaling)
    if move.scaled < move.blocks:
        result.step(f"It never drops below {LEAST_MOVEMENT}.")
    result.step(
        f"A dash adds {move.with_dash - move.blocks} more, for {counted(move.with_dash, 'block')}.",
        rule="blocks.dashing",
        ruling=DASH_STACKS if move.doubled or move.halved else None,
    )


@calculator(
    "blocks.movement",
    title="Movement",
    summary="Blocks per turn, with doubling, halving and a dash.",
    rule="blocks.movement",
    aliases=("speed", "dash distance"),
)
def movement(
    dexterity_modifier: Annotated[int, Integer("Dexterity modifier", -10, 20)] = 0,
    bonus: Annotated[int, Integer("Other changes", -50, 50, unit="blocks")] = 0,
    doubled: Annotated[bool, Flag("Doubled")] = False,
    halved: Annotated[bool, Flag("Halved")] = False,
    set_to_zero: Annotated[bool, Flag("Set to 0")] = False,
    reading: Annotated[Readings, readings_of(HALVING, DASH_STACKS)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    move = Movement(dexterity_modifier, bonus, doubled, halved, set_to_zero, reading)
    explain_movement(result, move)
    result.answer("Movement", "{movement:block}", movement=move.blocks)
    result.answer("With a dash", "{with_dash:block}", with_dash=move.with_dash)
    return result
