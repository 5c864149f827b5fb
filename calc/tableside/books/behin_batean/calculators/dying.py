"""The calculator for waking and reviving."""

from typing import Annotated

from tableside.books.behin_batean.calculators.checks import (
    Severity,
    answer_chance,
    answer_roll,
)
from tableside.books.behin_batean.checks import check_chance, is_soft_roll
from tableside.books.behin_batean.dying import RECOVERY, WAKING_HP, recovery_dc
from tableside.core import wording
from tableside.forms.calculator import calculator
from tableside.forms.fields import Faces, Flag, Integer
from tableside.forms.result import Result
from tableside.html.figures.lists import Listing


@calculator(
    "behin-batean.dying",
    title="Waking and reviving",
    summary="The Endurance check to get up again, and its odds.",
    rule="behin-batean.death-and-dying",
    aliases=("chance to wake", "revive odds"),
)
def dying(
    endurance: Annotated[int, Integer("Endurance score", -99, 999)] = 2,
    roll: Annotated[tuple[int, ...], Faces("Your d20", limit=1, follows=("killed",))] = (),
    d10: Severity = (),
    killed: Annotated[bool, Flag("Killed by a 100% critical hit")] = False,
) -> Result:
    result, dc = Result(), recovery_dc(killed=killed)
    verb, words = ("revive", ("Dead", "Revives")) if killed else ("wake", ("Still out", "Wakes"))
    result.step(f"To {verb} with {WAKING_HP} hit point, beat {dc - 1}.", ruling=RECOVERY)
    result.record(dc=dc)
    chance = check_chance(endurance, dc)
    if is_soft_roll(endurance, dc):
        result.step(f"{endurance} does so without the die.", rule="behin-batean.soft-roll")
        result.answer("Each try", "{chance:%}", chance=chance)
        result.answer("Soft roll", "{outcome}", outcome=words[True], passed=True)
    else:
        answer_chance(result, endurance, dc, "Each try")
        answer_roll(result, roll, d10, endurance, dc, words)
        rows = [(tries, wording.percent(1 - (1 - chance) ** tries)) for tries in (2, 3, 5)]
        result.show(Listing("Trying again each turn", ("Tries", f"Chance to {verb}"), rows))
    if killed:
        result.step("Once revived, you sit out the rest of this fight.", rule="behin-batean.killed")
    return result
