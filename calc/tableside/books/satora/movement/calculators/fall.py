"""The fall damage calculator."""

from fractions import Fraction
from typing import Annotated

from tableside.books.satora.attacks.calculators.damage_working import read_roll
from tableside.books.satora.movement import fall_rulings as rulings
from tableside.books.satora.movement import falling
from tableside.books.satora.movement.calculators import fall_working as working
from tableside.books.satora.movement.fall_odds import UNBROKEN, Outcomes, damage_mode, damage_taken
from tableside.books.satora.movement.falling import Break, Fall
from tableside.books.satora.movement.jumping import JUMP_SIZE
from tableside.books.satora.setup.size import Size
from tableside.core.dice import odds
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, percent
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Faces, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.html.figures.buttons import DamageToCard
from tableside.html.figures.charts import Distribution

_BREAK = "Break the fall"
_ONTO = "Land on someone"
_JUMP = "Fall from a jump"


def _breaking(values: Values) -> bool:
    return bool(values["break_fall"])


def _onto(values: Values) -> bool:
    return values["onto"] is not None


@calculator(
    "satora.fall",
    title="Fall damage",
    summary="What a fall deals, onto ground, into water or onto someone.",
    rule="satora.falling",
    aliases=("falling damage", "fall calculator"),
)
def fall(
    paces: Annotated[int, Integer("Fall", 0, 100_000, unit="Paces", help="1 Pace is 5 ft")] = 10,
    size: Annotated[Size, Choice("Size", Size)] = Size.MEDIUM,
    liquid_depth: Annotated[int, Integer("Liquid depth", 0, 100_000, unit="Paces")] = 0,
    hit_points: Annotated[
        int | None, Integer("Hit Points left", 1, 10_000, help="Optional")
    ] = None,
    allowance_once: Annotated[
        bool,
        # Links use this flag. The form offers the reading instead, unless a link has set it.
        Flag("Size allowance only once", when=lambda values: values["allowance_once"]),
    ] = False,
    rolled: Annotated[tuple[int, ...], Faces("Damage dice, or their total")] = (),
    break_fall: Annotated[bool, Flag("Try to break it", section=_BREAK)] = False,
    modifier: Annotated[
        int, Integer("Athletics or Acrobatics", -20, 40, section=_BREAK, when=_breaking)
    ] = 0,
    uncontrolled: Annotated[
        bool, Flag("Pushed, or into Difficult Terrain", section=_BREAK, when=_breaking)
    ] = False,
    critical_failures: Annotated[
        bool, Flag("GM uses critical failures", section=_BREAK, when=_breaking)
    ] = False,
    check: Annotated[
        tuple[int, ...],
        Faces("Your d20", follows=("paces", "size"), section=_BREAK, when=_breaking),
    ] = (),
    onto: Annotated[Size | None, Choice("Their size", Size, blank="Nobody", section=_ONTO)] = None,
    target_save: Annotated[
        int, Integer("Their Dexterity save", -20, 40, section=_ONTO, when=_onto)
    ] = 0,
    proficiency: Annotated[int, Integer("Your Proficiency", 0, 20, section=_ONTO, when=_onto)] = 2,
    initiative: Annotated[
        int, Integer("Your Initiative modifier", -20, 40, section=_ONTO, when=_onto)
    ] = 0,
    target_roll: Annotated[
        tuple[int, ...], Faces("Their d20", follows=("paces", "onto"), section=_ONTO, when=_onto)
    ] = (),
    jumped_up: Annotated[int, Integer("Jumped up", 0, 100, unit="Paces", section=_JUMP)] = 0,
    jumped_down: Annotated[
        int,
        Integer("Jumped down", 0, 100, unit="Paces", help="Up to your High Jump", section=_JUMP),
    ] = 0,
    strength: Annotated[
        int | None,
        Integer(
            "Strength score", 1, 50, section=_JUMP, when=lambda values: values["jumped_down"] > 0
        ),
    ] = None,
    reading: Annotated[
        Readings, readings_of(rulings.LARGE_FALLERS, rulings.JUMPING_DOWN, JUMP_SIZE)
    ] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    if allowance_once:
        reading = reading.choosing(rulings.LARGE_FALLERS, "once")
    saved = falling.paces_saved(jumped_down, strength, size, reading)
    if saved < jumped_down:
        whose = "your" if strength else f"the best {size.label}"
        result.step(
            f"Jumping down saves no more than {whose} High Jump: {saved}, not {jumped_down}.",
            ruling=JUMP_SIZE if size.rank > Size.LARGE.rank else None,
        )
        if not strength:
            result.warn("Enter your Strength: your own High Jump may save less.")
    counted_paces = working.after_jump(result, paces, jumped_up, saved)
    drop = falling.fall_of(counted_paces, size, liquid_depth, reading)
    working.explain_dice(result, drop)
    working.explain_limit(result, drop, attempted=break_fall)

    outcomes = UNBROKEN
    if break_fall and drop.break_dc is not None:
        mode = RollMode.of(advantage=False, disadvantage=uncontrolled)
        outcomes = working.break_attempt(result, drop, modifier, mode, critical_failures, check)
    shared = Fraction(0)
    if onto is not None:
        dc = (proficiency, initiative)
        shared = working.landing_on(result, drop, onto, dc, target_save, target_roll)
        if shared and (drop.cushioned or outcomes != UNBROKEN):
            result.step("The damage is reduced before it is shared.", ruling=rulings.SHARING)

    formula = "{dice}d{die}" if drop.die > 1 else "{dice} × {die}"
    result.answer(
        "Fall damage", formula + (" ÷ 2" if drop.cushioned else ""), dice=drop.dice, die=drop.die
    )
    total = _total(result, drop, outcomes, shared, rolled)
    _damage(result, drop, outcomes, shared, total, hit_points)
    # With Hit Points given, the chance of dropping takes this place among the answers.
    show_dc = result.answer if hit_points is None else result.detail
    show_dc("Break-fall DC", "{break_fall_dc}", break_fall_dc=drop.break_dc)
    result.detail("Sinks", "{sink:Pace}", sink=drop.sink)
    working.explain_turns(result, paces + jumped_up)
    result.word_rulings(reading)
    return result


def _settled(outcomes: Outcomes) -> Break | None:
    return next(iter(outcomes)) if len(outcomes) == 1 else None


def _total(
    result: Result, drop: Fall, outcomes: Outcomes, shared: Fraction, shown: tuple[int, ...]
) -> int | None:
    """What the damage dice came to, if that is known."""
    outcome = _settled(outcomes)
    total: int | None = drop.dice
    if drop.dice and drop.die > 1:
        mode = damage_mode(outcome or Break.FAILURE)
        total = read_roll(result, "rolled", shown, (drop.die,) * drop.dice, mode)
        if total is not None:
            result.step(f"The dice came to {total}.")
            if outcome is None or 0 < shared < 1:
                result.warn("The damage is not settled until the d20s are rolled too.")
    if total is not None and outcome is not None:
        working.explain_damage(result, drop, total, outcome, shared=shared == 1)
    return total


def _damage(
    result: Result,
    drop: Fall,
    outcomes: Outcomes,
    shared: Fraction,
    total: int | None,
    hit_points: int | None,
) -> None:
    taken = damage_taken(drop, outcomes, shared, total)
    least, most = taken.min_outcome(), taken.max_outcome()
    if least == most:
        result.answer("You take", "{damage}", damage=least)
        result.record(min=least, max=most, mean=least)
        if shared == 1:
            result.detail("They take", "{target_damage}", target_damage=least)
        if least:
            result.show(DamageToCard(least, "bludgeoning", "prone"))
    else:
        result.answer("Average", "{mean}", mean=taken.mean())
        result.detail("Range", "{min} to {max}", min=least, max=most)
        title = "Damage taken" + (f" ({hit_points} or more marked)" if hit_points else "")
        result.show(Distribution(title, odds.chances(taken), mark_from=hit_points))

    prone = odds.at_least(taken, 1)
    result.record(prone_chance=prone)
    result.detail("You land Prone", "{prone}", prone=working.likelihood(prone))
    if most:
        result.step("Any falling damage leaves you Prone.", rule="satora.landing")
    if hit_points is not None:
        chance = odds.at_least(taken, hit_points)
        if least == most:
            left = max(0, hit_points - least)
            result.answer("HP left", "{hit_points_left}", hit_points_left=left)
            told = f"{least} damage leaves {left} of your {counted(hit_points, 'Hit Point')}."
        else:
            told = f"The chance of {hit_points} damage or more is {percent(chance)}."
        show = result.detail if least == most else result.answer
        show("Drops to 0", "{chance_of_zero:%}", chance_of_zero=chance)
        result.step(told, rule="satora.0-hit-points")
