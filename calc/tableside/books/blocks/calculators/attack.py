"""The calculators for attacks and saving throws."""

from fractions import Fraction
from typing import Annotated

from tableside.books.blocks.attacks import (
    BASE_AC,
    CLOSE_RANGE,
    CLOSE_RANGE_EDGE,
    DIRECT_ATTACKS,
    GRAPPLE_RANGE,
    GRAPPLE_TARGET,
    NO_CRITICALS,
    SAVE_DIE,
    Attack,
    Attacker,
    Target,
    chance_to_reach,
    range_modifier,
    resolve_attack,
)
from tableside.core.dice.d20 import D20Outcome, D20Roll
from tableside.core.dice.given import GivenDice
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling
from tableside.core.wording import counted, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result

_SIDES = 20


def _ranged(values: Values) -> bool:
    return values["kind"] is Attack.RANGED


def _wounds(values: Values) -> bool:
    return values["kind"] is not Attack.GRAPPLE


_STATS = {
    Attack.MELEE: "Strength, or Dexterity if the weapon is not heavy",
    Attack.RANGED: "Dexterity",
    Attack.GRAPPLE: "Strength",
}
_MORE = "Damage and other bonuses"


@calculator(
    "blocks.attack",
    title="Attack",
    summary="The chance to hit or grapple, with close range and bracing.",
    rule="blocks.attacking",
    aliases=("hit chance", "to hit", "grapple odds"),
)
def attack(
    kind: Annotated[Attack, Choice("Attack", Attack, help="Thrown is ranged.")] = Attack.MELEE,
    modifier: Annotated[int, Integer("Stat modifier", -10, 20)] = 0,
    ac: Annotated[int, Integer("Target's AC, unbraced", 1, 60)] = BASE_AC,
    distance: Annotated[int, Integer("Distance", 0, 1000, unit="blocks", when=_ranged)] = 4,
    braced: Annotated[bool, Flag("Target is bracing")] = False,
    roll: Annotated[tuple[int, ...], Faces("d20", follows=("kind",))] = (),
    bonus: Annotated[int, Integer("Other bonus to hit", -30, 30, section=_MORE)] = 0,
    damage: Annotated[
        int | None, Integer("Damage rolled", 0, 1000, section=_MORE, when=_wounds)
    ] = None,
    reading: Annotated[Readings, readings_of(NO_CRITICALS)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    grappling = kind is Attack.GRAPPLE
    result.step(
        f"Add {signed(modifier)} for {_STATS[kind]}.",
        rule="blocks.grappling" if grappling else "",
        ruling=GRAPPLE_TARGET if grappling else None,
    )
    if bonus:
        result.step(f"Add {signed(bonus)} for other effects.")
    if close := range_modifier(kind, distance):
        result.step(
            f"At {counted(distance, 'block')}, a ranged attack takes {close}.",
            rule="blocks.ranged-attack",
            ruling=CLOSE_RANGE_EDGE if distance == CLOSE_RANGE else None,
        )
    reach = distance if kind is Attack.RANGED else GRAPPLE_RANGE
    rolled = result.d20("roll", roll, D20Roll())
    outcome = resolve_attack(
        Attacker(kind, modifier + bonus, reach, damage_bonus=damage or 0),
        Target(ac, braced),
        GivenDice(rolled.faces if rolled else ()),
        reading,
    )
    if braced:
        result.step(f"Bracing raises AC {ac} to {outcome.ac}.", rule="blocks.bracing")
    result.detail("You roll", "d20 {to_hit:+}", to_hit=outcome.roll.modifier)
    result.detail("Against AC", "{ac}", ac=outcome.ac)
    at_an_extreme = outcome.roll.chance(outcome.ac) in (0, 1)
    _answer_odds(
        result,
        f"AC {outcome.ac}",
        outcome.ac - outcome.roll.modifier,
        outcome.chance,
        NO_CRITICALS if at_an_extreme else None,
    )
    if outcome.rolled:
        _show_roll(result, outcome.rolled, f"AC {outcome.ac}")
        result.answer("Grappled" if grappling else "Hit", "{hit}", hit=outcome.hit)
    if damage is not None and not grappling:
        if braced and outcome.hit is not False:
            result.step(f"Bracing cuts {damage} damage to {outcome.damage}.", ruling=DIRECT_ATTACKS)
        label = "Damage" if outcome.rolled else "Damage on a hit"
        result.detail(label, "{damage}", damage=outcome.damage)
    return result


@calculator(
    "blocks.save",
    title="Saving throw",
    summary="The chance to reach a DC, and whether your roll did.",
    rule="blocks.saving-throw",
    aliases=("save odds", "beat a DC"),
)
def save(
    modifier: Annotated[int, Integer("Stat modifier", -10, 20)] = 0,
    dc: Annotated[int, Integer("DC", 1, 60)] = 12,
    roll: Annotated[tuple[int, ...], Faces("d20")] = (),
) -> Result:
    result = Result()
    result.step(f"Roll d20 {signed(modifier)}.", ruling=SAVE_DIE)
    _answer_odds(result, f"DC {dc}", dc - modifier, chance_to_reach(dc, modifier))
    if rolled := result.d20("roll", roll, D20Roll(modifier)):
        _show_roll(result, rolled, f"DC {dc}")
        result.answer("Saved", "{saved}", saved=rolled.total >= dc)
    return result


def _answer_odds(
    result: Result, target: str, needed: int, chance: Fraction, ruling: Ruling | None = None
) -> None:
    """`needed` is the face that reaches `target`, which may be one that no d20 has."""
    lowest = _SIDES + 1 - int(chance * _SIDES)
    shown = "Any" if chance == 1 else f"{lowest}+" if chance else "Over 20"
    result.record(needed=needed)
    result.answer("Chance", "{chance:%}", chance=chance)
    result.answer("d20 needed", "{needs}", needs=shown)
    least = lowest if chance else needed
    must = "any d20 will do" if chance == 1 else f"the d20 must show at least {least}"
    result.step(f"Against {target}, {must}: {percent(chance)}.", ruling=ruling)


def _show_roll(result: Result, rolled: D20Outcome, target: str) -> None:
    result.record(total=rolled.total)
    result.step(
        f"Rolled: {rolled.natural} {signed(rolled.roll.modifier)} = {rolled.total} "
        f"against {target}."
    )
