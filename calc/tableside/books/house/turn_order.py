"""The order of turns in a fight under the house rules."""

from dataclasses import dataclass
from typing import Annotated, cast

from tableside.books.house.initiative import KEPT_TWENTY, Initiative, initiative_roll, outcome_of
from tableside.books.house.sheet import Sheet
from tableside.books.house.surprise import SURPRISED_TURN, loses_first_turn
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.wording import signed
from tableside.encounter import state, turn_order
from tableside.encounter.state import Combatant, Fight, Phase
from tableside.encounter.turn_order import Standing
from tableside.forms.fields import Flag


@dataclass(frozen=True)
class Entry(state.Entry):
    surprised: Annotated[bool, Flag("Surprised")] = False
    advantage: Annotated[bool, Flag("Advantage")] = False


class TurnOrder(turn_order.TurnOrder):
    rule = "house.initiative-and-surprise"
    entry = Entry
    opening_flags = ("surprised",)
    rulings = (SURPRISED_TURN, KEPT_TWENTY)

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        return {each.id: _roll(each).mode for each in fight.combatants}

    def standings(self, fight: Fight) -> dict[int, Standing]:
        found = {}
        for each, outcome in _outcomes(fight):
            note = "Natural 20: Advantage on one D20 Test" if outcome.first_turn_advantage else ""
            if each.detail("surprised"):
                note = "Surprised" if outcome.surprised else "Natural 20: not Surprised"
            working = f"{outcome.natural} on d20 {signed(each.modifier)}"
            if lost := outcome.score - outcome.natural - each.modifier:
                working += f" {signed(lost)} for Exhaustion"
            found[each.id] = Standing(outcome.score, f"{working} = {outcome.score}", note)
        return found

    def sitting_out(self, fight: Fight) -> set[int]:
        if fight.round != 1 or not loses_first_turn(fight.rules.readings):
            return set()
        return {each.id for each, outcome in _outcomes(fight) if outcome.surprised}

    def editable(self, fight: Fight, combatant: Combatant) -> list[str]:
        rolling = fight.phase is not Phase.PLAYING
        return super().editable(fight, combatant) + ["advantage"] * rolling


def _roll(combatant: Combatant) -> D20Roll:
    entry = cast(Entry, combatant.entry)
    return initiative_roll(
        combatant.modifier,
        surprised=entry.surprised,
        advantage=entry.advantage,
        afflictions=cast(Sheet, combatant.sheet).afflictions,
    )


def _outcomes(fight: Fight) -> list[tuple[Combatant, Initiative]]:
    readings = fight.rules.readings
    return [
        (c, outcome_of(_roll(c), c.rolls, surprised=c.detail("surprised"), readings=readings))
        for c in fight.combatants
        if c.rolls
    ]
