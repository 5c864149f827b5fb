"""The Maneuver calculator."""

from collections.abc import Sequence
from typing import Annotated

from tableside.books.satora.acting.calculators.action_checks import make_check
from tableside.books.satora.attacks import maneuver_rulings as rulings
from tableside.books.satora.attacks import maneuvers
from tableside.books.satora.attacks.maneuvers import CONTESTS, Contest, Maneuver
from tableside.books.satora.movement.fall_rulings import LARGE_FALLERS
from tableside.books.satora.movement.jumping import HIGHEST_STRENGTH, strength_modifier
from tableside.books.satora.setup.size import Size
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, listed, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.lists import Facts

_MOVING = (Maneuver.SHOVE, Maneuver.THROW)


def _rolled_for(values: Values) -> bool:
    return values["maneuver"] in CONTESTS


def _throwing(values: Values) -> bool:
    return values["maneuver"] is Maneuver.THROW


def _throwing_object(values: Values) -> bool:
    return _throwing(values) and values["object_"]


def _resisted(values: Values) -> bool:
    return _rolled_for(values) and not _throwing_object(values)


def _sized(values: Values) -> bool:
    return _throwing(values) or maneuvers.is_size_limited(values["maneuver"])


def _sizes_compared(values: Values) -> bool:
    return _sized(values) and _resisted(values)


def _moving(values: Values) -> bool:
    return values["maneuver"] in _MOVING


