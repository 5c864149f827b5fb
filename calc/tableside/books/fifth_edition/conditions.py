"""The base game's conditions as data, and what several of them do together."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from tableside.books.fifth_edition.abilities import Ability
from tableside.books.fifth_edition.editions import Edition
from tableside.core.dice.odds import RollMode
from tableside.core.enums import reads_enums
from tableside.core.tables import Cells, table
from tableside.core.wording import listed

FATAL_EXHAUSTION = 6
CLOSE = 5
"""In feet. An attacker this near gains on the Prone, the Paralyzed and the Unconscious."""


class Condition(StrEnum):
    """Its value is the slug of its rule."""

    BLINDED = "blinded"
    CHARMED = "charmed"
    DEAFENED = "deafened"
    EXHAUSTION = "exhaustion"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    INCAPACITATED = "incapacitated"
    INVISIBLE = "invisible"
    PARALYZED = "paralyzed"
    PETRIFIED = "petrified"
    POISONED = "poisoned"
    PRONE = "prone"
    RESTRAINED = "restrained"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"

    @property
    def rule(self) -> str:
        return f"fifth-edition.{self}"


class Roll(StrEnum):
    """The kinds of D20 Test that conditions tell apart. Initiative is also a Dexterity check."""

    ATTACK = "attacks"
    CHECK = "checks"
    SAVE = "saves"
    INITIATIVE = "initiative"


@reads_enums
@dataclass(frozen=True)
class Effects:
    """What one condition does by itself, leaving out the conditions that it implies."""

    implies: tuple[Condition, ...] = ()
    advantage: tuple[Roll, ...] = ()
    disadvantage: tuple[Roll, ...] = ()
    hindered_saves: tuple[Ability, ...] = ()
    """Made with Disadvantage."""
    failed_saves: tuple[Ability, ...] = ()
    """Failed without a roll."""
    attacked_close: RollMode = RollMode.NORMAL
    """What an attacker within 5 feet gets."""
    attacked_far: RollMode = RollMode.NORMAL
    close_hits_critical: bool = False
    stops_movement: bool = False
    stops_actions: bool = False
    """Also Bonus Actions, Reactions and Concentration."""
    stops_speech: bool = False
    resists_damage: bool = False
    d20_penalty: int = 0
    speed_penalty: int = 0
    halves_speed: bool = False
    halves_hit_point_maximum: bool = False
    note: str = ""
    """The part that only the table can judge."""


_EXPOSED = Effects(attacked_close=RollMode.ADVANTAGE, attacked_far=RollMode.ADVANTAGE)
_HELPLESS = replace(
    _EXPOSED,
    implies=(Condition.INCAPACITATED,),
    failed_saves=(Ability.STR, Ability.DEX),
    stops_movement=True,
    stops_speech=True,
)
_OF_2014 = {
    Condition.BLINDED: replace(
        _EXPOSED, disadvantage=(Roll.ATTACK,), note="Fails checks that need sight."
    ),
    Condition.CHARMED: Effects(
        note="Cannot attack or harm the charmer, whose social checks against it have Advantage."
    ),
    Condition.DEAFENED: Effects(note="Fails checks that need hearing."),
    Condition.FRIGHTENED: Effects(
        disadvantage=(Roll.ATTACK, Roll.CHECK), note="Cannot choose to approach what it fears."
    ),
    Condition.GRAPPLED: Effects(stops_movement=True),
    Condition.INCAPACITATED: Effects(stops_actions=True),
    Condition.INVISIBLE: Effects(
        advantage=(Roll.ATTACK,),
        attacked_close=RollMode.DISADVANTAGE,
        attacked_far=RollMode.DISADVANTAGE,
        note="Noise and tracks can still give its place away.",
    ),
    Condition.PARALYZED: replace(_HELPLESS, close_hits_critical=True),
    Condition.PETRIFIED: replace(
        _HELPLESS, resists_damage=True, note="Unaware, and immune to poison and disease."
    ),
    Condition.POISONED: Effects(disadvantage=(Roll.ATTACK, Roll.CHECK)),
    Condition.PRONE: Effects(
        disadvantage=(Roll.ATTACK,),
        attacked_close=RollMode.ADVANTAGE,
        attacked_far=RollMode.DISADVANTAGE,
        note="Crawls until it spends half its Speed to stand.",
    ),
    Condition.RESTRAINED: replace(
        _EXPOSED, disadvantage=(Roll.ATTACK,), hindered_saves=(Ability.DEX,), stops_movement=True
    ),
    Condition.STUNNED: replace(_HELPLESS, stops_speech=False, note="Its speech falters."),
    Condition.UNCONSCIOUS: replace(
        _HELPLESS,
        implies=(Condition.INCAPACITATED, Condition.PRONE),
        close_hits_critical=True,
        note="Unaware, and drops what it holds.",
    ),
}
_OF_2024 = _OF_2014 | {
    Condition.GRAPPLED: Effects(
        disadvantage=(Roll.ATTACK,),
        stops_movement=True,
        note="Its attacks on the grappler have no Disadvantage.",
    ),
    Condition.INCAPACITATED: Effects(
        disadvantage=(Roll.INITIATIVE,), stops_actions=True, stops_speech=True
    ),
    Condition.INVISIBLE: replace(
        _OF_2014[Condition.INVISIBLE],
        advantage=(Roll.ATTACK, Roll.INITIATIVE),
        note="Gains nothing in attacks against a creature that can see it.",
    ),
    Condition.PETRIFIED: replace(_HELPLESS, resists_damage=True, note="Cannot be Poisoned."),
    Condition.STUNNED: replace(_HELPLESS, stops_movement=False),
}


@reads_enums
def effects_of(condition: Condition, edition: Edition, exhaustion: int = 1) -> Effects:
    """`exhaustion` is the level, which matters to that condition alone."""
    if condition is not Condition.EXHAUSTION:
        return (_OF_2014 if edition is Edition.OF_2014 else _OF_2024)[condition]
    if edition is Edition.OF_2024:
        return Effects(d20_penalty=2 * exhaustion, speed_penalty=5 * exhaustion)
    starts_at = {Roll.CHECK: 1, Roll.ATTACK: 3, Roll.SAVE: 3}
    return Effects(
        disadvantage=tuple(roll for roll, level in starts_at.items() if exhaustion >= level),
        halves_speed=exhaustion >= 2,
        halves_hit_point_maximum=exhaustion >= 4,
        stops_movement=exhaustion >= 5,
    )


Causes = tuple[Condition, ...]


@reads_enums
@dataclass(frozen=True)
class Conditions:
    """All that one creature has. Most answers are the conditions responsible, or none."""

    given: frozenset[Condition] = frozenset()
    edition: Edition = Edition.OF_2024
    exhaustion: int = 0
    fear_in_sight: bool = True
    attacking_grappler: bool = False

    @cached_property
    def effects(self) -> dict[Condition, Effects]:
        """Of each condition in force, the implied ones included."""
        level = max(1, self.exhaustion)
        held = {*self.given, *([Condition.EXHAUSTION] if self.exhaustion else [])}
        held |= {each for had in held for each in effects_of(had, self.edition, level).implies}
        if Condition.PETRIFIED in held:
            held.discard(Condition.POISONED)
        return {each: effects_of(each, self.edition, level) for each in Condition if each in held}

    @reads_enums
    def has(self, condition: Condition) -> bool:
        return condition in self.effects

    def causing(self, effect: Callable[[Effects], object]) -> Causes:
        """For example, `causing(lambda effects: effects.stops_actions)`."""
        return tuple(each for each, effects in self.effects.items() if effect(effects))

    @reads_enums
    def advantages(self, roll: Roll) -> Causes:
        return self.causing(lambda effects: roll in effects.advantage)

    @reads_enums
    def disadvantages(self, roll: Roll, ability: Ability | None = None) -> Causes:
        kinds = {roll, Roll.CHECK} if roll is Roll.INITIATIVE else {roll}
        excused = {
            Condition.FRIGHTENED: not self.fear_in_sight,
            Condition.GRAPPLED: self.attacking_grappler,
        }
        causes = self.causing(
            lambda effects: (
                kinds.intersection(effects.disadvantage)
                or (roll is Roll.SAVE and ability in effects.hindered_saves)
            )
        )
        return tuple(each for each in causes if not excused.get(each))

    @reads_enums
    def mode(self, roll: Roll, ability: Ability | None = None) -> RollMode:
        return RollMode.of(
            advantage=bool(self.advantages(roll)),
            disadvantage=bool(self.disadvantages(roll, ability)),
        )

    @reads_enums
    def failed_saves(self, ability: Ability) -> Causes:
        return self.causing(lambda effects: ability in effects.failed_saves)

    @reads_enums
    def giving_attackers(self, mode: RollMode, distance: int = CLOSE) -> Causes:
        """What gives `mode` to an attack on this creature from `distance` feet."""
        close = distance <= CLOSE
        return self.causing(lambda e: (e.attacked_close if close else e.attacked_far) is mode)

    def making_hits_critical(self, distance: int = CLOSE) -> Causes:
        return self.causing(lambda effects: effects.close_hits_critical and distance <= CLOSE)

    @property
    def d20_penalty(self) -> int:
        return sum(effects.d20_penalty for effects in self.effects.values())

    def speed(self, base: int) -> int:
        if self.causing(lambda effects: effects.stops_movement):
            return 0
        left = max(0, base - sum(effects.speed_penalty for effects in self.effects.values()))
        return left // 2 if self.causing(lambda effects: effects.halves_speed) else left

    def hit_point_maximum(self, base: int) -> int:
        halved = self.causing(lambda effects: effects.halves_hit_point_maximum)
        return base // 2 if halved else base


@table("fifth-edition.exhaustion")
def exhaustion_table() -> Cells:
    yield "Level", "2014 adds", "2024 in all"
    for level in range(1, FATAL_EXHAUSTION):
        before, old = (
            effects_of(Condition.EXHAUSTION, Edition.OF_2014, n) for n in (level - 1, level)
        )
        rolls = [roll for roll in old.disadvantage if roll not in before.disadvantage]
        gains = {
            f"Disadvantage on {listed(rolls)}": bool(rolls),
            "Speed halved": old.halves_speed > before.halves_speed,
            "Hit Point maximum halved": (
                old.halves_hit_point_maximum > before.halves_hit_point_maximum
            ),
            "Speed 0": old.stops_movement > before.stops_movement,
        }
        new = effects_of(Condition.EXHAUSTION, Edition.OF_2024, level)
        gained = listed(text for text, applies in gains.items() if applies)
        yield level, gained, f"−{new.d20_penalty}, −{new.speed_penalty} ft"
    yield FATAL_EXHAUSTION, "Death", "Death"
