"""The character builder."""

from typing import Annotated

from tableside.books.blocks.attacks import BASE_AC
from tableside.books.blocks.calculators.movement import explain_movement
from tableside.books.blocks.character import (
    BASE_HIT_POINTS,
    HIGHEST_STAT,
    LOWEST_STAT,
    MISSING_MODIFIERS,
    POINT_COST,
    POINTS,
    max_hit_points,
    points_left,
)
from tableside.books.blocks.movement import DASH_STACKS, HALVING, Movement
from tableside.core.book import LONGEST_NAME
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Flag, Integer, Text
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.buttons import Buttons, ToCard

_EFFECTS = "Armor, spells and other effects"
_NOT_DERIVED = "From your sheet."


@calculator(
    "blocks.character",
    title="Character",
    summary="Spend your 14 points, and get hit points, movement and AC.",
    rule="blocks.stats",
    aliases=("point buy", "character builder", "max HP"),
)
def character(
    strength: Annotated[int, Integer("Strength", LOWEST_STAT, HIGHEST_STAT)] = 11,
    dexterity: Annotated[int, Integer("Dexterity", LOWEST_STAT, HIGHEST_STAT)] = 11,
    constitution: Annotated[int, Integer("Constitution", LOWEST_STAT, HIGHEST_STAT)] = 10,
    arcane: Annotated[int, Integer("Arcane", LOWEST_STAT, HIGHEST_STAT)] = 10,
    dexterity_modifier: Annotated[
        int, Integer("Dexterity modifier", -10, 20, help=_NOT_DERIVED)
    ] = 0,
    constitution_modifier: Annotated[
        int, Integer("Constitution modifier", -10, 20, help=_NOT_DERIVED)
    ] = 0,
    ac_bonus: Annotated[int, Integer("Change to AC", -10, 30, section=_EFFECTS)] = 0,
    movement_bonus: Annotated[int, Integer("Change to movement", -50, 50, section=_EFFECTS)] = 0,
    doubled: Annotated[bool, Flag("Movement doubled", section=_EFFECTS)] = False,
    halved: Annotated[bool, Flag("Movement halved", section=_EFFECTS)] = False,
    set_to_zero: Annotated[bool, Flag("Movement set to 0", section=_EFFECTS)] = False,
    reading: Annotated[Readings, readings_of(HALVING, DASH_STACKS)] = DEFAULT_READINGS,
    name: Annotated[str, Text("Name", limit=LONGEST_NAME, leads=True)] = "",
) -> Result:
    result, stats = Result(), (strength, dexterity, constitution, arcane)
    left = points_left(stats)
    costs = " + ".join(str(stat - LOWEST_STAT) for stat in stats)
    result.step(
        f"Points above {LOWEST_STAT}: {costs} = {POINTS - left} of {POINTS}.",
        ruling=POINT_COST if left else None,
    )
    if left < 0:
        result.warn(f"Not a legal character: take back {counted(-left, 'point')}.")
    elif left:
        result.warn(f"You still have {counted(left, 'point')} to spend.")
    result.record(legal=left >= 0)
    result.answer("Points left", "{points_left}", points_left=left)

    result.step(
        "Modifiers are as you typed them, whatever the stats.",
        rule="blocks.modifiers",
        ruling=MISSING_MODIFIERS,
    )
    hp = max_hit_points(constitution_modifier)
    result.step(
        f"Hit points: {BASE_HIT_POINTS} + 2 × {constitution_modifier} = {hp}.",
        rule="blocks.hitpoints",
    )
    result.answer("Maximum HP", "{hp}", hp=hp)

    move = Movement(dexterity_modifier, movement_bonus, doubled, halved, set_to_zero, reading)
    explain_movement(result, move)
    result.answer("Movement", "{movement:block}", movement=move.blocks)
    result.detail("With a dash", "{with_dash:block}", with_dash=move.with_dash)

    ac = BASE_AC + ac_bonus
    result.step(f"AC: {BASE_AC} {signed(ac_bonus)} = {ac}.", rule="blocks.armor-class")
    result.detail("AC", "{ac}", ac=ac)
    result.show(Buttons([ToCard(f"Keep {name or 'this'} as my character", "blocks")]))
    return result
