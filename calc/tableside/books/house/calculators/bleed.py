"""The Bleed calculator."""

from collections.abc import Sequence
from math import ceil
from typing import Annotated

from tableside.books.house.bleed import (
    BASE_CURE_DC,
    BLEED_REDUCTION,
    LASTING_STACKS,
    MOST_STACKS,
    TEMPORARY_HIT_POINTS,
    Protection,
    cure_dc,
    stacks_gained,
    tick,
)
from tableside.core.dice.odds import RollMode, at_least, d20
from tableside.core.wording import counted, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Numbers
from tableside.forms.result import Result
from tableside.html.figures.buttons import Buttons, SetInputs

_CREATURE, _CURE = "Hit Points and protection", "Medicine check"


@calculator(
    "house.bleed",
    title="Bleed",
    summary="Bleed Stacks, the damage each turn and the DC to stop it.",
    rule="house.bleed-stacks",
    aliases=("bleed tracker", "bleeding damage per turn", "cure DC"),
)
def bleed(
    hits: Annotated[
        tuple[int, ...],
        Numbers("New Bleed Damage", 0, 1000, limit=50, help="One number for each hit."),
    ] = (4, 3),
    stacks: Annotated[int, Integer("Stacks before", 0, MOST_STACKS)] = 0,
    temporary_hp: Annotated[int, Integer("Temporary HP", 0, 1000)] = 0,
    hp: Annotated[int | None, Integer("HP before the hits", 1, 10_000, section=_CREATURE)] = None,
    reduction: Annotated[int, Integer("Damage Reduction", 0, 100, section=_CREATURE)] = 0,
    resistance: Annotated[bool, Flag("Resists Physical", section=_CREATURE)] = False,
    bloodless: Annotated[bool, Flag("Needs no blood", section=_CREATURE)] = False,
    medicine: Annotated[int, Integer("Medicine bonus", -20, 50, section=_CURE)] = 0,
    mode: Annotated[RollMode, Choice("Rolled with", RollMode, section=_CURE)] = RollMode.NORMAL,
    source_dc: Annotated[int | None, Integer("DC set by source", 1, 100, section=_CURE)] = None,
    roll: Annotated[tuple[int, ...], Faces("d20", section=_CURE)] = (),
) -> Result:
    result = Result()
    protection = Protection(resistance, reduction, bloodless)
    if bloodless:
        result.step("A creature that has or needs no blood is immune.", rule="house.bleed-damage")
        stacks, hits = 0, ()
    gained, temporary_hp = _take_hits(result, hits, temporary_hp, protection)
    if stacks and gained:
        result.step(f"{stacks} + {gained} new = {stacks + gained} stacks.")
    stacks += gained
    per_turn, dc = tick(stacks, protection), cure_dc(stacks, source_dc) if stacks else None
    result.answer("Stacks", "{stacks}", stacks=stacks)
    result.answer("Damage each turn", "{per_turn}", per_turn=per_turn)
    result.answer("Cure DC", "{dc}", dc=dc)
    if dc is None:
        result.step("With no stacks, the creature is not Bleeding.", rule="house.bleeding")
        return result

    reduced = f", reduced to {per_turn}" if per_turn < stacks else ""
    result.step(
        f"Each of its turns starts with {stacks} Bleed Damage{reduced}.",
        rule="house.bleeding",
        ruling=BLEED_REDUCTION if reduced else None,
    )
    hp_left = None if hp is None else max(0, hp - gained)
    if hp_left is not None:
        _bleed_out(result, hp_left, temporary_hp, per_turn)
    origin = f"{BASE_CURE_DC} + {counted(stacks, 'stack')}" if source_dc is None else "its source's"
    result.step(f"Medicine DC {dc}: {origin}. A Healer's Kit or magical healing needs no roll.")
    _treat(result, dc, medicine, mode, roll)

    # A cure ends the Bleeding and the DC of its source, but gives back nothing that the hits took.
    after = {"temporary_hp": temporary_hp, "hp": hp_left or None, "hits": (), "roll": ()}
    buttons = [SetInputs("Cured", {**after, "stacks": 0, "source_dc": None})]
    if hits and stacks <= MOST_STACKS:
        buttons.insert(0, SetInputs("Keep for next hit", {**after, "stacks": stacks}))
    result.show(Buttons(buttons))
    return result


def _take_hits(
    result: Result, hits: Sequence[int], temporary_hp: int, protection: Protection
) -> tuple[int, int]:
    """The stacks gained, and the Temporary Hit Points left."""
    total = 0
    for damage in hits:
        taken = protection.damage_taken(damage)
        gained = stacks_gained(damage, temporary_hp, protection)
        if taken < damage:
            result.step(f"Protection cuts a hit for {damage} to {taken}.", ruling=BLEED_REDUCTION)
        absorbed = f", less {taken - gained} to Temporary HP," if gained < taken else ""
        result.step(
            f"{taken} Bleed Damage{absorbed} adds {counted(gained, 'stack')}.",
            ruling=TEMPORARY_HIT_POINTS if absorbed else None,
        )
        temporary_hp -= taken - gained
        total += gained
    return total, temporary_hp


def _bleed_out(result: Result, hp: int, temporary_hp: int, per_turn: int) -> None:
    if not hp:
        result.warn("These hits bring the creature to 0 Hit Points.")
    elif per_turn:
        turns = ceil((hp + temporary_hp) / per_turn)
        buffer = f" and {temporary_hp} Temporary HP" if temporary_hp else ""
        result.step(
            f"Untreated, {hp} HP{buffer} run out in {counted(turns, 'turn')} at {per_turn} each.",
            ruling=LASTING_STACKS if turns > 1 else None,
        )
        result.detail("At 0 HP after", "{turns:turn}", turns=turns)


def _treat(result: Result, dc: int, medicine: int, mode: RollMode, roll: Sequence[int]) -> None:
    chance = at_least(d20(mode), dc - medicine)
    result.detail(f"Medicine at {signed(medicine)} cures", "{cure_chance:%}", cure_chance=chance)
    if faces := result.faces("roll", roll, mode.dice):
        total = mode.kept(faces) + medicine
        result.step(
            f"Medicine: {mode.kept(faces)} {signed(medicine)} = {total} against DC {dc}.",
            ruling=LASTING_STACKS if total >= dc else None,
        )
        result.detail("This roll cures", "{cured}", cured=total >= dc)
