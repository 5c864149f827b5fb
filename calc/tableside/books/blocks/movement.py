"""How many blocks a character moves in a turn."""

from dataclasses import dataclass, replace

from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling
from tableside.core.tables import Cells, table

BASE_MOVEMENT = 8
LEAST_MOVEMENT = 2

NEGATIVE_DEXTERITY = Ruling(
    "blocks.negative-dexterity",
    title="Down means down",
    rule="blocks.movement",
    book_says="Half the modifier is rounded down, with no example of a negative one.",
    we_rule="Round toward the lower number, so a Dexterity modifier of -1 gives 7 blocks.",
    minor=True,
)
HALVING = Ruling(
    "blocks.halving",
    title="The minimum holds before doubling, and halves round down",
    rule="blocks.doubling-and-halving",
    book_says="Doubling and halving come after every other change, and movement stops at 2. It "
    "does not say how to halve an odd number.",
    we_rule="Penalties stop at 2 blocks, and that 2 is what doubles to 4. Round a half down, to "
    "no less than 2.",
    reading="minimum-first",
    others=(
        Reading(
            "minimum-last",
            "Halve down, and apply the minimum last",
            "Round a half down. Raise the result to 2 only after doubling or halving.",
        ),
        Reading(
            "round-up",
            "The minimum holds before doubling, and halves round up",
            "Penalties stop at 2 blocks, and that 2 is what doubles to 4. Round a half up, to no "
            "less than 2.",
        ),
    ),
)
DASH_STACKS = Ruling(
    "blocks.dash-stacks",
    title="A dash is not a doubling",
    rule="blocks.dashing",
    book_says="Movement doubles only once, and it does not say whether a dash counts.",
    we_rule="A dash adds your current movement again, even if that is already doubled or halved.",
    reading="adds-again",
    others=(
        Reading(
            "is-a-doubling",
            "A dash is your one doubling",
            "A dash adds nothing to movement that is already doubled, and cancels a halving.",
        ),
    ),
)


def base_movement(dexterity_modifier: int) -> int:
    return BASE_MOVEMENT + dexterity_modifier // 2


@dataclass(frozen=True)
class Movement:
    """All that bears on one turn's movement. It is doubled or halved once at most."""

    dexterity_modifier: int = 0
    bonus: int = 0
    doubled: bool = False
    halved: bool = False
    set_to_zero: bool = False
    readings: Readings = DEFAULT_READINGS

    @property
    def added_up(self) -> int:
        return base_movement(self.dexterity_modifier) + self.bonus

    @property
    def before_scaling(self) -> int:
        """The number that doubling or halving works on."""
        if self.readings.chose(HALVING, "minimum-last"):
            return self.added_up
        return max(LEAST_MOVEMENT, self.added_up)

    @property
    def scaled(self) -> int:
        if self.doubled == self.halved:
            return self.before_scaling
        if self.doubled:
            return self.before_scaling * 2
        return (self.before_scaling + self.readings.chose(HALVING, "round-up")) // 2

    @property
    def blocks(self) -> int:
        return 0 if self.set_to_zero else max(LEAST_MOVEMENT, self.scaled)

    @property
    def with_dash(self) -> int:
        if self.readings.chose(DASH_STACKS, "is-a-doubling"):
            return replace(self, doubled=True).blocks
        return 2 * self.blocks


@table("blocks.movement")
def movement_table() -> Cells:
    yield "Dex modifier", "Blocks", "With a dash"
    for low in range(-4, 6, 2):
        move = Movement(low)
        modifiers = " or ".join(f"{n:+}" if n else "0" for n in (low, low + 1))
        yield modifiers.replace("-", "−"), move.blocks, move.with_dash
