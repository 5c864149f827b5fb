"""The movement calculator: a Move, stretch by stretch."""

from dataclasses import dataclass
from typing import Annotated

from tableside.books.satora.movement import jumping, rulings
from tableside.books.satora.movement import speed as rules
from tableside.books.satora.movement.move import Leg, Move
from tableside.books.satora.movement.speed import Mover, Terrain, Way
from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, listed, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.readings import readings_of
from tableside.forms.result import Result
from tableside.forms.rows import Rows

_TYPES = "Other Movement Types"
_JUMPING = "How far you can jump"
_CHANGES = "Bonuses and penalties"
_TERRAINS = {
    Terrain.CLEAR: "Clear",
    Terrain.DIFFICULT: "Difficult",
    Terrain.SLOPE: "Slope (difficult)",
    Terrain.LIQUID: "Liquid (difficult)",
    Terrain.LOOSE: "Loose (difficult)",
}


@reads_enums
@dataclass(frozen=True)
class Stretch:
    """One part of a Move. Standing up and dropping Prone use neither `paces` nor `terrain`."""

    way: Annotated[Way, Choice("How", Way)] = Way.WALK
    paces: Annotated[int | None, Integer("Paces", 0, 200)] = None
    terrain: Annotated[Terrain, Choice("Terrain", _TERRAINS)] = Terrain.CLEAR


def _distance(label: str) -> Integer:
    return Integer(label, 0, 200, unit="Paces", section=_TYPES)


