"""Dropping to 0 Hit Points, and the odds of death saves."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling
from tableside.core.tables import Cells, table
from tableside.core.wording import counted, number

SAVE_DC = 10
SAVES_TO_SETTLE = 3

FIRST_AID = Ruling(
    "satora.first-aid-hit-point",
    title="First Aid wakes you with 1 Hit Point",
    rule="satora.falling-unconscious",
    book_says="First Aid wakes you but heals nothing, which would leave you awake and still "
    "making death saves.",
    we_rule="You wake with 1 Hit Point, and so stop making death saves.",
)


class Save(StrEnum):
    """How one death save turns out."""

    REVIVAL = "1 Hit Point"
    SUCCESS = "a success"
    FAILURE = "a failure"
    TWO_FAILURES = "two failures"


class Fate(StrEnum):
    AWAKE = "awake"
    RESTING = "resting"
    DEAD = "dead"


@dataclass(frozen=True)
class Tally:
    successes: int = 0
    failures: int = 0
    revived: bool = False

    @property
    def fate(self) -> Fate | None:
        """`None` while there are saves still to make."""
        if self.revived:
            return Fate.AWAKE
        if self.failures >= SAVES_TO_SETTLE:
            return Fate.DEAD
        return Fate.RESTING if self.successes >= SAVES_TO_SETTLE else None

    @reads_enums
    def after(self, save: Save) -> "Tally":
        if save is Save.REVIVAL:
            return Tally(revived=True)
        if save is Save.SUCCESS:
            return Tally(self.successes + 1, self.failures)
        failures = self.failures + (2 if save is Save.TWO_FAILURES else 1)
        return Tally(self.successes, min(SAVES_TO_SETTLE, failures))


@reads_enums
@dataclass(frozen=True)
class Roller:
    """How a creature rolls its death saves. It is `doomed` with Exhaustion or Stress above 6."""

    bonus: int = 0
    mode: RollMode = RollMode.NORMAL
    doomed: bool = False

    @property
    def roll(self) -> D20Roll:
        return D20Roll(self.bonus, self.mode)

    def save(self, natural: int) -> Save:
        if self.doomed:
            return Save.FAILURE
        if natural in (1, 20):
            return Save.TWO_FAILURES if natural == 1 else Save.REVIVAL
        return Save.SUCCESS if natural + self.bonus >= SAVE_DC else Save.FAILURE


@lru_cache(maxsize=16)
def save_odds(roller: Roller) -> Mapping[Save, Fraction]:
    die, ways = roller.roll.naturals(), Counter[Save]()
    for natural, count in die.items():
        ways[roller.save(natural)] += count
    return {save: Fraction(ways[save], die.denominator()) for save in Save if ways[save]}


@lru_cache(maxsize=512)
def fate_odds(tally: Tally, roller: Roller) -> Mapping[Fate, Fraction]:
    """How the saves end from here, with no help and no more damage."""
    if tally.fate:
        return {fate: Fraction(fate is tally.fate) for fate in Fate}
    odds = dict.fromkeys(Fate, Fraction(0))
    for save, chance in save_odds(roller).items():
        for fate, then in fate_odds(tally.after(save), roller).items():
            odds[fate] += chance * then
    return odds


def survival(tally: Tally, roller: Roller) -> Fraction:
    return 1 - fate_odds(tally, roller)[Fate.DEAD]


def lethal_damage(hit_points: int, maximum: int) -> int:
    """The least damage that kills outright."""
    return hit_points + maximum


@table("satora.death-save-odds")
def survival_table() -> Cells:
    counts = range(SAVES_TO_SETTLE)
    yield "Successes", *(counted(failures, "failure") for failures in counts)
    for successes in counts:
        chances = (survival(Tally(successes, failures), Roller()) for failures in counts)
        yield successes, *(f"{number(100 * chance)}%" for chance in chances)
