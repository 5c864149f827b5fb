"""The order of turns in a Satora fight, under any mix of the Initiative variants."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any, cast

from tableside.books.satora.initiative import costs, deeds, order, rulings, scores
from tableside.books.satora.initiative.costs import Act
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant
from tableside.books.satora.sheet import Sheet
from tableside.core.dice.odds import RollMode
from tableside.core.rulings import Ruling
from tableside.core.wording import counted, signed
from tableside.encounter import state, turn_order
from tableside.encounter.state import Combatant, Fight, Phase, Turn
from tableside.encounter.turn_order import Deed, Flow, Standing
from tableside.forms.fields import Flag, Integer
from tableside.forms.records import form_of

_LOTS = range(1, 1_000_000)
"""Drawing from so many is the same as rolling off until no tie is left."""


@dataclass(frozen=True)
class Entry(state.Entry):
    intelligence: Annotated[int | None, Integer("Int modifier", -50, 99)] = None
    """Left out, it follows from the sheet's score, if that is given."""
    surprised: Annotated[bool, Flag("Surprised")] = False
    prepared: Annotated[bool, Flag("Planned ahead")] = False
    advantage: Annotated[bool, Flag("Advantage")] = False
    disadvantage: Annotated[bool, Flag("Disadvantage")] = False
    leader: Annotated[bool, Flag("Leads its side")] = False


