"""The calculator for martial maneuvers."""

from collections.abc import Callable
from typing import Annotated

from tableside.books.pen_and_dagger import maneuvers
from tableside.books.pen_and_dagger.armor import Armor
from tableside.books.pen_and_dagger.calculators.modifiers import explain
from tableside.books.pen_and_dagger.conditions import Condition
from tableside.books.pen_and_dagger.maneuvers import (
    GRAPPLES,
    SHOVES,
    SUNDER_SNAGS,
    Maneuver,
    Matchup,
    Mobility,
    SunderSnag,
)
from tableside.books.pen_and_dagger.modifiers import is_allowed
from tableside.books.pen_and_dagger.proficiencies import Hands, Situation
from tableside.core import wording
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Choices, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result

_YOU = "Your conditions and armor"


def _for(*kinds: Maneuver) -> Callable[[Values], bool]:
    """Shows a field only for an attack with one of `kinds`."""
    return lambda values: values["maneuver"] in kinds and not values["resisting"]


@calculator(
    "pen-and-dagger.maneuver",
    title="Maneuver",
    summary="Modifiers and distance for a disarm, grapple, push, pull, sunder or trip.",
    rule="pen-and-dagger.martial-maneuvers",
    aliases=("push distance", "throw distance", "size difference", "grapple movement"),
)
def attack_with_maneuver(
    maneuver: Annotated[Maneuver, Choice("Maneuver", Maneuver)] = Maneuver.PUSH,
    larger: Annotated[
        int,
        Integer(
            "Sizes larger",
            -10,
            10,
            help="Below 0 if you are smaller.",
            when=lambda values: values["maneuver"] is not Maneuver.SUNDER,
        ),
    ] = 0,
    resisting: Annotated[bool, Flag("You are resisting or escaping")] = False,
    legs: Annotated[int, Integer("Your legs", 0, 1000, when=_for(*SHOVES))] = 2,
    target_legs: Annotated[
        int, Integer("Target's legs", 0, 1000, when=_for(*SHOVES, Maneuver.TRIP))
    ] = 2,
    helpers: Annotated[
        int, Integer("Helpers of your size", 0, 50, when=_for(*GRAPPLES, *SHOVES))
    ] = 0,
    free_limbs: Annotated[int, Integer("Your free limbs", 1, 100, when=_for(Maneuver.PIN))] = 1,
    target_prone: Annotated[bool, Flag("Target is prone", when=_for(Maneuver.PUSH))] = False,
    hampering: Annotated[
        bool, Flag("Hampering effect", help="On a major or better.", when=_for(*SHOVES))
    ] = False,
    devastating: Annotated[bool, Flag("Devastating effect", when=_for(Maneuver.THROW))] = False,
    two_hands: Annotated[bool, Flag("Held in two hands", when=_for(Maneuver.DISARM))] = False,
    item: Annotated[
        tuple[SunderSnag, ...],
        Choices(
            "The item",
            {snag: modifier.cause for snag, modifier in SUNDER_SNAGS.items()},
            when=_for(Maneuver.SUNDER),
        ),
    ] = (),
    conditions: Annotated[
        tuple[Condition, ...],
        Choices("You are", (Condition.GRAPPLED, Condition.PRONE), section=_YOU),
    ] = (),
    untrained_armor: Annotated[Armor | None, Choice("Untrained armor", Armor, section=_YOU)] = None,
    hands_full: Annotated[bool, Flag("No free hand or suitable weapon", section=_YOU)] = False,
    reading: Annotated[Readings, readings_of(maneuvers.DOUBLING)] = DEFAULT_READINGS,
) -> Result:
    result = Result(rules=[f"pen-and-dagger.{maneuver}"])
    if resisting:
        _resist(result, maneuver, larger, untrained_armor)
        return result
    size = maneuvers.effective_size(maneuver, larger, helpers)
    if size != larger:
        result.step(
            f"With {wording.counted(helpers, 'helper')} you count as "
            f"{maneuvers.size_words(size).lower()}.",
            ruling=maneuvers.HELPERS,
        )
    hands = Hands.FULL if hands_full else Hands.FREE
    modifiers = maneuvers.maneuver_modifiers(
        maneuver,
        Matchup(size, legs, target_legs, target_prone, two_hands, item),
        Situation(conditions, hands, untrained_armor=untrained_armor),
    )
    explain(result, modifiers)
    if not is_allowed(modifiers):
        return result
    if maneuver in SHOVES:
        _shove(result, size, reading, hampering=hampering)
    elif maneuver is Maneuver.THROW:
        _throw(result, size, devastating=devastating)
    elif maneuver is Maneuver.GRAPPLE:
        _grapple(result, size)
    elif maneuver is Maneuver.PIN:
        result.step("Each of your free limbs can pin one of theirs, and is then pinned too.")
        result.answer("Pins up to", "{limbs:limb}", limbs=free_limbs)
    return result


def _resist(result: Result, maneuver: Maneuver, larger: int, armor: Armor | None) -> None:
    result.step(
        "Resisting needs no free hand, and being grappled or prone does not hamper it.",
        ruling=maneuvers.RESISTING,
    )
    defender = Situation(untrained_armor=armor)
    explain(result, maneuvers.resisting_modifiers(maneuver, larger, defender))
    if maneuvers.is_too_small(maneuver, -larger):
        result.warn(f"A creature that small cannot {maneuver} you without helpers.")


def _shove(result: Result, larger: int, readings: Readings, *, hampering: bool) -> None:
    plain = maneuvers.shove_feet(0, hampering=hampering)
    feet = maneuvers.shove_feet(larger, hampering=hampering, readings=readings)
    result.step(f"A normal success moves the target {maneuvers.shove_feet(0)} feet.")
    if hampering:
        result.step(f"The hampering effect makes it {plain} feet.")
    if feet != plain:
        doubled = f"{plain} × 2" if feet == 2 * plain else "5 × 2 + 5"
        result.step(
            f"Three or more sizes larger: {doubled} = {feet} feet.",
            ruling=maneuvers.DOUBLING if hampering else None,
        )
    result.answer("Distance", "{feet} ft", feet=feet)


def _throw(result: Result, larger: int, *, devastating: bool) -> None:
    plain = maneuvers.throw_feet(0, devastating=devastating)
    feet = maneuvers.throw_feet(larger, devastating=devastating)
    result.step(f"A success{' with a devastating effect' if devastating else ''}: {plain} feet.")
    if larger:
        result.step(f"{maneuvers.size_words(larger)}: {plain} + {larger} × 5 = {feet} feet.")
    result.step(f"The grapple ends, and the target counts as falling {feet} feet.")
    result.answer("Distance", "{feet} ft", feet=feet)


def _grapple(result: Result, larger: int) -> None:
    yours, theirs = maneuvers.grappler_mobility(larger), maneuvers.target_mobility(larger)
    result.step(
        f"{maneuvers.size_words(larger)}. Grappler: {yours.lower()}. Target: {theirs.lower()}.",
        ruling=maneuvers.MUCH_SMALLER if Mobility.FREE in (yours, theirs) else None,
    )
    result.detail("Grappler", "{grappler_movement}", grappler_movement=yours)
    result.detail("Target", "{target_movement}", target_movement=theirs)
