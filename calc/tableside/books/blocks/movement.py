"""How many blocks a character moves in a turn."""

from dataclasses import dataclass

from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table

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


@table("blocks.movement")
def movement_table() -> Cells:
    yield "Dex modifier", "Blocks", "With a dash"
    for low in range(-4, 6, 2):
        move = Movement(low)
        modifiers = " or ".join(f"{n:+}" if n else "0" for n in (low, low + 1))
        yield modifiers.replace("-", "−"), move.blocks, move.with_dash
