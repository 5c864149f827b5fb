"""The working for each stage of a fall."""

from fractions import Fraction

from tableside.books.satora.attacks.calculators.damage_working import explain_mode
from tableside.books.satora.movement import fall_rulings as rulings
from tableside.books.satora.movement import falling
from tableside.books.satora.movement.fall_odds import Outcomes, break_odds
from tableside.books.satora.movement.falling import Break, Fall
from tableside.books.satora.setup.size import Size
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.wording import counted, percent, signed
from tableside.forms.result import Result

_BREAKING = "satora.breaking-your-fall"
_LANDING = "satora.landing"
_ONTO = "satora.falling-onto-something"


def likelihood(chance: Fraction) -> str:
    return "Yes" if chance == 1 else percent(chance) if chance else "No"


def after_jump(result: Result, paces: int, up: int, down: int) -> int:
    """The Paces that count as fallen."""
    if up and down:
        raise InputError("jumped_down", "A jump goes up or down, not both.")
    fallen = max(0, paces + up - down)
    if up or down:
        result.step(
            f"Jumping {counted(up or down, 'Pace')} {'up' if up else 'down'} "
            f"makes the fall {counted(fallen, 'Pace')}.",
            rule="satora.falling-and-jumping-down",
            ruling=rulings.JUMPING_DOWN if down else None,
        )
    return fallen


def explain_dice(result: Result, fall: Fall) -> None:
    if fall.sink:
        _explain_sinking(result, fall)
    each = f"1d{fall.die}" if fall.die > 1 else "1 damage"
    earned = f"{fall.uncapped_dice}d{fall.die}" if fall.die > 1 else f"{fall.uncapped_dice} damage"
    distance = f"({fall.distance} − {fall.deducted})" if fall.deducted else str(fall.distance)
    other_reading = Fall(fall.paces, fall.size, fall.liquid_depth, not fall.allowance_once)
    disputed = other_reading.dice != fall.dice
    result.step(
        f"{fall.size.label}: {each} for every {fall.interval} Paces. "
        f"{distance} ÷ {fall.interval} gives {earned}.",
        ruling=rulings.LARGE_FALLERS if disputed else None,
    )
    if disputed:
        reading = "on every die" if fall.allowance_once else "only once"
        result.step(f"With the size allowance {reading} it is {other_reading.dice}d{fall.die}.")
    if fall.uncapped_dice > fall.dice:
        result.step(
            f"No fall deals more than {falling.MOST_DICE} dice.",
            ruling=rulings.FLAT_DAMAGE if fall.die == 1 else None,
        )
    if fall.cushioned:
        result.step("The liquid is deep enough to halve the damage, rounded down.")


def _explain_sinking(result: Result, fall: Fall) -> None:
    result.step(
        f"Liquid: 2 Paces for each 6 or part of 6 fallen is a sink of {fall.full_sink}.",
        rule=_LANDING,
    )
    total = f"the fall counts as {fall.paces} + {fall.sink} = {fall.distance} Paces."
    if fall.cushioned:
        resunk = Fall(fall.distance).full_sink != fall.sink
        result.step(f"So {total}", ruling=rulings.DEEP_LIQUID if resunk else None)
    else:
        result.step(
            f"It is only {fall.liquid_depth} deep, so nothing is halved, and {total}",
            ruling=rulings.SHALLOW_LIQUID,
        )


def explain_limit(result: Result, fall: Fall, *, attempted: bool) -> None:
    limit = falling.LONGEST_BREAKABLE_FALL
    if fall.break_dc is None:
        say = result.warn if attempted else result.step
        say(f"A fall of more than {limit} Paces cannot be broken.")
        return
    ruling = rulings.FLAT_DAMAGE if fall.die == 1 and fall.dice else None
    result.step(
        f"Breaking the fall is DC {falling.DC_PER_DIE} × {counted(fall.dice, 'die', 'dice')} "
        f"= {fall.break_dc}.",
        rule=_BREAKING,
        ruling=rulings.BREAK_LIMIT if fall.distance > limit else ruling,
    )


