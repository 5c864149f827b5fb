"""What each book says about rolling, ordering and conditions, in one shape for the tracker."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from tableside.books.behin_batean import conditions as behin_conditions
from tableside.books.house import conditions as house_conditions
from tableside.books.house.initiative import initiative_mode, initiative_of
from tableside.books.pen_and_dagger import conditions as pen_conditions
from tableside.books.pen_and_dagger.initiative import turn_key
from tableside.books.pen_and_dagger.success import SuccessLevel
from tableside.books.satora.conditions import kinds as satora_conditions
from tableside.books.satora.initiative import order, scores
from tableside.books.satora.initiative.variants import Variant
from tableside.core.dice.odds import RollMode
from tableside.core.wording import signed
from tableside.encounter.state import Book, Combatant, Fight, Turn


@dataclass(frozen=True)
class Standing:
    """What a combatant's roll came to."""

    score: int
    working: str
    note: str = ""


class Rulebook(ABC):
    rule: str
    conditions: tuple[str, ...]
    """Each is the slug of its rule."""
    levelled: tuple[str, ...] = ()
    opening_flags: tuple[str, ...] = ()
    """The fields of a `Profile` that describe how the fight began."""

    def dice(self, fight: Fight) -> str:
        return "d20"

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        """Who rolls for a place, and how."""
        return dict.fromkeys(fight.by_id, RollMode.NORMAL)

    @abstractmethod
    def standings(self, fight: Fight) -> dict[int, Standing]:
        """For everyone who has a score so far."""

    def turns(self, fight: Fight) -> list[Turn]:
        """First to last. Those who tie stay in the order entered."""
        ranked = sorted(self.standings(fight).items(), key=lambda pair: -pair[1].score)
        return [Turn(who, standing.score) for who, standing in ranked]

    def first_round(self, fight: Fight) -> int:
        return 1

    def sitting_out(self, fight: Fight) -> set[int]:
        """Who has no turn in the round that is starting."""
        return set()

    def reorders_each_round(self, fight: Fight) -> bool:
        return False

    def score_label(self, score: float | None) -> str:
        return "" if score is None else f"{score:g}"


class Satora(Rulebook):
    rule = "satora.initiative-and-order"
    conditions = tuple(satora_conditions.Condition)
    levelled = satora_conditions.LEVELLED
    opening_flags = ("surprised", "prepared")

    def dice(self, fight: Fight) -> str:
        return fight.options.dice

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        all_entrants = entrants(fight)
        return {
            fight.combatants[who].id: scores.mode_of(all_entrants[who], fight.options)
            for who in order.rollers(all_entrants, fight.options)
        }

    def standings(self, fight: Fight) -> dict[int, Standing]:
        # Act First and Advantage belong to the start of the fight, however often it rolls.
        noted = fight.round <= 1 or fight.options.critical == "heroic-speed"
        found = zip(fight.combatants, order.scores_of(entrants(fight), fight.options), strict=True)
        return {
            each.id: Standing(
                score.total - each.drop,
                score.working + (f", dropped by {each.drop}" if each.drop else ""),
                order.critical_effect(score, fight.options) if noted else "",
            )
            for each, score in found
            if score
        }

    def turns(self, fight: Fight) -> list[Turn]:
        drops = [each.drop for each in fight.combatants]
        return [
            Turn(fight.combatants[place.who].id, place.score, place.nth, place.band)
            for place in order.turn_order(entrants(fight), fight.options, drops)
        ]

    def sitting_out(self, fight: Fight) -> set[int]:
        losing = (
            order.losing_first_round(entrants(fight), fight.options) if fight.round == 1 else ()
        )
        return {fight.combatants[who].id for who in losing}

    def reorders_each_round(self, fight: Fight) -> bool:
        return fight.plays(Variant.CONTINUOUS)


def entrants(fight: Fight) -> list[scores.Entrant]:
    return [_entrant(each, opening=fight.round <= 1) for each in fight.combatants]


