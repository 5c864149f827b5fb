"""The working of damage rolls, and reading the dice that a player typed for them."""

from collections.abc import Sequence

from tableside.books.satora.attacks import damage_roll
from tableside.books.satora.attacks.damage_dice import (
    MIXED_POOL,
    POOL_DISADVANTAGE,
    dice_kept,
    is_pool,
)
from tableside.books.satora.attacks.damage_roll import Critical, DamageRoll
from tableside.books.satora.attacks.damage_throw import (
    Batch,
    Purpose,
    Throw,
    first_dice,
    throw_damage,
)
from tableside.core.dice.damage import Formula
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.wording import counted, listed
from tableside.forms.result import Result


def explain_roll(result: Result, roll: DamageRoll) -> None:
    """Add the working that says what to roll."""
    base, rolled, rule = roll.base, f"{roll.formula} {roll.type}".strip(), "satora.critical-damage"
    change = f"{base} becomes {rolled}{', with Lethal' if roll.undoubled else ''}"
    match roll.critical:
        case Critical.NO:
            result.step(
                f"Damage is {rolled}{', with Lethal' if roll.undoubled else ''}.",
                rule="satora.damage-rolls",
            )
        case _ if not base.dice:
            result.step(f"A Critical Hit adds only dice, so {rolled} is unchanged.", rule=rule)
        case Critical.DOUBLE:
            disputed = is_pool(roll.formula.dice) and not is_pool(base.dice + roll.undoubled)
            result.step(
                f"A Critical Hit doubles only the dice: {change}.",
                rule=rule,
                ruling=damage_roll.CRITICAL_POOL
                if disputed and roll.mode is not RollMode.NORMAL
                else None,
            )
        case Critical.PLUS_MAXIMUM:
            result.step(
                f"A Critical Hit adds the dice's maximum: {change}.",
                rule="satora.in-critical-conditions",
            )
        case Critical.MAXIMUM:
            result.step(
                f"Doubled dice at their maximum: {change}.",
                rule="satora.degrees-of-success",
                ruling=damage_roll.MAXIMUM_CRITICAL,
            )
    explain_mode(result, roll.formula.dice, roll.mode, singly=not roll.pooled)
    if len(roll.formula.dice) + roll.formula.modifier < 0:
        result.step("A total below 0 counts as 0.", ruling=damage_roll.NO_NEGATIVE_DAMAGE)
    if roll.halved or roll.declared_half:
        twice = " twice" if roll.halved and roll.declared_half else ""
        result.step(f"Halve the total{twice}, rounding down.", ruling=damage_roll.HALF_DAMAGE)


@reads_enums
def explain_mode(
    result: Result, dice: Sequence[int], mode: RollMode, *, singly: bool = False
) -> None:
    """Add the working that says how Advantage or Disadvantage is rolled on these dice."""
    if mode is RollMode.NORMAL or not dice:
        return
    name, rule, lucky = mode.capitalize(), "satora.damage-advantage", mode is RollMode.ADVANTAGE
    if singly or not is_pool(dice):
        kept = "higher" if lucky else "lower"
        result.step(f"{name} on up to 3 dice: roll each twice and take the {kept}.", rule=rule)
        return
    keep = dice_kept(len(dice))
    result.step(
        f"{name} on {len(dice)} dice: keep the {'best' if lucky else 'worst'} {keep} and "
        f"reroll the other {len(dice) - keep}. Rerolls stand.",
        rule=rule,
        ruling=None if lucky else POOL_DISADVANTAGE,
    )
    if len(set(dice)) > 1:
        result.step("Each die is judged against its own average.", ruling=MIXED_POOL)


def read_throw(
    result: Result, parameter: str, shown: Sequence[int], rolls: Sequence[DamageRoll]
) -> Throw | None:
    """Offer Roll, and return the throw once it is finished. Until then, say which dice it needs."""
    if not (dice := first_dice(rolls)):
        return throw_damage(rolls)
    result.faces(parameter, (), dice)
    result.offer_roll(parameter, lambda random: throw_damage(rolls, (), random).faces)
    if not shown:
        return None
    try:
        throw = throw_damage(rolls, shown)
    except ValueError as error:
        result.misfits.append(InputError(parameter, str(error)))
        return None
    if throw.wanted:
        result.misfits.append(InputError(parameter, _request(throw.wanted)))
        return None
    for batch in throw.batches[1:]:
        verb = "added" if batch.purpose is Purpose.RENDING else "rolled again for"
        result.step(
            f"{batch.purpose.capitalize()}: {listed(batch.because)} {verb} {listed(batch.faces)}."
        )
    return throw


def _request(batch: Batch) -> str:
    which = listed(
        f"the d{sides} showing {face}"
        for sides, face in zip(batch.dice, batch.because, strict=True)
    )
    why = "" if batch.purpose is Purpose.SECOND else f" for {batch.purpose}"
    return f"Now reroll {which}{why}, and add {counted(len(batch.dice), 'new number')}."


@reads_enums
def read_roll(
    result: Result,
    parameter: str,
    shown: Sequence[int],
    dice: Sequence[int],
    mode: RollMode = RollMode.NORMAL,
) -> int | None:
    """Like `Result.total`, for damage dice under `mode`."""
    throw = read_throw(result, parameter, shown, [DamageRoll(Formula(tuple(dice)), mode)])
    return throw.totals[0] if throw and throw.totals else None


def explain_dealt(result: Result, roll: DamageRoll, total: int) -> int:
    """The damage from dice that came to `total`, with its working."""
    modifier, dealt = roll.formula.modifier, roll.dealt(total)
    if roll.formula.dice:
        added = f" {'−' if modifier < 0 else '+'} {abs(modifier)}" if modifier else ""
        halved = ", halved" if roll.halved or roll.declared_half else ""
        result.step(f"{total} on the dice{added}{halved}: {dealt} {roll.type or 'damage'}.")
    return dealt


def read_dealt(
    result: Result, parameter: str, shown: Sequence[int], roll: DamageRoll
) -> int | None:
    """The damage from real dice, or `None` until they are rolled."""
    throw = read_throw(result, parameter, shown, [roll])
    return explain_dealt(result, roll, throw.totals[0]) if throw and throw.totals else None