@calculator(
    "satora.maneuver",
    title="Maneuver",
    summary="Who rolls what for a Maneuver, its odds, and how far you Shove or Throw.",
    rule="satora.maneuvers",
    aliases=("grapple odds", "shove distance", "throw distance", "trip chance"),
)
def maneuver(
    maneuver: Annotated[Maneuver, Choice("Maneuver", Maneuver)] = Maneuver.GRAPPLE,
    object_: Annotated[bool, Flag("An object", when=_throwing)] = False,
    loose: Annotated[
        bool, Flag("It is not on its owner", when=lambda v: v["maneuver"] is Maneuver.STEAL)
    ] = False,
    passive: Annotated[
        int, Integer("Your Passive", 0, 60, help="10 + skill modifier", when=_resisted)
    ] = 15,
    resist: Annotated[
        int, Integer("Its modifier", -20, 50, help="Its better skill", when=_resisted)
    ] = 2,
    athletics: Annotated[int, Integer("Your Athletics", -20, 50, when=_throwing_object)] = 5,
    size: Annotated[Size, Choice("Your size", Size, when=_sizes_compared)] = Size.MEDIUM,
    target_size: Annotated[Size, Choice("Its size", Size, when=_sized)] = Size.MEDIUM,
    strength: Annotated[
        int, Integer("Your Strength score", 1, HIGHEST_STRENGTH, when=_moving)
    ] = 16,
    paces: Annotated[
        int | None, Integer("Shorter throw", 1, 100, unit="Paces", when=_throwing)
    ] = None,
    mode: Annotated[RollMode, Choice("Rolled with", RollMode, when=_rolled_for)] = RollMode.NORMAL,
    rolled: Annotated[
        tuple[int, ...], Faces("d20 showed", follows=("maneuver", "object_"), when=_rolled_for)
    ] = (),
    reading: Annotated[
        Readings,
        readings_of(rulings.PASSIVE, rulings.SHOVE_SCORE, rulings.THROWN_IS_A_FALL, LARGE_FALLERS),
    ] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    throwing = maneuver is Maneuver.THROW
    if maneuver is Maneuver.AIM:
        result.answer("Works", "{chance:%}", chance=1)
        result.step(
            "Nobody resists. Add one ability modifier to your next Attack Roll and Damage Roll "
            "with a weapon that you hold, before your next Turn ends.",
            rule=maneuver.rule,
        )
        return result
    if throwing and object_:
        dc = maneuvers.object_throw_dc(target_size)
        result.step(
            f"You roll Strength (Athletics). A {target_size.label} object is "
            f"{counted(target_size.rank, 'size')} above Diminutive, at 5 each: DC {dc}.",
            rule=maneuver.rule,
        )
        result.answer("Your DC", "{dc}", dc=dc)
        works = make_check(result, dc, athletics, mode, rolled)
    else:
        stealing_loose = loose and maneuver is Maneuver.STEAL
        contest = (
            maneuvers.STEAL_LOOSE if stealing_loose else maneuvers.contest_of(maneuver, reading)
        )
        dc = maneuvers.resisting_dc(passive, reading)
        _describe(result, maneuver, contest, passive, dc)
        if maneuvers.resists_automatically(maneuver, size, target_size):
            _too_large(result, size, target_size)
            return result
        if throwing:
            mode = _mode_for_size(result, mode, size, target_size)
        labels = ("Unnoticed", "Stolen, but noticed") if stealing_loose else ("Works", "Resisted")
        works = _resist(result, labels, dc, D20Roll(resist, mode), rolled)
    if works is False:
        return result
    if maneuver is Maneuver.SHOVE:
        _shove(result, strength)
    elif throwing:
        thrown = _throw_distance(result, strength, paces)
        _landing(result, thrown, target_size, None if object_ else passive, reading)
    return result


def _describe(result: Result, maneuver: Maneuver, contest: Contest, passive: int, dc: int) -> None:
    result.step(
        f"It rolls {listed(contest.resisted_by, 'or')} against your Passive {contest.passive} "
        f"of {passive}.",
        rule=maneuver.rule,
        ruling=contest.ruling,
    )
    result.record(dc=dc)
    # Shove and Throw need the large answers for distance and damage.
    show = result.detail if maneuver in _MOVING else result.answer
    show("Against your Passive", "{passive_skill}", passive_skill=contest.passive.name)
    facts = [
        ("It rolls", f"{contest.target_rolls}, DC {dc}"),
        ("Needs", contest.needs),
        ("If it fails", contest.effect),
    ]
    result.show(Facts(maneuver.capitalize(), facts))


def _too_large(result: Result, size: Size, target: Size) -> None:
    result.step(f"{target.label} is {target.rank - size.rank} sizes above {size.label}.")
    result.warn("A creature two or more sizes larger than you resists without rolling.")
    result.answer("Works", "{chance:%}", chance=0)
    result.record(works=False)


def _mode_for_size(result: Result, mode: RollMode, size: Size, target: Size) -> RollMode:
    by_size = maneuvers.thrown_mode(size, target)
    if by_size is RollMode.NORMAL:
        return mode
    both = {mode, by_size}
    net = RollMode.of(
        advantage=RollMode.ADVANTAGE in both, disadvantage=RollMode.DISADVANTAGE in both
    )
    compared = "larger" if by_size is RollMode.ADVANTAGE else "smaller"
    cancelled = f", which cancels its {mode.capitalize()}" if net is RollMode.NORMAL else ""
    result.step(f"It is {compared} than you, so it has {by_size.capitalize()}{cancelled}.")
    return net


def _resist(
    result: Result, labels: tuple[str, str], dc: int, roll: D20Roll, rolled: Sequence[int]
) -> bool | None:
    """Whether the Maneuver works, or `None` until the target has rolled."""
    label, resisted = labels
    needed = dc - roll.modifier
    chance = 1 - roll.chance(dc)
    verdict = f"resists on {needed} or more on the d20"
    if chance in (0, 1):
        verdict = "fails even on a 20" if chance else "resists even on a 1"
    result.step(f"At {signed(roll.modifier)} it {verdict}.", ruling=rulings.PASSIVE)
    check = result.d20("rolled", rolled, roll)
    if check is None:
        result.answer(label, "{chance:%}", chance=chance)
        if 0 < chance < 1:
            result.detail("It resists on", "{needed}+", needed=needed)
        return None
    total = check.total
    works = total < dc
    result.step(f"{check.natural} {signed(roll.modifier)} = {total} against DC {dc}.")
    result.answer(f"It rolled {total}", "{outcome}", outcome=label if works else resisted)
    result.detail("Chance beforehand", "{chance:%}", chance=chance)
    result.record(total=total, works=works)
    return works


def _shove(result: Result, strength: int) -> None:
    paces = maneuvers.shove_paces(strength)
    result.step(
        f"1 Pace, plus {paces - 1} for Strength {strength}: one for each full 5 points above 10."
    )
    result.answer("Pushed up to", "{paces:Pace}", paces=paces)


def _throw_distance(result: Result, strength: int, chosen: int | None) -> int:
    most, modifier = maneuvers.throw_paces(strength), strength_modifier(strength)
    if chosen is not None and chosen > most:
        raise InputError("paces", f"Strength {strength} throws at most {counted(most, 'Pace')}.")
    result.step(
        f"1 + your Strength modifier of {signed(modifier)}, at least 1: "
        f"up to {counted(most, 'Pace')}."
    )
    result.answer("Thrown", "{paces:Pace}", paces=chosen or most)
    return chosen or most


def _landing(
    result: Result, paces: int, size: Size, passive: int | None, readings: Readings
) -> None:
    """`passive` is the DC to break the fall, or `None` for an object, which cannot try."""
    drop = maneuvers.landing(paces, size, readings)
    as_a_fall = readings.choosing(rulings.THROWN_IS_A_FALL, "as-a-fall")
    disputed = maneuvers.landing(paces, size, as_a_fall) != maneuvers.landing(paces, size)
    unbreakable = passive is not None and not drop.breakable
    damage = f"{drop.dice}d{drop.die}" if drop.dice and drop.die > 1 else str(drop.dice)
    each = f"d{drop.die}" if drop.die > 1 else "1"
    result.step(
        f"{size.label} takes {each} for every {drop.interval} Paces: {damage} Bludgeoning.",
        rule="satora.falling",
        ruling=rulings.THROWN_IS_A_FALL if disputed else None,
    )
    if readings == as_a_fall and size.rank > Size.MEDIUM.rank:
        result.step("Its size lets it fall further before it is hurt.", ruling=LARGE_FALLERS)
    result.answer("It takes", "{damage}", damage=damage)
    result.record(dice=drop.dice, die=drop.die)
    if passive is not None and drop.dice:
        dc = None if unbreakable else passive
        result.detail("Break-fall DC", "{break_fall_dc}", break_fall_dc=dc)
        if not unbreakable:
            result.step(
                f"It may React to break its fall at DC {dc}, with Disadvantage as it was thrown.",
                rule="satora.breaking-your-fall",
            )
