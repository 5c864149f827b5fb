"""What a book says about the order of turns. Each book subclasses `TurnOrder`.

The tracker knows ways to pass play around, such as by sides or by spending points. A book turns
those on through its `Flow`, and supplies every score, tie and price.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from sys import maxsize
from typing import Any

from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import Ruling
from tableside.core.wording import signed
from tableside.encounter.state import BY_SCORE, Combatant, Entry, Fight, Phase, Turn


@dataclass(frozen=True)
class Flow:
    """How play passes from turn to turn. With nothing on, it runs down a fixed order."""

    set_by_gm: bool = False
    """Nobody has a score: the order is the one that the GM puts them in."""
    reorders_each_round: bool = False
    has_starter: bool = False
    picks_next: bool = False
    """Each picks who follows, and one who was just hurt may steal the turn."""
    by_sides: bool = False
    sides_alternate: bool = False
    shares_turns: bool = False
    sharers_pick: bool = False
    saves_turns: bool = False
    """A turn can be kept for the end of the round."""
    drops: bool = False
    """A score can be lowered once, on the first turn."""
    drops_out: bool = False
    interrupts: bool = False
    spends_points: bool = False
    """Acts are paid for out of the score."""
    spender_waits: bool = False
    tokens: int = 0
    """What each turn has to pay for acts with. They go to a tray, from which foes act."""
    tray: int = 0
    """The tokens in the tray as a round starts."""
    repeats_acts: bool = False


@dataclass(frozen=True)
class Standing:
    """What a combatant's roll came to."""

    score: int
    working: str
    note: str = ""


@dataclass(frozen=True)
class Amount:
    """A number that the price of an act depends on."""

    unit: str
    question: str
    allowed: range
    likely: range


@dataclass(frozen=True)
class Deed:
    """An act that can be paid for."""

    name: str
    label: str
    kind: str
    """One of each kind fits in a turn. Empty for an act that can always be repeated."""
    tokens: int
    amount: Amount | None = None


class TurnOrder:
    """As it stands: each rolls a d20 and adds its modifier, and the highest goes first."""

    rule: str
    entry: type[Entry] = Entry
    opening_flags: tuple[str, ...] = ()
    """The fields of `entry` that say how the fight began. A whole side can be given them."""
    picked: str = ""
    """The field of `entry` that is picked from a menu in place of a roll."""
    details: tuple[str, ...] = ()
    """The fields of the sheet that the order can depend on."""
    choices: tuple[str, ...] = ()
    """The fields of the book's `Rules` that the tracker asks for."""
    rulings: tuple[Ruling, ...] = ()
    roster_example = "Rogue +3 hp 24\nFoes:\nGoblin x4 +2 hp 7"

    @classmethod
    def with_lairs(cls) -> "TurnOrder":
        """The book's order with lairs in it, of which no book needs to know."""
        order: TurnOrder = type(cls.__name__, (_Lairs, cls), {})()
        return order

    def flow(self, fight: Fight) -> Flow:
        return Flow()

    def variants(self, fight: Fight) -> dict[str, str]:
        """The label of each variant in play, by the id of its rule."""
        return {}

    def rulings_in_play(self, fight: Fight) -> Sequence[Ruling]:
        return self.rulings

    def dice(self, fight: Fight) -> str:
        return "d20"

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        """Who rolls for a place, and how."""
        return dict.fromkeys(fight.by_id, RollMode.NORMAL)

    def standings(self, fight: Fight) -> dict[int, Standing]:
        """For everyone who has a score so far."""
        rolled = (each for each in fight.combatants if each.rolls)
        outcomes = {each.id: D20Roll(each.modifier).showing(each.rolls[:1]) for each in rolled}
        return {
            who: Standing(o.total, f"{o.natural} on d20 {signed(o.roll.modifier)} = {o.total}")
            for who, o in outcomes.items()
        }

    def tie_breaks(self, fight: Fight) -> Mapping[int, tuple[int, ...]]:
        """Of two who tie, the lower goes first. Equals stay in the order entered."""
        return {}

    def turns(self, fight: Fight) -> list[Turn]:
        """First to last."""
        ties, standings = self.tie_breaks(fight), self.standings(fight)
        ranked = sorted(standings, key=lambda who: (-standings[who].score, ties.get(who, ())))
        return [Turn(who, standings[who].score) for who in ranked]

    def with_bonus(self, combatant: Combatant, bonus: int) -> Combatant:
        """With that much more in whichever modifier its score uses."""
        return replace(combatant, modifier=combatant.modifier + bonus)

    def first_round(self, fight: Fight) -> int:
        return 1

    def sitting_out(self, fight: Fight) -> set[int]:
        """Who cannot act in this round."""
        return set()

    def unpicked(self, combatant: Combatant) -> str | None:
        """What `picked` counts as for this combatant while it is blank, if anything."""
        return None

    def require_ready(self, combatants: Collection[Combatant]) -> None:
        """`RefusedError` if one of them lacks something that no roll can supply."""

    def readied(self, fight: Fight, who: Collection[int], random: Random) -> Fight:
        """With whatever else these need as they come into the order."""
        return fight

    def for_new_order(self, combatant: Combatant) -> Combatant:
        """Without what counted for the last round's order alone."""
        return replace(combatant, rolls=(), drawn=0, called=0)

    def kept_for_next_fight(self, fight: Fight, combatant: Combatant) -> dict[str, Any]:
        """The fields of the combatant and its entry that outlast a fight."""
        return {}

    def reconfigured(self, before: Fight, after: Fight) -> Fight:
        return after

    def editable(self, fight: Fight, combatant: Combatant) -> list[str]:
        """The fields that matter to the order under these rules, and can still change."""
        return ["modifier", *(self.opening_flags if fight.phase is Phase.SETUP else ())]

    def edited(self, fight: Fight, who: Collection[int], changes: Mapping[str, Any]) -> Fight:
        """With whatever follows for others from an edit that has been made."""
        return fight

    def score_label(self, score: float | None) -> str:
        return "" if score is None else f"{score:g}"

    def lineup_facts(self, fight: Fight, combatant: Combatant) -> list[str]:
        return [f"Init {signed(combatant.modifier)}"]

    def why_sitting_out(self, fight: Fight, combatant: Combatant) -> str:
        return "No turn this round"

    def turn_label(self, fight: Fight, turn: Turn) -> str:
        return "now acting"

    # What follows is asked only of a book whose `Flow` calls for it.

    def points_label(self, fight: Fight, points: int) -> str:
        """For `interrupts`."""
        raise NotImplementedError

    def groups(self, fight: Fight) -> Sequence[int]:
        """For `shares_turns`: a number for each turn, equal among those that share."""
        raise NotImplementedError

    def counts(self, fight: Fight, who: int, score: int) -> Sequence[int]:
        """For `drops`: the counts on which that score acts."""
        raise NotImplementedError

    def deeds(self, fight: Fight) -> Sequence[Deed]:
        """For `spends_points` and `tokens`."""
        return ()

    def tray_deeds(self, fight: Fight) -> Sequence[Deed]:
        return ()

    def point_cost(self, fight: Fight, deed: str, amount: int) -> float:
        raise NotImplementedError

    def tray_reach(self, foes: Sequence[Combatant]) -> int:
        """For `tokens`: how many of these foes act on one spend from the tray."""
        raise NotImplementedError