@reads_enums
def break_attempt(
    result: Result,
    fall: Fall,
    modifier: int,
    mode: RollMode,
    critical_failures: bool,
    shown: tuple[int, ...],
) -> Outcomes:
    dc = fall.break_dc or 0
    outcomes = break_odds(modifier, dc, mode, critical_failures=critical_failures)
    chance = sum((odds for outcome, odds in outcomes.items() if outcome.succeeded), Fraction(0))
    result.detail("Chance to break it", "{break_fall_chance:%}", break_fall_chance=chance)
    roll = f"d20{signed(modifier)}" + ("" if mode is RollMode.NORMAL else " with Disadvantage")
    result.step(
        f"{roll} breaks the fall {percent(chance)} of the time, "
        f"for {'no' if fall.cushioned else 'half'} damage."
    )
    check = result.d20("check", shown, D20Roll(modifier, mode))
    if check is None:
        criticals = (
            f"{outcome} {percent(outcomes[outcome])}"
            for outcome in (Break.CRITICAL_SUCCESS, Break.CRITICAL_FAILURE)
            if outcome in outcomes
        )
        result.step(f"Counted in: {', '.join(criticals)}.", ruling=rulings.BREAK_CRITICALS)
        return outcomes
    natural = check.natural
    outcome = falling.break_outcome(natural, modifier, dc, critical_failures=critical_failures)
    result.detail("Your check", "{break_fall_outcome}", break_fall_outcome=outcome.capitalize())
    result.step(
        f"Your check is {natural}{signed(modifier)} = {check.total}: a {outcome}.",
        ruling=None if outcome in (Break.SUCCESS, Break.FAILURE) else rulings.BREAK_CRITICALS,
    )
    if outcome is Break.CRITICAL_FAILURE and fall.die > 1:
        explain_mode(result, (fall.die,) * fall.dice, RollMode.ADVANTAGE)
    return {outcome: Fraction(1)}


@reads_enums
def landing_on(
    result: Result,
    fall: Fall,
    target: Size,
    modifiers: tuple[int, int],
    save: int,
    shown: tuple[int, ...],
) -> Fraction:
    """The chance of impact. `modifiers` are the faller's Proficiency and Initiative."""
    if not falling.can_land_on(fall.size, target):
        result.step("One of you is Diminutive, so there is no impact to share.", rule=_ONTO)
        return Fraction(0)
    dc = falling.dodge_dc(*modifiers)
    dodge = D20Roll(save)
    hit = 1 - dodge.chance(dc)
    result.detail("Their save DC", "{target_dc}", target_dc=dc)
    result.step(
        f"They make a Dexterity save, DC 8{''.join(map(signed, modifiers))} = {dc}. "
        f"d20{signed(save)} fails {percent(hit)} of the time; then you each take half, rounded up.",
        rule=_ONTO,
    )
    if dodged := result.d20("target_roll", shown, dodge):
        hit = Fraction(dodged.total < dc)
        result.step(f"Their save totals {dodged.total}: a {'failure' if hit else 'success'}.")
    result.record(target_hit_chance=hit)
    result.detail("You hit them", "{target_hit}", target_hit=likelihood(hit))
    prone = hit if falling.knocks_prone(fall.size, target) else Fraction(0)
    result.detail("They fall Prone", "{target_prone}", target_prone=likelihood(prone))
    if hit and not prone:
        result.step("They are two or more sizes larger, so they stay on their feet.")
    return hit


@reads_enums
def explain_damage(result: Result, fall: Fall, total: int, outcome: Break, *, shared: bool) -> None:
    damage = fall.damage(total, outcome)
    if fall.cushioned and outcome.succeeded:
        result.step("A fall broken in deep liquid deals nothing.", rule=_LANDING)
    elif outcome is Break.CRITICAL_SUCCESS:
        result.step(f"The lower of minimum dice ({fall.dice}) and half of {total} is {damage}.")
    elif damage != total:
        result.step(f"Half of {total} is {damage}.", ruling=rulings.ROUNDING if total % 2 else None)
    if shared:
        result.step(f"Shared, {damage} is {falling.share(damage)} each.")


def explain_turns(result: Result, paces: int) -> None:
    turns = falling.turns_to_land(paces)
    result.detail("Lands at the end of", "Turn {turns}", turns=turns)
    if turns > 1:
        result.step(
            f"At {falling.PACES_PER_TURN} Paces a Turn, {paces} Paces take {turns} Turns.",
            ruling=rulings.WHOSE_TURN,
        )
