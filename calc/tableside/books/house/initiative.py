"""Initiative rolls, with what Surprise and a Natural 20 do to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tableside.books.fifth_edition.abilities import Ability
from tableside.books.house.conditions import Afflictions, Roll
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import DEFAULT_READINGS, Reading, Readings, Ruling

NATURAL_TWENTY = 20

KEPT_TWENTY = Ruling(
    "house.kept-twenty",
    title="Only the die you keep counts",
    rule="house.initiative-and-surprise",
    book_says="A Surprised creature rolls two d20s, and it does not say which may be the 20.",
    we_rule="A Natural 20 must be on the kept die, so with Disadvantage both must show 20.",
    reading="kept-die",
    others=(
        Reading(
            "either-die",
            "A 20 on either die counts",
            "A 20 on either d20 is a Natural 20. The score still comes from the kept die.",
        ),
    ),
)
INITIATIVE_TIES = Ruling(
    "house.initiative-ties",
    title="Ties are yours to settle",
    rule="house.initiative-and-surprise",
    book_says="Nothing on tied Initiative.",
    we_rule="Settle ties as your table does. The calculator keeps them in the order entered.",
    kind="Gap",
)


_UNAFFLICTED = Afflictions()


def initiative_roll(
    modifier: int, *, surprised: bool, advantage: bool, afflictions: Afflictions = _UNAFFLICTED
) -> D20Roll:
    """Initiative is a Dexterity check, so whatever hinders those hinders it."""
    hindered = bool(afflictions.disadvantages(Roll.CHECK, Ability.DEX))
    mode = RollMode.of(advantage=advantage, disadvantage=surprised or hindered)
    return D20Roll(modifier - afflictions.exhaustion.d20_penalty, mode)


def initiative_mode(*, surprised: bool, advantage: bool = False) -> RollMode:
    return initiative_roll(0, surprised=surprised, advantage=advantage).mode


@dataclass(frozen=True)
class Initiative:
    natural: int
    score: int
    surprised: bool
    """Whether it is still Surprised after the roll."""
    first_turn_advantage: bool


def outcome_of(
    roll: D20Roll, faces: Sequence[int], *, surprised: bool, readings: Readings = DEFAULT_READINGS
) -> Initiative:
    """A Natural 20 ends Surprise, or else earns Advantage. A lone face is taken as the one kept."""
    outcome = roll.showing((*faces, *faces)[: len(roll.dice)])
    twenty = outcome.natural == NATURAL_TWENTY or (
        readings.chose(KEPT_TWENTY, "either-die") and NATURAL_TWENTY in outcome.d20s
    )
    return Initiative(
        outcome.natural,
        outcome.total,
        surprised=surprised and not twenty,
        first_turn_advantage=twenty and not surprised,
    )


def initiative_of(
    faces: Sequence[int],
    modifier: int,
    *,
    surprised: bool = False,
    advantage: bool = False,
    readings: Readings = DEFAULT_READINGS,
) -> Initiative:
    """The outcome for a creature with no conditions."""
    roll = initiative_roll(modifier, surprised=surprised, advantage=advantage)
    return outcome_of(roll, faces, surprised=surprised, readings=readings)


def turn_order(scores: Iterable[int]) -> list[int]:
    """The positions of `scores`, highest first. Those that tie stay in the order given."""
    return [position for position, _ in sorted(enumerate(scores), key=lambda pair: -pair[1])]
