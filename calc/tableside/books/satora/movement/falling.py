"""What a fall deals, and how liquid, a broken fall and a creature below change that."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tableside.books.satora.movement.fall_rulings import JUMPING_DOWN, LARGE_FALLERS
from tableside.books.satora.movement.jumping import HIGHEST_STRENGTH, Jump, jump_paces
from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.tables import Cells, table

MOST_DICE = 50
LONGEST_BREAKABLE_FALL = 10
DC_PER_DIE = 5
PACES_PER_TURN = 100


class Break(StrEnum):
    """How an attempt to break a fall turns out. Not trying is as good as a failure."""

    CRITICAL_SUCCESS = "critical success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical failure"

    @property
    def succeeded(self) -> bool:
        return self in (Break.SUCCESS, Break.CRITICAL_SUCCESS)


@reads_enums
def die_sides(size: Size) -> int:
    """1 stands for a flat point of damage."""
    return 1 if size.rank < Size.SMALL.rank else 2 * size.rank


@reads_enums
def allowance(size: Size) -> int:
    """The extra Paces that a Large or larger creature may fall."""
    return max(0, size.rank - Size.MEDIUM.rank)


@reads_enums
def paces_per_die(size: Size) -> int:
    return 6 if size is Size.DIMINUTIVE else 2 + allowance(size)


def turns_to_land(paces: int) -> int:
    return max(1, -(-paces // PACES_PER_TURN))


@reads_enums
@dataclass(frozen=True)
class Fall:
    """A drop of `paces` through the air, onto ground or into liquid `liquid_depth` deep."""

    paces: int
    size: Size = Size.MEDIUM
    liquid_depth: int = 0
    allowance_once: bool = False
    """The other reading for Large and larger: take the allowance off the whole fall."""

    @property
    def full_sink(self) -> int:
        """How far the faller would sink in bottomless liquid."""
        return 2 * -(-self.paces // 6)

    @property
    def sink(self) -> int:
        return min(self.liquid_depth, self.full_sink)

    @cached_property
    def cushioned(self) -> bool:
        """Whether the liquid is deep enough to halve the damage."""
        return 0 < self.full_sink <= self.liquid_depth

    @property
    def distance(self) -> int:
        return self.paces + self.sink

    @property
    def deducted(self) -> int:
        return min(self.distance, allowance(self.size)) if self.allowance_once else 0

    @property
    def interval(self) -> int:
        """The Paces that earn each die."""
        return paces_per_die(self.size) - (allowance(self.size) if self.allowance_once else 0)

    @property
    def uncapped_dice(self) -> int:
        return (self.distance - self.deducted) // self.interval

    @cached_property
    def dice(self) -> int:
        return min(MOST_DICE, self.uncapped_dice)

    @property
    def die(self) -> int:
        return die_sides(self.size)

    @property
    def break_dc(self) -> int | None:
        """`None` where the fall is too long to break."""
        return DC_PER_DIE * self.dice if self.paces <= LONGEST_BREAKABLE_FALL else None

    @reads_enums
    def damage(self, rolled: int, outcome: Break = Break.FAILURE) -> int:
        """The damage from dice that total `rolled`, before any is shared."""
        if self.cushioned:
            return 0 if outcome.succeeded else rolled // 2
        if outcome is Break.CRITICAL_SUCCESS:
            return min(self.dice, rolled // 2)
        return rolled // 2 if outcome.succeeded else rolled


@reads_enums
def fall_of(
    paces: int,
    size: Size = Size.MEDIUM,
    liquid_depth: int = 0,
    readings: Readings = DEFAULT_READINGS,
) -> Fall:
    """A fall as a table reads the rules."""
    return Fall(paces, size, liquid_depth, readings.chose(LARGE_FALLERS, "once"))


@reads_enums
def paces_saved(
    jumped_down: int, strength: int | None, size: Size, readings: Readings = DEFAULT_READINGS
) -> int:
    """What jumping down takes off a fall. With no Strength, the highest score is assumed."""
    if readings.chose(JUMPING_DOWN, "no-limit"):
        return jumped_down
    return min(
        jumped_down, jump_paces(Jump.HIGH, strength or HIGHEST_STRENGTH, size, readings=readings)
    )


def break_outcome(natural: int, modifier: int, dc: int, *, critical_failures: bool) -> Break:
    if natural == 20:
        return Break.CRITICAL_SUCCESS
    if natural == 1 and critical_failures:
        return Break.CRITICAL_FAILURE
    return Break.SUCCESS if natural + modifier >= dc else Break.FAILURE


@reads_enums
def can_land_on(faller: Size, target: Size) -> bool:
    return Size.DIMINUTIVE not in (faller, target)


def dodge_dc(proficiency: int, initiative: int) -> int:
    """The Dexterity save to get out from under a faller with these modifiers."""
    return 8 + proficiency + initiative


@reads_enums
def knocks_prone(faller: Size, target: Size) -> bool:
    return target.rank <= faller.rank + 1


def share(damage: int) -> int:
    """What the faller and the creature it hits each take."""
    return (damage + 1) // 2


@table("satora.falling")
def falling_table() -> Cells:
    yield "Size", "Damage", "For every"
    for size in Size:
        sides = die_sides(size)
        yield size.label, f"d{sides}" if sides > 1 else 1, f"{paces_per_die(size)} Paces"
