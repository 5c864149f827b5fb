"""The movement calculator: a Move, stretch by stretch."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from tableside.books.satora.movement import jumping, rulings
from tableside.books.satora.movement import speed as rules
from tableside.books.satora.movement.speed import Mover, Terrain, Way
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError
from tableside.core.wording import counted, listed, signed
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer
from tableside.forms.result import Result
from tableside.forms.rows import Rows

_TYPES = "Other Movement Types"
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
    paces: Annotated[int, Integer("Paces", 0, 200)] = 1
    terrain: Annotated[Terrain, Choice("Terrain", _TERRAINS)] = Terrain.CLEAR


@dataclass
class _Turn:
    """Follows a creature through its stretches, adding the working as it goes."""

    result: Result
    mover: Mover
    moves: int
    slowed: int
    prone: bool
    chilled: bool
    crawled: bool = False
    last_type: Way | None = None
    spent: int = 0
    travelled: Counter[Way] = field(default_factory=Counter)

    @property
    def budget(self) -> int:
        return self.mover.speed * self.moves

    def take(self, stretch: Stretch) -> None:
        if stretch.way is Way.STAND_UP:
            self._stand()
        elif stretch.way is Way.DROP_PRONE:
            self._drop()
        elif stretch.paces:
            if stretch.way in rules.NEEDS_ITS_TYPE and not self.mover.has(stretch.way):
                raise self._lacking(stretch.way)
            if self.prone and stretch.way not in rules.NEEDS_PRONE:
                self._stand()
            elif not self.prone and stretch.way in rules.NEEDS_PRONE:
                self._drop()
            self._travel(stretch)

    def _lacking(self, way: Way) -> InputError:
        if way in self.mover.distances:
            return InputError("speed_change", f"That leaves your {way.label} Movement at 0.")
        return InputError(way, f"To {way} you need a {way.label} Movement.")

    def _drop(self) -> None:
        self.prone = True
        self.result.step("Drop Prone: free.", rule=Way.DROP_PRONE.rule)

    def _stand(self) -> None:
        if not self.prone:
            self.result.step("You are not Prone, so there is no standing up to pay for.")
            return
        speed = self.mover.speed
        cost = rules.standing_cost(speed)
        self.result.step(
            f"Stand up: half of Speed {speed}, at most {rules.DEAREST_STAND}, is {cost}.",
            rule=Way.STAND_UP.rule,
            ruling=rulings.HALF_SPEED if speed % 2 and cost < rules.DEAREST_STAND else None,
        )
        if self.spent <= self.budget < self.spent + cost:
            self.result.warn("You have too little movement left to stand up.")
        self.spent += cost
        self.prone = self.crawled = False

    def _travel(self, stretch: Stretch) -> None:
        way, paces = stretch.way, stretch.paces
        if way is Way.JUMP and self._jumps_beyond_speed(paces):
            self._leap(paces)
        else:
            self._pay(stretch)
        if stretch.terrain is not Terrain.CLEAR:
            self._explain_terrain(stretch)
        self.travelled[way] += paces
        self.crawled |= way is Way.CRAWL
        if way in rules.MOVEMENT_TYPES:
            self.last_type = way

    def _jumps_beyond_speed(self, paces: int) -> bool:
        """Whether a jump overruns the Move, with nothing but its run-up spent before it."""
        ran_up = self.spent == self.travelled.total() == jumping.RUN_UP <= self.budget
        first = not self.spent or (ran_up and Way.JUMP not in self.travelled)
        return first and self.spent + paces > self.budget

    def _leap(self, paces: int) -> None:
        self.result.step(
            f"Jump {counted(paces, 'Pace')}: that goes beyond your Speed, "
            "so it takes all your movement.",
            rule="satora.reaching-new-heights",
            ruling=jumping.JUMP_RUN_UP if self.spent else None,
        )
        self.spent = self.budget

    def _pay(self, stretch: Stretch) -> None:
        way, paces = stretch.way, stretch.paces
        causes = self.mover.slowed_by(
            way, stretch.terrain, crawled=self.crawled, last_type=self.last_type
        )
        each = rules.cost_per_pace(len(causes) + self.slowed)
        # The book gives the cost of Difficult Terrain alone; any other is inferred from it.
        inferred = bool(self.slowed) or causes not in ([], ["Difficult Terrain"])
        if self.slowed:
            causes.append(counted(self.slowed, "other effect"))
        why = f", Slowed by {listed(causes)}: {paces} × {each} =" if causes else " costs"
        self.result.step(
            f"{way.label} {counted(paces, 'Pace')}{why} {paces * each}.",
            rule=way.rule,
            ruling=rulings.SLOWED_COST if inferred else None,
        )
        if self.spent <= self.budget < self.spent + paces * each:
            reached = (self.budget - self.spent) // each
            self.result.warn(f"You run out after {reached} of the {paces} Paces that you {way}.")
        self.spent += paces * each

    def _explain_terrain(self, stretch: Stretch) -> None:
        eased_by = rules.EASED_BY.get(stretch.terrain)
        if eased_by and self.mover.has(eased_by):
            self.result.step(f"Your {eased_by.label} Movement ignores that Difficult Terrain.")
        if stretch.way is Way.JUMP:
            self.result.step(
                "Jumping through it takes a DC 10 Acrobatics check, or you fall Prone.",
                rule="satora.difficult-terrain",
            )

    def overused(self) -> list[Way]:
        """The Movement Types taken past their own distance."""
        return [
            way
            for way, paces in self.travelled.items()
            if self.mover.has(way) and paces > self.mover.distances[way] * self.moves
        ]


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
    turn = _Turn(result, mover, 2 if dash else 1, slowed, prone, chilled)
    _explain_speed(turn, speed_change)
    # Standing up first says as much as ticking the box.
    turn.prone |= bool(stretch) and stretch[0].way is Way.STAND_UP
    for each in stretch:
        turn.take(each)
    _answer(turn)
    return result


def _explain_speed(turn: _Turn, change: int) -> None:
    result, mover = turn.result, turn.mover
    if change:
        result.step(
            f"Every Movement Type changes by {signed(change)}.", rule="satora.changes-to-your-speed"
        )
    types = [f"{way.label} {paces}" for way, paces in mover.distances.items()]
    best = f", the best of {listed(types)}" if len(types) > 1 else ""
    result.step(f"Your Speed is {counted(mover.speed, 'Pace')}{best}.", rule="satora.speed")
    if turn.moves > 1:
        result.step(f"Dash adds a second Move, for {turn.budget} in all.", rule="satora.dash")


def _chill_allows(turn: _Turn) -> bool:
    if not turn.chilled:
        return True
    used = [way.label for way in turn.travelled if way in rules.MOVEMENT_TYPES]
    turn.result.step(
        f"Chilled allows one Movement Type a Turn, and this uses {len(used)}.",
        rule="satora.chilled",
        ruling=rulings.CHILLED_MOVEMENT,
    )
    if len(used) > 1:
        turn.result.warn(f"While Chilled you can use only one of {listed(used)} this Turn.")
    return len(used) <= 1


def _answer(turn: _Turn) -> None:
    result, speed, left = turn.result, turn.mover.speed, turn.budget - turn.spent
    result.step(f"That spends {turn.spent} of your {turn.budget}.")
    overused = turn.overused()
    for way in overused:
        if turn.mover.distances[way] < speed:
            most = counted(turn.mover.distances[way] * turn.moves, "Pace")
            result.warn(f"You can {way} only {most} this Turn, not {turn.travelled[way]}.")
    allowed = _chill_allows(turn) and not overused
    result.answer("Costs", "{cost:Pace}", cost=turn.spent)
    result.record(left=max(0, left), over=max(0, -left), possible=left >= 0 and allowed)
    if left < 0:
        result.answer("Too far by", "{over:Pace}")
    elif not allowed:
        result.answer("Possible", "{possible}")
    else:
        result.answer("Left", "{left:Pace}")
    result.detail("Speed", "{speed:Pace}", speed=speed)
    result.detail("Distance covered", "{distance:Pace}", distance=turn.travelled.total())
    result.detail("Standing up costs", "{standing:Pace}", standing=rules.standing_cost(speed))
    result.detail("Sneak up to", "{sneak:Pace}", sneak=rules.sneaking_limit(speed))
    result.record(ends_prone=turn.prone)
