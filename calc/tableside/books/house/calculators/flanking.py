"""The flanking calculator."""

import re
from collections.abc import Collection
from typing import Annotated

from tableside.books.house.calculators.flanking_board import Board, fits
from tableside.books.house.flanking import (
    BOTH_QUALIFY,
    CORNERS,
    DISTANCE,
    FLANKING_BONUS,
    Hindrance,
    Size,
    flanking_bonus,
    lines_up,
)
from tableside.core import typed
from tableside.core.errors import InputError
from tableside.core.grid import Space, corners_crossed
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Choices, Text, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result

_LEAST_MARGIN = 2


_SIZES = {size: f"{size.title()} ({size.width}×{size.width})" for size in Size}
_HINDRANCES = {
    Hindrance.CANNOT_SEE: "Can't see the foe",
    Hindrance.INCAPACITATED: "Incapacitated",
    Hindrance.RANGED_WEAPON: "Wields a Ranged Weapon",
    Hindrance.CANNOT_ATTACK: "Can't attack the foe",
}
_HINDERED = {"you": "You", "ally": "Your ally", "both": "Both of you"}
_MORE = "Bigger or hindered flankers"


def _matters_who(values: Values) -> bool:
    return bool(values["hindrances"]) and values["reading"].chose(BOTH_QUALIFY, "partner-able")


@calculator(
    "house.flanking",
    title="Flanking",
    summary="Tap a grid to find a flank.",
    rule="house.flanking",
    aliases=("flanking grid", "am I flanking"),
)
def flanking(
    enemy_size: Annotated[Size, Choice("Foe's size", _SIZES)] = Size.MEDIUM,
    move: Annotated[str, Choice("A tap moves", ("you", "ally"))] = "you",
    you: Annotated[str, Text("Your square", limit=8)] = "B3",
    ally: Annotated[str, Text("Ally's square", limit=8)] = "D3",
    your_size: Annotated[Size, Choice("Your size", _SIZES, section=_MORE)] = Size.MEDIUM,
    ally_size: Annotated[Size, Choice("Ally's size", _SIZES, section=_MORE)] = Size.MEDIUM,
    hindrances: Annotated[
        tuple[Hindrance, ...], Choices("True of either of you", _HINDRANCES, section=_MORE)
    ] = (),
    hindered: Annotated[
        str, Choice("That is true of", _HINDERED, section=_MORE, when=_matters_who)
    ] = "you",
    reading: Annotated[Readings, readings_of(BOTH_QUALIFY, CORNERS, DISTANCE)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    widths = {"you": your_size.width, "ally": ally_size.width}
    margin = max(_LEAST_MARGIN, *widths.values())
    enemy, side = Space(margin, margin, enemy_size.width), enemy_size.width + 2 * margin
    flankers: dict[str, Space] = {}
    for name, text in (("you", you), ("ally", ally)):
        space = _read_square(name, text, widths[name])
        if space and fits(space, side, enemy, *flankers.values()):
            flankers[name] = space
        else:
            # Not a refusal, which would take away the board that the player needs to mend it.
            whom = "you" if name == "you" else "your ally"
            reason = f"There is no room for {whom} at {space.name}. " if space else ""
            result.warn(f"{reason}Pick a free square for {whom}.")
    unplaced = [name for name in widths if name not in flankers]
    if unplaced:
        move, bonus = unplaced[0], 0
        result.step("A flank takes two creatures on the board.")
    else:
        pair = flankers["you"], flankers["ally"]
        bonus, ally_bonus = (
            flanking_bonus(
                *pair, enemy, hindrances, ally_hindered=hindered != who, readings=reading
            )
            for who in ("you", "ally")
        )
        result.record(ally_bonus=ally_bonus)
        _explain_line(result, *pair, enemy)
        if lines_up(*pair, enemy, reading):
            _explain_bonus(result, hindrances, bonus, ally_bonus)
    result.answer("Flanking", "{flanking}", flanking=None if unplaced else bool(bonus))
    result.answer("Your Attack Rolls", "{bonus:+}", bonus=bonus)
    result.show(Board(side, enemy, flankers, move, widths[move], bool(bonus), reading))
    return result


def _read_square(option: str, text: str, width: int) -> Space | None:
    if not text:
        return None
    match = re.fullmatch(r"([a-z])[ ,-]*([1-9][0-9]?)", typed.tidy(text).casefold())
    if not match:
        raise InputError(option, f"{typed.quoted(text)} is not a square, such as B3.")
    return Space(ord(match[1]) - ord("a"), int(match[2]) - 1, width)


def _explain_line(result: Result, you: Space, ally: Space, enemy: Space) -> None:
    corners = corners_crossed(you, ally, enemy)
    line = f"The line from {you.name} to {ally.name}, centre to centre,"
    if corners is None:
        result.step(f"{line} does not cross opposite sides or corners of the foe's space.")
        return
    crossed = ("opposite sides", "a corner and a far side", "opposite corners")[corners]
    result.step(
        f"{line} crosses {crossed} of the foe's space.", ruling=CORNERS if corners == 1 else None
    )
    if max(you.gap(enemy), ally.gap(enemy)) > 0:
        result.step("At least one of you is not next to the foe.", ruling=DISTANCE)


def _explain_bonus(
    result: Result, hindrances: Collection[Hindrance], bonus: int, ally_bonus: int
) -> None:
    if hindrances:
        reasons = listed(f"“{_HINDRANCES[each]}”" for each in hindrances)
        result.step(f"But one of you cannot provide a flank: {reasons}.", ruling=BOTH_QUALIFY)
    if bonus or ally_bonus:
        who = "Only you get" if bonus else "Only your ally gets"
        who = "You both get" if bonus and ally_bonus else who
        result.step(f"{who} +{FLANKING_BONUS} on Attack Rolls against it.")
