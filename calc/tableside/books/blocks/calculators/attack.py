"""The calculators for attacks and saving throws."""

from typing import Annotated

from tableside.books.blocks.attacks import (
    BASE_AC,
    CLOSE_RANGE,
    CLOSE_RANGE_EDGE,
    DIRECT_ATTACKS,
    GRAPPLE_TARGET,
    NO_CRITICALS,
    SAVE_DIE,
    Attack,
    braced_ac,
    braced_damage,
    chance_to_reach,
    range_modifier,
)
from tableside.core.rulings import Ruling
from tableside.core.wording import counted, percent, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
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
    roll: Annotated[tuple[int, ...], Faces("d20")] = (),
    bonus: Annotated[int, Integer("Other bonus to hit", -30, 30, section=_MORE)] = 0,
    damage: Annotated[
        int | None, Integer("Damage rolled", 0, 1000, section=_MORE, when=_wounds)
    ] = None,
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
    if braced:
        result.step(f"Bracing raises AC {ac} to {braced_ac(ac)}.", rule="blocks.bracing")
        ac = braced_ac(ac)
    to_hit = modifier + bonus + close
    result.detail("You roll", "d20 {to_hit:+}", to_hit=to_hit)
    result.detail("Against AC", "{ac}", ac=ac)
    hit = _roll_against(result, "AC", ac, to_hit, roll, at_the_extremes=NO_CRITICALS)
    if hit is not None:
        result.answer("Grappled" if grappling else "Hit", "{hit}", hit=hit)
    if damage is not None and not grappling:
        dealt = 0 if hit is False else braced_damage(damage) if braced else damage
        if braced and hit is not False:
            result.step(f"Bracing cuts {damage} damage to {dealt}.", ruling=DIRECT_ATTACKS)
        result.detail("Damage on a hit" if hit is None else "Damage", "{damage}", damage=dealt)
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
    saved = _roll_against(result, "DC", dc, modifier, roll)
    if saved is not None:
        result.answer("Saved", "{saved}", saved=saved)
    return result


def _roll_against(
    result: Result,
    name: str,
    target: int,
    modifier: int,
    roll: tuple[int, ...],
    at_the_extremes: Ruling | None = None,
) -> bool | None:
    """Answer with the odds, and say whether `roll` succeeded if there is one."""
    needed, chance = target - modifier, chance_to_reach(target, modifier)
    shown = "Any" if needed <= 1 else "Over 20" if needed > _SIDES else f"{needed}+"
    result.record(needed=needed)
    result.answer("Chance", "{chance:%}", chance=chance)
    result.answer("d20 needed", "{needs}", needs=shown)
    must = "any d20 will do" if needed <= 1 else f"the d20 must show at least {needed}"
    result.step(
        f"To reach {name} {target} at {signed(modifier)}, {must}: {percent(chance)}.",
        ruling=at_the_extremes if chance in (0, 1) else None,
    )
    faces = result.faces("roll", roll, (_SIDES,))
    if not faces:
        return None
    total = faces[0] + modifier
    result.record(total=total)
    result.step(f"Rolled: {faces[0]} {signed(modifier)} = {total} against {name} {target}.")
    return total >= target