class _Lairs(TurnOrder):
    """Shows the book only the creatures. A lair keeps to its count, and loses every tie."""

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        return super().rollers(_creatures(fight))

    def standings(self, fight: Fight) -> dict[int, Standing]:
        lairs = {who: Standing(count, f"count {count}") for who, count in _counts(fight).items()}
        return super().standings(_as_called(_creatures(fight))) | lairs

    def tie_breaks(self, fight: Fight) -> Mapping[int, tuple[int, ...]]:
        if fight.flow.set_by_gm:
            return super().tie_breaks(fight)
        return {
            **super().tie_breaks(_creatures(fight)),
            **dict.fromkeys(_counts(fight), (maxsize,)),
        }

    def turns(self, fight: Fight) -> list[Turn]:
        if fight.flow.set_by_gm:
            return super().turns(fight)
        turns = super().turns(_as_called(_creatures(fight)))
        for who, count in _counts(fight).items():
            ahead = sum((turn.band, -(turn.score or 0)) <= (BY_SCORE, -count) for turn in turns)
            turns.insert(ahead, Turn(who, count))
        return turns

    def sitting_out(self, fight: Fight) -> set[int]:
        return super().sitting_out(_as_called(_creatures(fight)))

    def require_ready(self, combatants: Collection[Combatant]) -> None:
        super().require_ready([each for each in combatants if not each.is_lair])

    def readied(self, fight: Fight, who: Collection[int], random: Random) -> Fight:
        ready = super().readied(_creatures(fight), who, random)
        return replace(ready, combatants=tuple(ready.by_id.get(c.id, c) for c in fight.combatants))

    def editable(self, fight: Fight, combatant: Combatant) -> list[str]:
        return [] if combatant.is_lair else super().editable(fight, combatant)

    def lineup_facts(self, fight: Fight, combatant: Combatant) -> list[str]:
        if combatant.is_lair:
            return [] if fight.flow.set_by_gm else [f"Count {combatant.lair}"]
        return super().lineup_facts(fight, combatant)


def _counts(fight: Fight) -> dict[int, int]:
    return {each.id: each.lair for each in fight.combatants if each.lair is not None}


def _as_called(fight: Fight) -> Fight:
    """A book sees what a called total adds as part of a modifier."""
    if not any(each.called for each in fight.combatants):
        return fight
    order = fight.book.turn_order
    combatants = (
        order.with_bonus(replace(each, called=0), each.called) if each.called else each
        for each in fight.combatants
    )
    return replace(fight, combatants=tuple(combatants))


def _creatures(fight: Fight) -> Fight:
    creatures = tuple(each for each in fight.combatants if each.lair is None)
    return (
        fight if len(creatures) == len(fight.combatants) else replace(fight, combatants=creatures)
    )