def _entrant(combatant: Combatant, *, opening: bool) -> scores.Entrant:
    condition = satora_conditions.Condition
    held = satora_conditions.with_implied(
        condition(effect.name) for effect in combatant.effects if effect.name in Satora.conditions
    )
    return scores.Entrant(
        side=combatant.side,
        modifier=combatant.modifier,
        rolls=combatant.rolls,
        intelligence=combatant.intelligence,
        proficiency=combatant.proficiency,
        advantage=combatant.advantage or condition.HIDDEN in held or condition.INVISIBLE in held,
        disadvantage=combatant.disadvantage or condition.INCAPACITATED in held,
        surprised=combatant.surprised and opening,
        prepared=combatant.prepared and opening,
        leader=combatant.leader,
        starter=combatant.starter,
        tie_roll=combatant.tie_roll,
    )


class House(Rulebook):
    rule = "house.initiative-and-surprise"
    conditions = tuple(house_conditions.Condition)
    levelled = (
        house_conditions.Condition.BLEEDING,
        house_conditions.Condition.EXHAUSTION,
        house_conditions.Condition.INTOXICATED,
    )
    opening_flags = ("surprised",)

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        return {
            each.id: initiative_mode(surprised=each.surprised, advantage=each.advantage)
            for each in fight.combatants
        }

    def standings(self, fight: Fight) -> dict[int, Standing]:
        modes, found = self.rollers(fight), {}
        for each in _rolled(fight):
            rolls = each.rolls[: len(modes[each.id].dice)]
            outcome = initiative_of(
                rolls, each.modifier, surprised=each.surprised, advantage=each.advantage
            )
            note = "Natural 20: Advantage on one D20 Test" if outcome.first_turn_advantage else ""
            if each.surprised:
                note = "Surprised" if outcome.surprised else "Natural 20: not Surprised"
            found[each.id] = Standing(outcome.score, _sum(outcome.natural, each), note)
        return found


class PenAndDagger(Rulebook):
    rule = "pen-and-dagger.initiative"
    conditions = tuple(pen_conditions.Condition)

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        return {}

    def standings(self, fight: Fight) -> dict[int, Standing]:
        levels = ((each.id, level_of(each)) for each in fight.combatants)
        return {who: Standing(level.height, level.label) for who, level in levels if level}

    def turns(self, fight: Fight) -> list[Turn]:
        levels = ((each, level_of(each)) for each in fight.combatants)
        ranked = sorted(
            ((each, level) for each, level in levels if level),
            key=lambda pair: turn_key(pair[1], monster=not pair[0].is_player),
        )
        return [Turn(each.id, level.height) for each, level in ranked]

    def reorders_each_round(self, fight: Fight) -> bool:
        return True

    def score_label(self, score: float | None) -> str:
        return _LEVEL_LABELS.get(score, "")


_LEVEL_LABELS: dict[float | None, str] = {level.height: level.label for level in SuccessLevel}


def level_of(combatant: Combatant) -> SuccessLevel | None:
    """A hero's attempt this round, or a monster's reaction speed."""
    return combatant.level or (None if combatant.is_player else SuccessLevel.NORMAL)


class BehinBatean(Rulebook):
    rule = "behin-batean.initiative"
    conditions = tuple(behin_conditions.Condition)
    opening_flags = ("ambusher",)

    def standings(self, fight: Fight) -> dict[int, Standing]:
        return {
            each.id: Standing(each.rolls[0] + each.modifier, _sum(each.rolls[0], each))
            for each in _rolled(fight)
        }

    def first_round(self, fight: Fight) -> int:
        return 0 if any(each.ambusher for each in fight.combatants) else 1

    def sitting_out(self, fight: Fight) -> set[int]:
        return {each.id for each in fight.combatants if fight.round == 0 and not each.ambusher}


def _rolled(fight: Fight) -> Iterable[Combatant]:
    return (each for each in fight.combatants if each.rolls)


def _sum(natural: int, combatant: Combatant) -> str:
    return f"{natural} on d20 {signed(combatant.modifier)} = {natural + combatant.modifier}"


RULEBOOKS: dict[Book, Rulebook] = {
    Book.SATORA: Satora(),
    Book.HOUSE: House(),
    Book.PEN_AND_DAGGER: PenAndDagger(),
    Book.BEHIN_BATEAN: BehinBatean(),
}
