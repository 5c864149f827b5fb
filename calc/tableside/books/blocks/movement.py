"""How many blocks a character moves in a turn."""

from dataclasses import dataclass
from typing import Annotated

from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.core.wording import counted, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Integer
from tableside.forms.result import Result

BASE_MOVEMENT = 8
LEAST_MOVEMENT = 2

NEGATIVE_DEXTERITY = Ruling(
    "blocks.negative-dexterity",
    title="Down means down",
    rule="blocks.movement",
    book_says="Half the modifier is rounded down, with no example of a negative one.",
    we_rule="Round toward the lower number, so a Dexterity modifier of -1 gives 7 blocks.",
)
HALVING = Ruling(
    "blocks.halving",
    title="Halve down, and apply the minimum last",
    rule="blocks.doubling-and-halving",
    book_says="Nothing on halving an odd number, or on when the minimum of 2 applies.",
    we_rule="Round a half down. Raise the result to 2 only after doubling or halving.",
)
DASH_STACKS = Ruling(
    "blocks.dash-stacks",
    title="A dash is not a doubling",
    rule="blocks.dashing",
    book_says="Movement doubles only once, and it does not say whether a dash counts.",
    we_rule="A dash adds your current movement again, even if that is already doubled or halved.",
)


def base_movement(dexterity_modifier: int) -> int:
    return BASE_MOVEMENT + dexterity_modifier // 2


@dataclass(frozen=True)
class Movement:
    """Doubling and halving are flags, as neither applies twice."""

    dexterity_modifier: int = 0
    bonus: int = 0
    doubled: bool = False
    halved: bool = False
    set_to_zero: bool = False

    @property
    def added_up(self) -> int:
        return base_movement(self.dexterity_modifier) + self.bonus

    @property
    def scaled(self) -> int:
        if self.doubled == self.halved:
            return self.added_up
        return self.added_up * 2 if self.doubled else self.added_up // 2

    @property
    def blocks(self) -> int:
        return 0 if self.set_to_zero else max(LEAST_MOVEMENT, self.scaled)

    @property
    def with_dash(self) -> int:
        return 2 * self.blocks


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
    if scaled:
        result.step(
            f"{'Doubled' if move.doubled else 'Halved'}: {move.added_up} becomes {move.scaled}.",
            rule=scaling,
            ruling=HALVING if move.halved and move.added_up % 2 else None,
        )
    elif move.doubled:
        result.step("Doubling and halving cancel out.", rule=scaling)
    if move.scaled < move.blocks:
        result.step(f"It never drops below {LEAST_MOVEMENT}.", ruling=HALVING if scaled else None)
    elif move.added_up < LEAST_MOVEMENT:
        result.step(f"The minimum of {LEAST_MOVEMENT} is checked after doubling.", ruling=HALVING)
    result.step(
        f"A dash adds {move.blocks} more, for {counted(move.with_dash, 'block')}.",
        rule="blocks.dashing",
        ruling=DASH_STACKS if move.doubled else None,
    )


@table("blocks.movement")
def movement_table() -> Cells:
    yield "Dex modifier", "Blocks", "With a dash"
    for low in range(-4, 6, 2):
        move = Movement(low)
        modifiers = " or ".join(f"{n:+}" if n else "0" for n in (low, low + 1))
        yield modifiers.replace("-", "−"), move.blocks, move.with_dash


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
) -> Result:
    result, move = Result(), Movement(dexterity_modifier, bonus, doubled, halved, set_to_zero)
    explain_movement(result, move)
    result.answer("Movement", "{movement:block}", movement=move.blocks)
    result.answer("With a dash", "{with_dash:block}", with_dash=move.with_dash)
    return result
