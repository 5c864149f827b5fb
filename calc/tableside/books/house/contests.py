"""The opposed rolls: Bypass, Disarm, Shove Aside, and climbing onto or shaking off a creature."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

import icepool

from tableside.core.dice.odds import RollMode, at_least, d20
from tableside.core.enums import reads_enums
from tableside.core.rulings import Ruling

TIES = Ruling(
    "house.contest-ties",
    title="A tie changes nothing",
    rule="house.contests",
    book_says="Nothing on tied contests.",
    we_rule="Whoever starts the contest must roll higher. On a tie, the attempt fails.",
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
    """Each value is what a player picks; `_TERMS` holds its rule."""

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
    """The chances to win and to tie, where `lead` is your bonus less theirs."""
    margin = _margin(yours, theirs)
    win = at_least(margin, 1 - lead)
    return win, at_least(margin, -lead) - win


@cache
def _margin(yours: RollMode, theirs: RollMode) -> icepool.Die[int]:
    return d20(yours) - d20(theirs)
