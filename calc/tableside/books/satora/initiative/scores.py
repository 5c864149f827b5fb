"""From one creature's dice and modifiers to its Initiative Score."""

from dataclasses import dataclass
from random import Random

from tableside.books.satora.conditions.effects import Change, Creature, Net
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant
from tableside.core.dice.odds import RollMode
from tableside.core.dice.plain import span, total_of
from tableside.core.enums import reads_enums
from tableside.core.wording import signed
from tableside.encounter.state import ALLIES, PARTY

_UNAFFECTED = Net(())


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
    creature: Creature = Creature()  # noqa: RUF009 (frozen, so safe to share)
    """Its conditions."""

    @property
    def is_player(self) -> bool:
        return self.side == PARTY

    @property
    def is_hostile(self) -> bool:
        return self.side not in (PARTY, ALLIES)


@dataclass(frozen=True)
class Score:
    total: int
    working: str
    natural: int | None = None
    """The kept face, if the die was a d20."""


def uses_intelligence(entrant: Entrant, options: Options) -> bool:
    """With a choice of ability, it takes the one that is better after its conditions."""
    if Variant.STRATEGIC not in options:
        return False
    if not options.either_ability:
        return True
    physical, mental = (entrant.creature.initiative(mental=each) for each in (False, True))
    known = entrant.intelligence
    return known is not None and known + mental.modifier > entrant.modifier + physical.modifier


def modifier_of(entrant: Entrant, options: Options) -> int:
    """Before conditions."""
    if entrant.intelligence is not None and uses_intelligence(entrant, options):
        return entrant.intelligence
    return entrant.modifier


def conditions_on(entrant: Entrant, options: Options) -> Net:
    if not entrant.creature.conditions:
        return _UNAFFECTED
    return entrant.creature.initiative(mental=uses_intelligence(entrant, options))


def mode_of(entrant: Entrant, options: Options) -> RollMode:
    net = conditions_on(entrant, options)
    return RollMode.of(
        advantage=entrant.advantage
        or _planned(entrant, options, "advantage")
        or net.has(Change.ADVANTAGE),
        disadvantage=entrant.disadvantage
        or (entrant.surprised and options.surprise == "disadvantage")
        or net.has(Change.DISADVANTAGE),
    )


def is_passive(entrant: Entrant, options: Options) -> bool:
    return Variant.PASSIVE in options or _planned(entrant, options, "passive")


def fumbles(entrant: Entrant, options: Options) -> bool:
    """Whether its Initiative Check is a Critical Failure without a roll."""
    return conditions_on(entrant, options).has(Change.FUMBLES) and not is_passive(entrant, options)


@reads_enums
def roll(dice: str, mode: RollMode, random: Random) -> tuple[int, ...]:
    return tuple(total_of(dice, random) for _ in mode.dice)


def score_of(entrant: Entrant, options: Options) -> Score | None:
    """`None` until the creature has rolled."""
    natural = None
    proficiency = entrant.proficiency - entrant.creature.proficiency_lost
    if _planned(entrant, options, "passive"):
        base, working = 10, "planned 10"
    elif Variant.PASSIVE in options and options.passive_proficiency:
        base, working = 8 + proficiency, f"8 {signed(proficiency)} Proficiency"
    elif Variant.PASSIVE in options:
        base, working = 10, "10"
    elif fumbles(entrant, options):
        base = span(options.dice)[0]
        natural, working = base if options.rolls_a_d20 else None, f"{base} for Stress"
    elif entrant.rolls:
        mode = mode_of(entrant, options)
        rolls = entrant.rolls[: len(mode.dice)]
        base = mode.kept(rolls)
        natural = base if options.rolls_a_d20 else None
        kept = f" ({mode.title()}: {rolls[0]}, {rolls[1]})" if len(rolls) > 1 else ""
        working = f"{base} on {options.dice}{kept}"
    else:
        return None
    modifier = modifier_of(entrant, options)
    total, working = base + modifier, f"{working} {signed(modifier)}"
    for effect in conditions_on(entrant, options).effects:
        if effect.penalty:
            total -= effect.penalty
            working += f" {signed(-effect.penalty)} as {effect.cause.label}"
    if _planned(entrant, options, "proficiency"):
        total += proficiency
        working += f" {signed(proficiency)} for planning"
    return Score(total, f"{working} = {total}", natural)


def _planned(entrant: Entrant, options: Options, benefit: str) -> bool:
    return entrant.prepared and options.planned == benefit
