"""The group hiding calculator."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from tableside.books.satora.setup.surprise import (
    EVERY_HIDER,
    ROUND_DOWN,
    dc_against,
    group_hiding_dc,
    is_surprised,
)
from tableside.core.dice.d20 import D20Roll
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import listed, number
from tableside.forms.calculator import calculator
from tableside.forms.fields import Faces, Numbers
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.lists import Listing

_MOST_CREATURES = 500
_MOST_NAMED = 8
"""A longer list of creatures is given as a count."""


@calculator(
    "satora.group-hiding",
    title="Group hiding",
    summary="The Group Hiding DC of an ambush, and who is Surprised by it.",
    rule="satora.group-hiding-dc",
    aliases=("surprise calculator", "ambush calculator", "who is surprised"),
)
def group_hiding(
    hiders: Annotated[
        tuple[int, ...],
        Faces(
            "Hiding DCs",
            -50,
            100,
            limit=_MOST_CREATURES,
            help="Each hider's Stealth total. To roll them, first give their modifiers below.",
        ),
    ] = (14, 16, 18),
    observers: Annotated[
        tuple[int, ...],
        Numbers("Passive Perception", -50, 100, limit=_MOST_CREATURES, help="One per observer."),
    ] = (13, 16),
    modifiers: Annotated[
        tuple[int, ...],
        Numbers(
            "Stealth modifiers",
            -30,
            50,
            limit=_MOST_CREATURES,
            help="One per hider, then tap Roll.",
            section="Modifiers, to roll",
        ),
    ] = (),
    reading: Annotated[Readings, readings_of(ROUND_DOWN, EVERY_HIDER)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    if modifiers:
        result.offer_roll(
            "hiders", lambda random: [D20Roll(m).rolled(random).total for m in modifiers]
        )
    dc = group_hiding_dc(hiders, reading)
    faced = [dc_against(passive, hiders, reading) for passive in observers]
    surprised = [
        its is not None and is_surprised(passive, its)
        for passive, its in zip(observers, faced, strict=True)
    ]
    shared = all(its == dc for its in faced)
    result.answer(
        "Group Hiding DC" if shared else "DC with nobody spotted", "{group_dc}", group_dc=dc
    )
    _explain_average(result, hiders, observers, dc)
    result.step(
        f"A Passive Perception below {dc} is Surprised; {dc} or more is not.",
        rule="satora.hiding-dc",
    )
    if not shared:
        result.step(
            "An observer who spots some of the hiders faces a DC of its own.", ruling=EVERY_HIDER
        )
    if not observers:
        result.record(surprised=surprised)
        return result
    result.answer(
        "Surprised", f"{{surprised_count}} of {len(observers)}", surprised_count=sum(surprised)
    )
    result.detail("Is each observer Surprised?", "{surprised}", surprised=surprised)
    _show_observers(result, sorted(hiders), observers, faced)
    if any(surprised):
        result.step(
            "The Surprised can neither Act nor Move in the first Round.", rule="satora.surprised"
        )
    return result


def _explain_average(
    result: Result, hiders: Sequence[int], observers: Sequence[int], dc: int
) -> None:
    mean = Fraction(sum(hiders), len(hiders))
    result.record(exact_mean=mean)
    if len(hiders) == 1:
        result.step(f"A lone hider uses their own Hiding DC of {dc}.")
        return
    terms = " + ".join(map(str, hiders)).replace("+ -", "− ")
    total = f"({terms})" if len(hiders) <= _MOST_NAMED else f"The DCs total {sum(hiders)}, and that"
    rounded = "" if mean == dc else f", rounded {'down' if dc < mean else 'up'} to {dc}"
    result.step(f"{total} ÷ {len(hiders)} = {number(mean)}{rounded}.")
    if mean < dc:
        result.step(f"Rounded down, the DC would be {dc - 1}.", ruling=ROUND_DOWN)
    elif mean > dc and dc in observers:
        result.step(
            f"Unrounded, {number(mean)} would also surprise a Passive Perception of {dc}.",
            ruling=ROUND_DOWN,
        )


def _show_observers(
    result: Result,
    ascending_dcs: Sequence[int],
    observers: Sequence[int],
    faced: Sequence[int | None],
) -> None:
    rows, surprised_yet_spotting = [], False
    for place, (passive, dc) in enumerate(zip(observers, faced, strict=True), 1):
        spotted = ascending_dcs[: bisect_right(ascending_dcs, passive)]
        if dc is None:
            verdict = "No"
        elif is_surprised(passive, dc):
            verdict = f"Yes: below {dc}"
            surprised_yet_spotting |= bool(spotted)
        else:
            verdict = f"No: {'ties' if passive == dc else 'beats'} {dc}"
        rows.append((place, passive, verdict, _spotted(spotted, len(ascending_dcs))))
    result.show(Listing("Observers", ("#", "Passive", "Surprised?", "Spots"), rows))
    if surprised_yet_spotting:
        result.step(
            "An observer who spots some of the hiders is still Surprised by the group.",
            ruling=EVERY_HIDER,
        )


def _spotted(dcs: Sequence[int], hiders: int) -> str:
    if len(dcs) in (0, hiders):
        return "Everyone" if dcs else "Nobody"
    return f"DC {listed(dcs)}" if len(dcs) <= _MOST_NAMED else f"{len(dcs)} of {hiders}"