@calculator(
    "satora.movement",
    title="Movement",
    summary="What a mixed Move costs, and how much is left.",
    rule="satora.movement",
    aliases=("movement cost", "movement calculator", "movement left"),
)
def movement(
    walk: Annotated[int, Integer("Walking Speed", 0, 200, unit="Paces")] = 6,
    prone: Annotated[bool, Flag("Start Prone")] = False,
    dash: Annotated[bool, Flag("Dash")] = False,
    stretch: Annotated[
        tuple[Stretch, ...], Rows("Your Move, in order", Stretch, noun="stretch", limit=30)
    ] = (Stretch(Way.WALK, 2), Stretch(Way.CLIMB, 1)),
    climb: Annotated[int, _distance("Climb")] = 0,
    swim: Annotated[int, _distance("Swim")] = 0,
    fly: Annotated[int, _distance("Fly")] = 0,
    burrow: Annotated[int, _distance("Burrow")] = 0,
    speed_change: Annotated[
        int, Integer("Change to Speed", -200, 200, unit="Paces", section=_CHANGES)
    ] = 0,
    slowed: Annotated[
        int, Integer("Other Slowed effects", 0, 10, help="Or dragging someone", section=_CHANGES)
    ] = 0,
    chilled: Annotated[
        bool, Flag("Chilled", help="One Movement Type a Turn", section=_CHANGES)
    ] = False,
    strength: Annotated[int | None, Integer("Strength score", 1, 50, section=_JUMPING)] = None,
    size: Annotated[Size, Choice("Size", Size, section=_JUMPING)] = Size.MEDIUM,
    reading: Annotated[
        Readings, readings_of(rulings.SLOWED_COST, jumping.JUMP_RUN_UP, jumping.JUMP_SIZE)
    ] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    types = {Way.WALK: walk, Way.CLIMB: climb, Way.SWIM: swim, Way.FLY: fly, Way.BURROW: burrow}
    if chilled and speed_change > 0:
        result.step("You are Chilled, so your Speed cannot rise.", rule="satora.chilled")
        speed_change = 0
    mover = Mover(types).changed_by(speed_change)
    if not mover.speed:
        option = "speed_change" if any(types.values()) else "walk"
        raise InputError(option, "At Speed 0 you cannot move or stand up.")
    # A Move that begins with standing up began Prone, whether or not the box is ticked.
    prone |= bool(stretch) and stretch[0].way is Way.STAND_UP
    move = Move(mover, 2 if dash else 1, slowed, prone, strength, size, reading)
    for row, each in enumerate(stretch, 1):
        _take(move, each, row)
    _explain_speed(result, move, speed_change)
    for leg in move.legs:
        _explain_leg(result, move, leg)
    _answer(result, move, chilled=chilled)
    return result


def _take(move: Move, stretch: Stretch, row: int) -> None:
    gait = move.gait(stretch.way)
    if gait is Way.STAND_UP:
        move.stand_up()
    elif gait is Way.DROP_PRONE:
        move.drop_prone()
    elif stretch.paces is None:
        raise InputError("stretch", f"Row {row}: enter the Paces that you {stretch.way}.")
    elif stretch.paces:
        if gait in rules.NEEDS_ITS_TYPE and not move.mover.has(gait):
            if gait in move.mover.distances:
                raise InputError("speed_change", f"That leaves your {gait.label} Movement at 0.")
            raise InputError(gait, f"To {stretch.way} you need a {gait.label} Movement.")
        move.travel(stretch.way, stretch.paces, stretch.terrain)


def _explain_leg(result: Result, move: Move, leg: Leg) -> None:
    if leg.way is Way.DROP_PRONE:
        result.step("Drop Prone: free.", rule=leg.way.rule)
    elif leg.way is Way.STAND_UP:
        speed = move.mover.speed
        result.step(
            f"Stand up: half of Speed {speed}, at most {rules.DEAREST_STAND}, is {leg.cost}.",
            rule=leg.way.rule,
            ruling=rulings.HALF_SPEED if speed % 2 and leg.cost < rules.DEAREST_STAND else None,
        )
    elif leg.way is Way.JUMP:
        _explain_jump(result, move, leg)
    else:
        _explain_travel(result, move, leg)
    if leg.runs_out and leg.paces:
        reached = leg.left_before * leg.paces // leg.cost
        result.warn(f"You run out after {reached} of the {leg.paces} Paces that you {leg.way}.")
    elif leg.runs_out:
        result.warn("You have too little movement left to stand up.")


def _explain_jump(result: Result, move: Move, leg: Leg) -> None:
    cost = (
        " goes beyond your Speed, so it takes all your movement"
        if leg.cost < leg.paces
        else f" costs {leg.cost}"
    )
    disputed = leg.after_run_up and leg.paces > leg.left_before
    result.step(
        f"Jump {counted(leg.paces, 'Pace')}{cost}.",
        rule="satora.reaching-new-heights" if leg.paces > leg.left_before else leg.way.rule,
        ruling=jumping.JUMP_RUN_UP if disputed else None,
    )
    most = counted(leg.longest_jump or 0, "Pace")
    if move.strength:
        limit = f"At Strength {move.strength} this jump reaches {most}, unless you extend it."
    else:
        limit = (
            f"No {move.size.label} creature jumps more than {most} here. "
            "Enter your Strength for your own limit."
        )
    result.step(limit, ruling=jumping.JUMP_SIZE if move.size.rank > Size.LARGE.rank else None)
    if leg.too_long:
        result.warn(limit)
    if leg.terrain is not Terrain.CLEAR:
        result.step(
            "Jumping through Difficult Terrain takes a DC 10 Acrobatics check, or you fall Prone.",
            rule="satora.difficult-terrain",
        )


def _explain_travel(result: Result, move: Move, leg: Leg) -> None:
    causes = [*leg.slowed_by, *([counted(move.slowed, "other effect")] if move.slowed else [])]
    each = leg.cost // leg.paces
    why = f", Slowed by {listed(causes)}: {leg.paces} × {each} =" if causes else " costs"
    # The book prices Difficult Terrain alone. Every other kind of Slowed rests on the ruling.
    laboured = leg.way in (Way.CRAWL, Way.CLIMB, Way.SWIM) and not move.mover.has(leg.way)
    ruled = laboured or causes not in ([], ["Difficult Terrain"])
    result.step(
        f"{leg.way.label} {counted(leg.paces, 'Pace')}{why} {leg.cost}.",
        rule=leg.way.rule,
        ruling=rulings.SLOWED_COST if ruled else None,
    )
    eased_by = rules.EASED_BY.get(leg.terrain)
    if eased_by and move.mover.has(eased_by):
        result.step(f"Your {eased_by.label} Movement ignores that Difficult Terrain.")
    if leg.way is Way.SNEAK and move.travelled.total() > rules.sneaking_limit(move.mover.speed):
        result.step("This Move is over half your Speed, so you must Hide again to stay Hidden.")


def _explain_speed(result: Result, move: Move, change: int) -> None:
    mover = move.mover
    if change:
        result.step(
            f"Every Movement Type changes by {signed(change)}.", rule="satora.changes-to-your-speed"
        )
    types = [f"{way.label} {paces}" for way, paces in mover.distances.items()]
    best = f", the best of {listed(types)}" if len(types) > 1 else ""
    result.step(f"Your Speed is {counted(mover.speed, 'Pace')}{best}.", rule="satora.speed")
    if move.moves > 1:
        result.step(f"Dash adds a second Move, for {move.budget} in all.", rule="satora.dash")


def _chill_allows(result: Result, move: Move) -> bool:
    used = [way.label for way in move.travelled if way in rules.MOVEMENT_TYPES]
    result.step(
        f"Chilled allows one Movement Type a Turn, and this uses {len(used)}.",
        rule="satora.chilled",
        ruling=rulings.CHILLED_MOVEMENT,
    )
    if len(used) > 1:
        result.warn(f"While Chilled you can use only one of {listed(used)} this Turn.")
    return len(used) <= 1


def _answer(result: Result, move: Move, *, chilled: bool) -> None:
    speed, left = move.mover.speed, move.left
    result.step(f"That spends {move.spent} of your {move.budget}.")
    overused = move.overused()
    for way in overused:
        if move.mover.distances[way] < speed:
            most = counted(move.mover.distances[way] * move.moves, "Pace")
            result.warn(f"You can {way} only {most} this Turn, not {move.travelled[way]}.")
    too_long = any(leg.too_long for leg in move.legs)
    allowed = (not chilled or _chill_allows(result, move)) and not overused and not too_long
    result.answer("Costs", "{cost:Pace}", cost=move.spent)
    result.record(left=max(0, left), over=max(0, -left), possible=left >= 0 and allowed)
    if left < 0:
        result.answer("Too far by", "{over:Pace}")
    elif not allowed:
        result.answer("Possible", "{possible}")
    else:
        result.answer("Left", "{left:Pace}")
    result.detail("Speed", "{speed:Pace}", speed=speed)
    result.detail("Distance covered", "{distance:Pace}", distance=move.travelled.total())
    result.detail("Standing up costs", "{standing:Pace}", standing=rules.standing_cost(speed))
    result.detail("Sneak up to", "{sneak:Pace}", sneak=rules.sneaking_limit(speed))
    result.record(ends_prone=move.prone)
