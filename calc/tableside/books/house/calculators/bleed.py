"""The Bleed calculator."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Annotated

from tableside.books.house.bleed import (
    BASE_CURE_DC,
    BLEED_REDUCTION,
    LASTING_STACKS,
    MOST_STACKS,
    TEMPORARY_HIT_POINTS,
    Protection,
    Wounds,
    cure_dc,
    tick,
)
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Numbers, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.buttons import Buttons, SetInputs

_CREATURE, _CURE = "Protection", "Medicine check"


def _several_hits(values: Values) -> bool:
    return len(values["hits"]) > 1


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
    hp: Annotated[int | None, Integer("HP before", 0, 10_000)] = None,
    reduction: Annotated[int, Integer("Damage Reduction", 0, 100, section=_CREATURE)] = 0,
    resistance: Annotated[bool, Flag("Resists Physical", section=_CREATURE)] = False,
    bloodless: Annotated[bool, Flag("Needs no blood", section=_CREATURE)] = False,
    medicine: Annotated[int, Integer("Medicine bonus", -20, 50, section=_CURE)] = 0,
    mode: Annotated[RollMode, Choice("Rolled with", RollMode, section=_CURE)] = RollMode.NORMAL,
    source_dc: Annotated[int | None, Integer("DC set by source", 1, 100, section=_CURE)] = None,
    roll: Annotated[tuple[int, ...], Faces("d20", follows=("hits", "stacks"), section=_CURE)] = (),
    one_per_round: Annotated[
        bool, Flag("One hit a round", help="It bleeds between the hits.", when=_several_hits)
    ] = False,
    reading: Annotated[
        Readings, readings_of(TEMPORARY_HIT_POINTS, BLEED_REDUCTION)
    ] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    protection = Protection(resistance, reduction, bloodless)
    if bloodless:
        result.step("A creature that has or needs no blood is immune.", rule="house.bleed-damage")
        stacks, hits = 0, ()
    wounds = Wounds(stacks, temporary_hp, hp)
    for number, damage in enumerate(hits):
        if one_per_round and number and wounds.stacks:
            wounds = _start_turn(result, wounds, protection, reading)
        wounds = _take_hit(result, wounds, damage, protection, reading)
    stacks = wounds.stacks
    per_turn = tick(stacks, protection, reading)
    dc = cure_dc(stacks, source_dc) if stacks else None
    result.answer("Stacks", "{stacks}", stacks=stacks)
    result.answer("Damage each turn", "{per_turn}", per_turn=per_turn)
    result.answer("Cure DC", "{dc}", dc=dc)
    if wounds.hp is not None:
        result.detail("HP now", "{hp_now}", hp_now=wounds.hp)
    if dc is None:
        result.step("With no stacks, the creature is not Bleeding.", rule="house.bleeding")
    else:
        reduced = f", reduced to {per_turn}" if per_turn < stacks else ""
        result.step(
            f"Each of its turns starts with {stacks} Bleed Damage{reduced}.",
            rule="house.bleeding",
            ruling=BLEED_REDUCTION if resistance or reduction else None,
        )
        if wounds.hp is not None:
            _bleed_out(result, wounds.hp, wounds.temporary_hp, per_turn)
        result.assume("source_dc", cure_dc(stacks))
        _treat(result, dc, stacks if source_dc is None else None, D20Roll(medicine, mode), roll)
    if hits or stacks:
        result.show(_what_next(wounds, wounds.after_turn_starts(protection, reading)))
    return result


def _what_next(now: Wounds, after_turn_starts: Wounds) -> Buttons:
    """The same three buttons are always offered, so a second tap never lands on Cured."""

    def carried(wounds: Wounds) -> Values:
        return {**vars(wounds), "hits": (), "roll": ()}

    # A cure ends the Bleeding and the DC of its source, but gives back nothing that the hits took.
    cured = {**carried(replace(now, stacks=0)), "source_dc": None}
    return Buttons(
        [
            SetInputs("Its turn starts", carried(after_turn_starts)),
            SetInputs("Hit again first", carried(now)),
            SetInputs("Cured", cured),
        ]
    )


def _take_hit(
    result: Result, before: Wounds, damage: int, protection: Protection, readings: Readings
) -> Wounds:
    after = before.after_hit(damage, protection, readings)
    taken = protection.damage_taken(damage, readings)
    if taken < damage:
        result.step(f"Protection cuts a hit for {damage} to {taken}.", ruling=BLEED_REDUCTION)
    absorbed = before.temporary_hp - after.temporary_hp
    aside = f", {absorbed} of it to Temporary HP," if absorbed else ""
    in_all = f", for {after.stacks} in all" if before.stacks else ""
    result.step(
        f"{taken} Bleed Damage{aside} adds {counted(after.stacks - before.stacks, 'stack')}"
        f"{in_all}.{_hit_points_left(after)}",
        ruling=TEMPORARY_HIT_POINTS if absorbed else None,
    )
    return after


def _start_turn(
    result: Result, before: Wounds, protection: Protection, readings: Readings
) -> Wounds:
    after = before.after_turn_starts(protection, readings)
    damage = tick(before.stacks, protection, readings)
    result.step(f"Its turn starts: it bleeds for {damage}.{_hit_points_left(after)}")
    return after


def _hit_points_left(wounds: Wounds) -> str:
    return "" if wounds.hp is None else f" That leaves {wounds.hp} HP."


def _bleed_out(result: Result, hp: int, temporary_hp: int, per_turn: int) -> None:
    if not hp:
        result.warn("The creature is at 0 Hit Points.")
    elif per_turn:
        turns = ceil((hp + temporary_hp) / per_turn)
        buffer = f" and {temporary_hp} Temporary HP" if temporary_hp else ""
        result.step(
            f"Untreated, {hp} HP{buffer} run out in {counted(turns, 'turn')} at {per_turn} each.",
            ruling=LASTING_STACKS if turns > 1 else None,
        )
        result.detail("At 0 HP after", "{turns:turn}", turns=turns)


def _treat(
    result: Result, dc: int, stacks: int | None, medicine: D20Roll, faces: Sequence[int]
) -> None:
    """`stacks` is `None` where the source of the Bleeding sets the DC."""
    origin = "its source's" if stacks is None else f"{BASE_CURE_DC} + {counted(stacks, 'stack')}"
    result.step(f"Medicine DC {dc}: {origin}. A Healer's Kit or magical healing needs no roll.")
    bonus = signed(medicine.modifier)
    result.detail(f"Medicine at {bonus} cures", "{cure_chance:%}", cure_chance=medicine.chance(dc))
    if rolled := result.d20("roll", faces, medicine):
        cured = rolled.total >= dc
        result.step(
            f"Medicine: {rolled.natural} {bonus} = {rolled.total} against DC {dc}.",
            ruling=LASTING_STACKS if cured else None,
        )
        result.detail("This roll cures", "{cured}", cured=cured)
