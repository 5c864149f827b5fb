"""The opposed rolls: Bypass, Disarm, Shove Aside, and climbing onto or shaking off a creature."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

import icepool

from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode, at_least
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

TIES = Ruling(
    "house.contest-ties",
    title="A tie changes nothing",
    rule="house.contests",
    book_says="Nothing on tied contests.",
    we_rule="Whoever starts the contest must roll higher. On a tie, the attempt fails.",
    reading="attempt-fails",
    others=(
        Reading(
            "attempt-succeeds",
            "A tie goes to whoever starts the contest",
            "Whoever starts the contest wins by equalling the other's total, as against a DC.",
        ),
    ),
)
DISARM_COST = Ruling(
    "house.disarm-cost",
    title="Disarm takes the whole Action",
    rule="house.disarm",
    book_says="It calls Disarm both a weapon attack and an Action.",
    we_rule="It uses your Action, not just one of your attacks.",
)
SHOVE_CONTEST = Ruling(
    "house.shove-contest",
    title="Shove Aside is a contest",
    rule="house.shove-aside",
    book_says="It names your Athletics check, and leaves the target's roll to fifth edition.",
    we_rule="The target opposes it with Athletics or Acrobatics, as it chooses.",
    minor=True,
)
DIPPED_AMMUNITION = Ruling(
    "house.dipped-ammunition",
    title="Each dipped arrow works once",
    rule="house.dip",
    book_says="Five pieces of ammunition deal 1d4 each, yet a coating has its own damage and "
    "lasts three attacks.",
    we_rule="The 1d4 is for surfaces; coated ammunition deals the coating's damage. Each of the "
    "five pieces works once.",
)


class Contest(StrEnum):
    """What a creature tries to do."""

    BYPASS = "bypass"
    DISARM = "disarm"
    SHOVE_ASIDE = "shove-aside"
    CLIMB_ON = "climb-on"
    DISLODGE = "dislodge"


class RelativeSize(StrEnum):
    SMALLER = "smaller"
    SAME = "same"
    LARGER = "larger"


@dataclass(frozen=True)
class Edge:
    """Why one side has Advantage or Disadvantage."""

    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()

    @property
    def mode(self) -> RollMode:
        return RollMode.of(advantage=bool(self.advantages), disadvantage=bool(self.disadvantages))

    def plus(self, reason: str, *, advantage: bool = False, disadvantage: bool = False) -> "Edge":
        return Edge(
            self.advantages + (reason,) * advantage, self.disadvantages + (reason,) * disadvantage
        )


@reads_enums
def edges(
    kind: Contest,
    *,
    bonus_action: bool = False,
    size: RelativeSize = RelativeSize.SAME,
    two_hands: bool = False,
) -> tuple[Edge, Edge]:
    """What the rule itself gives the creature that acts, and its opponent."""
    yours = theirs = Edge()
    if kind is Contest.BYPASS:
        yours = yours.plus("using a Bonus Action", disadvantage=bonus_action)
    elif kind is Contest.SHOVE_ASIDE:
        yours = yours.plus("shoving sideways", disadvantage=True)
    elif kind is Contest.DISARM:
        yours = yours.plus(
            f"being {size}",
            advantage=size is RelativeSize.LARGER,
            disadvantage=size is RelativeSize.SMALLER,
        )
        theirs = theirs.plus("a grip with two or more hands", advantage=two_hands)
    return yours, theirs


@reads_enums
def odds(lead: int, yours: RollMode, theirs: RollMode) -> tuple[Fraction, Fraction]:
    """The chances to roll higher and to tie, where `lead` is your bonus less theirs."""
    margin = _margin(yours, theirs)
    win = at_least(margin, 1 - lead)
    return win, at_least(margin, -lead) - win


def winning_margin(readings: Readings = DEFAULT_READINGS) -> int:
    """How far the one who starts a contest must roll above the opponent."""
    return 0 if readings.chose(TIES, "attempt-succeeds") else 1


@cache
def _margin(yours: RollMode, theirs: RollMode) -> icepool.Die[int]:
    return D20Roll(mode=yours).naturals() - D20Roll(mode=theirs).naturals()