class TurnOrder(turn_order.TurnOrder):
    rule = "satora.initiative-and-order"
    entry = Entry
    opening_flags = ("surprised", "prepared")
    details = ("proficiency",)
    choices = tuple(form_of(Options))
    rulings = (rulings.TURNING_REPEATS, rulings.POINTS_ORDER)

    def flow(self, fight: Fight) -> Flow:
        options = _options(fight)
        reflective = Variant.REFLECTIVE in options
        return Flow(
            reorders_each_round=Variant.CONTINUOUS in options,
            has_starter=reflective or Variant.DYNAMIC in options,
            picks_next=Variant.DYNAMIC in options,
            by_sides=Variant.TACTICAL in options,
            sides_alternate=Variant.TACTICAL in options and options.alternate,
            shares_turns=Variant.CONCURRENT in options,
            sharers_pick=Variant.CONCURRENT in options and options.free_order,
            drops=Variant.DROPPING in options,
            drops_out=Variant.DROPPING in options and options.drop_out,
            interrupts=Variant.INTERRUPTING in options,
            spends_points=Variant.POINTS in options,
            spender_waits=options.readings.chose(rulings.POINTS_ORDER, "play-passes"),
            tokens=costs.PLAYER_TOKENS * reflective,
            tray=costs.GM_TOKENS * reflective,
            repeats_acts=options.unrestricted,
        )

    def variants(self, fight: Fight) -> dict[str, str]:
        return {variant.rule: variant.label for variant in _options(fight).variants}

    def rulings_in_play(self, fight: Fight) -> Sequence[Ruling]:
        return [ruling for ruling in self.rulings if ruling.rule in self.variants(fight)]

    def dice(self, fight: Fight) -> str:
        return _options(fight).dice

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        everyone, options = entrants(fight), _options(fight)
        return {
            fight.combatants[who].id: scores.mode_of(everyone[who], options)
            for who in order.rollers(everyone, options)
        }

    def standings(self, fight: Fight) -> dict[int, Standing]:
        options = _options(fight)
        # Act First and Advantage belong to the start of the fight, however often it rolls.
        noted = fight.round <= 1 or options.critical == "heroic-speed"
        found = zip(fight.combatants, order.scores_of(entrants(fight), options), strict=True)
        return {
            each.id: Standing(
                score.total - each.drop,
                score.working + (f", dropped by {each.drop}" if each.drop else ""),
                order.critical_effect(score, options) if noted else "",
            )
            for each, score in found
            if score
        }

    def tie_breaks(self, fight: Fight) -> Mapping[int, tuple[int, ...]]:
        breaks = order.tie_breaks(entrants(fight), _options(fight))
        return dict(zip(fight.by_id, breaks, strict=True))

    def turns(self, fight: Fight) -> list[Turn]:
        drops = [each.drop for each in fight.combatants]
        return [
            Turn(fight.combatants[place.who].id, place.score, place.nth, place.band)
            for place in order.turn_order(entrants(fight), _options(fight), drops)
        ]

    def with_bonus(self, combatant: Combatant, bonus: int) -> Combatant:
        """Strategic Initiative can put Intelligence in the modifier's place."""
        known = _entrant(combatant, opening=True).intelligence
        if known is not None:
            combatant = combatant.with_details({"intelligence": known + bonus})
        return super().with_bonus(combatant, bonus)

    def sitting_out(self, fight: Fight) -> set[int]:
        if fight.round != 1:
            return set()
        losing = order.losing_first_round(entrants(fight), _options(fight))
        return {fight.combatants[who].id for who in losing}

    def readied(self, fight: Fight, who: Collection[int], random: Random) -> Fight:
        """Draws lots for ties, and deals out points to interrupt with."""
        options, everyone, combatants = _options(fight), entrants(fight), []
        for each, entrant in zip(fight.combatants, everyone, strict=True):
            changes: dict[str, Any] = {}
            if options.ties == "fate" and each.id in who:
                changes["tie_roll"] = random.choice(_LOTS)
            if each.points is None and fight.flow.interrupts:
                earned = costs.interruption_points(entrant, options)
                changes["points"] = earned if options.interruption_points else int(each.is_player)
            combatants.append(replace(each, **changes) if changes else each)
        if fight.phase is Phase.SETUP and fight.flow.interrupts:
            fight = replace(fight, gm_points=costs.gm_interruption_points(everyone, options))
        return replace(fight, combatants=tuple(combatants))

    def kept_for_next_fight(self, fight: Fight, combatant: Combatant) -> dict[str, Any]:
        inspiration = None if _options(fight).interruption_points else combatant.points
        return {"intelligence": combatant.detail("intelligence"), "points": inspiration}

    def reconfigured(self, before: Fight, after: Fight) -> Fight:
        """Inspiration and Interruption Points do not turn into each other."""
        if before.book is not after.book or (
            _options(before).interruption_points == _options(after).interruption_points
        ):
            return after
        return replace(after, combatants=tuple(replace(c, points=None) for c in after.combatants))

    def editable(self, fight: Fight, combatant: Combatant) -> list[str]:
        options, flow, rolling = _options(fight), fight.flow, fight.phase is not Phase.PLAYING
        planning = combatant.detail("prepared") and options.planned == "proficiency"
        passive = Variant.PASSIVE in options and options.passive_proficiency
        shown = {
            "intelligence": rolling and Variant.STRATEGIC in options,
            "proficiency": (planning and fight.phase is Phase.SETUP)
            or (passive and rolling)
            or (flow.tokens and combatant.is_hostile),
            "points": flow.interrupts,
            "advantage": rolling,
            "disadvantage": rolling,
            "leader": rolling and flow.by_sides,
        }
        return super().editable(fight, combatant) + [name for name in shown if shown[name]]

    def edited(self, fight: Fight, who: Collection[int], changes: Mapping[str, Any]) -> Fight:
        """A side has one leader."""
        led = {fight.by_id[each].side for each in who} if changes.get("leader") else set()
        combatants = (
            c.with_details({"leader": False}) if c.side in led and c.id not in who else c
            for c in fight.combatants
        )
        return replace(fight, combatants=tuple(combatants))

    def lineup_facts(self, fight: Fight, combatant: Combatant) -> list[str]:
        options, entrant = _options(fight), _entrant(combatant, opening=True)
        facts = super().lineup_facts(fight, combatant)
        if Variant.STRATEGIC in options:
            known = entrant.intelligence
            facts.append("no Int set" if known is None else f"Int {signed(known)}")
        if penalty := scores.conditions_on(entrant, options).modifier:
            facts.append(f"{signed(penalty)} for conditions")
        return facts + ["Critical Failure"] * scores.fumbles(entrant, options)

    def why_sitting_out(self, fight: Fight, combatant: Combatant) -> str:
        surprised = fight.round == 1 and combatant.detail("surprised")
        return "Surprised" if surprised else super().why_sitting_out(fight, combatant)

    def turn_label(self, fight: Fight, turn: Turn) -> str:
        if not turn.nth:
            return super().turn_label(fight, turn)
        return "fresh Acts" if _options(fight).acts_each_turn else "unspent Acts only"

    def points_label(self, fight: Fight, points: int) -> str:
        own_points = _options(fight).interruption_points
        return counted(points, "interrupt") if own_points else f"{points} Inspiration"

    def groups(self, fight: Fight) -> Sequence[int]:
        return order.concurrent_groups(
            (turn.who, fight.by_id[turn.who].side, turn.shares) for turn in fight.turns
        )

    def counts(self, fight: Fight, who: int, score: int) -> Sequence[int]:
        return order.turn_scores(score, _options(fight), is_player=fight.by_id[who].is_player)

    def deeds(self, fight: Fight) -> Sequence[Deed]:
        return deeds.on_offer(_options(fight))

    def tray_deeds(self, fight: Fight) -> Sequence[Deed]:
        return [deed for deed in self.deeds(fight) if deed.name in deeds.BASIC_ACTS]

    def point_cost(self, fight: Fight, deed: str, amount: int) -> float:
        return costs.point_cost(Act(deed), _options(fight), amount)

    def tray_reach(self, foes: Sequence[Combatant]) -> int:
        best: int = max((each.detail("proficiency") for each in foes), default=0)
        return min(len(foes), best)


def _options(fight: Fight) -> Options:
    return cast(Options, fight.rules)


def entrants(fight: Fight) -> list[scores.Entrant]:
    opening = fight.round <= 1 or Variant.CONTINUOUS not in _options(fight)
    return [_entrant(each, opening=opening) for each in fight.combatants]


def _entrant(combatant: Combatant, *, opening: bool) -> scores.Entrant:
    """`opening` is false for a roll that is made again in a later round."""
    entry, sheet = cast(Entry, combatant.entry), cast(Sheet, combatant.sheet)
    intelligence = entry.intelligence
    if intelligence is None and sheet.intelligence is not None:
        intelligence = sheet.modifier("intelligence")
    return scores.Entrant(
        side=combatant.side,
        modifier=combatant.modifier,
        rolls=combatant.rolls,
        intelligence=intelligence,
        proficiency=sheet.proficiency,
        advantage=entry.advantage,
        disadvantage=entry.disadvantage,
        surprised=entry.surprised and opening,
        prepared=entry.prepared and opening,
        leader=entry.leader,
        starter=combatant.starter,
        tie_roll=combatant.tie_roll,
        creature=sheet.creature,
    )
