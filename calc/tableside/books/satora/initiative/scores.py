"""From one creature's dice and modifiers to its Initiative Score."""

from dataclasses import dataclass
from random import Random

from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.wording import signed

PARTY = "Party"
"""The side of the Player Characters."""


@dataclass(frozen=True)
class Entrant:
    """What Initiative needs to know about a creature."""

    side: str = PARTY
    modifier: int = 0
    rolls: tuple[int, ...] = ()
    """What the dice totalled: twice with Advantage or Disadvantage, or just the total kept."""
    intelligence: int | None = None
    """Left out, `modifier` is taken to be the right one already."""
    proficiency: int = 2
    advantage: bool = False
    disadvantage: bool = False
    surprised: bool = False
    prepared: bool = False
    leader: bool = False
    starter: bool = False
    tie_roll: int = 0

    @property
    def is_player(self) -> bool:
        return self.side == PARTY


@dataclass(frozen=True)
class Score:
    total: int
    working: str
    natural: int | None = None
    """The kept face, if the die was a d20."""


def modifier_of(entrant: Entrant, options: Options) -> int:
    if Variant.STRATEGIC not in options or entrant.intelligence is None:
        return entrant.modifier
    if options.either_ability:
        return max(entrant.modifier, entrant.intelligence)
    return entrant.intelligence


def mode_of(entrant: Entrant, options: Options) -> RollMode:
    return RollMode.of(
        advantage=entrant.advantage or _planned(entrant, options, "advantage"),
        disadvantage=entrant.disadvantage
        or (entrant.surprised and options.surprise == "disadvantage"),
    )


def is_passive(entrant: Entrant, options: Options) -> bool:
    return Variant.PASSIVE in options or _planned(entrant, options, "passive")


def span(dice: str) -> range:
    """The totals that dice such as `2d6` can show."""
    count, sides = _count_and_sides(dice)
    return range(count, count * sides + 1)


@reads_enums
def roll(dice: str, mode: RollMode, random: Random) -> tuple[int, ...]:
    count, sides = _count_and_sides(dice)
    return tuple(sum(random.randint(1, sides) for _ in range(count)) for _ in mode.dice)


def score_of(entrant: Entrant, options: Options) -> Score | None:
    """`None` until the creature has rolled."""
    natural = None
    if _planned(entrant, options, "passive"):
        base, working = 10, "planned 10"
    elif Variant.PASSIVE in options and options.passive_proficiency:
        base, working = 8 + entrant.proficiency, f"8 {signed(entrant.proficiency)} Proficiency"
    elif Variant.PASSIVE in options:
        base, working = 10, "10"
    elif entrant.rolls:
        mode = mode_of(entrant, options)
        rolls = entrant.rolls[: len(mode.dice)]
        base = mode.kept(rolls)
        natural = base if options.dice == "d20" else None
        kept = f" ({mode.title()}: {rolls[0]}, {rolls[1]})" if len(rolls) > 1 else ""
        working = f"{base} on {options.dice}{kept}"
    else:
        return None
    modifier = modifier_of(entrant, options)
    total, working = base + modifier, f"{working} {signed(modifier)}"
    if _planned(entrant, options, "proficiency"):
        total += entrant.proficiency
        working += f" {signed(entrant.proficiency)} for planning"
    return Score(total, f"{working} = {total}", natural)


def _planned(entrant: Entrant, options: Options, benefit: str) -> bool:
    return entrant.prepared and options.planned == benefit


def _count_and_sides(dice: str) -> tuple[int, int]:
    count, _, sides = dice.partition("d")
    return int(count or 1), int(sides)
