"""A whole Move, followed stretch by stretch: what each part costs, and whether it all fits."""

from collections import Counter
from dataclasses import dataclass, field

from tableside.books.satora.movement import jumping
from tableside.books.satora.movement.jumping import Jump
from tableside.books.satora.movement.speed import (
    MOVEMENT_TYPES,
    NEEDS_PRONE,
    Mover,
    Terrain,
    Way,
    cost_per_pace,
    standing_cost,
)
from tableside.books.satora.setup.size import Size
from tableside.core.enums import reads_enums
from tableside.core.rulings import DEFAULT_READINGS, Readings


@reads_enums
@dataclass(frozen=True)
class Leg:
    """One part of a Move, with what it cost."""

    way: Way
    cost: int
    left_before: int
    """The movement that was left as it began. Below 0, the Move had already run out."""
    paces: int = 0
    terrain: Terrain = Terrain.CLEAR
    slowed_by: tuple[str, ...] = ()
    longest_jump: int | None = None
    after_run_up: bool = False
    """A jump that has nothing but its run-up before it."""

    @property
    def runs_out(self) -> bool:
        return 0 <= self.left_before < self.cost

    @property
    def too_long(self) -> bool:
        return self.longest_jump is not None and self.paces > self.longest_jump


@reads_enums
@dataclass
class Move:
    """`moves` is 2 with a Dash. `slowed` counts the effects that slow every Pace."""

    mover: Mover
    moves: int = 1
    slowed: int = 0
    prone: bool = False
    strength: int | None = None
    size: Size = Size.MEDIUM
    readings: Readings = DEFAULT_READINGS
    legs: list[Leg] = field(default_factory=list, init=False)
    travelled: Counter[Way] = field(default_factory=Counter, init=False)
    _crawled: bool = field(default=False, init=False)
    _last_type: Way | None = field(default=None, init=False)

    @property
    def budget(self) -> int:
        return self.mover.speed * self.moves

    @property
    def spent(self) -> int:
        return sum(leg.cost for leg in self.legs)

    @property
    def left(self) -> int:
        return self.budget - self.spent

    @reads_enums
    def gait(self, way: Way) -> Way:
        """How the creature really moves: it sneaks on its feet, or on its belly while Prone."""
        if way is Way.SNEAK:
            return Way.CRAWL if self.prone else Way.WALK
        return way

    def drop_prone(self) -> None:
        self.legs.append(Leg(Way.DROP_PRONE, 0, self.left))
        self.prone = True

    def stand_up(self) -> None:
        if self.prone:
            self.legs.append(Leg(Way.STAND_UP, standing_cost(self.mover.speed), self.left))
            self.prone = self._crawled = False

    @reads_enums
    def travel(self, way: Way, paces: int, terrain: Terrain = Terrain.CLEAR) -> None:
        """Go some Paces, after standing up or dropping Prone if this way of moving needs it."""
        gait = self.gait(way)
        if gait not in NEEDS_PRONE:
            self.stand_up()
        elif not self.prone:
            self.drop_prone()
        if gait is Way.JUMP:
            self.legs.append(self._jump(paces, terrain))
        else:
            causes = self.mover.slowed_by(
                gait,
                terrain,
                crawled=self._crawled,
                last_type=self._last_type,
                readings=self.readings,
            )
            cost = paces * cost_per_pace(len(causes) + self.slowed)
            self.legs.append(Leg(way, cost, self.left, paces, terrain, tuple(causes)))
        self.travelled[gait] += paces
        self._crawled |= gait is Way.CRAWL
        if gait in MOVEMENT_TYPES:
            self._last_type = gait

    def overused(self) -> list[Way]:
        """The Movement Types taken past their own distance."""
        return [
            way
            for way, paces in self.travelled.items()
            if self.mover.has(way) and paces > self.mover.distances[way] * self.moves
        ]

    def _jump(self, paces: int, terrain: Terrain) -> Leg:
        """A jump costs the Paces leaped, whatever lies below, or else the whole Move."""
        run = self.travelled.total()
        ran_up = (
            self.spent == run == jumping.RUN_UP <= self.budget and Way.JUMP not in self.travelled
        )
        earlier = 0 if ran_up else self.spent
        whole = jumping.movement_cost(
            paces, standing=not ran_up, speed=self.budget, moved=earlier, readings=self.readings
        )
        cost = paces if whole is None else min(paces, self.left)
        longest = self._longest_jump(standing=run < jumping.RUN_UP)
        return Leg(Way.JUMP, cost, self.left, paces, terrain, (), longest, after_run_up=ran_up)

    def _longest_jump(self, *, standing: bool) -> int:
        """With no Strength given, the furthest that any creature of this size could stretch."""
        strength = self.strength or jumping.HIGHEST_STRENGTH
        usual = jumping.jump_paces(
            Jump.LONG, strength, self.size, standing=standing, readings=self.readings
        )
        return usual if self.strength else usual + jumping.extension_limit(Jump.LONG, strength)
