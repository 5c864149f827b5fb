"""The order of turns in block combat, which the excerpt leaves to the GM."""

from tableside.core.dice.odds import RollMode
from tableside.encounter import turn_order
from tableside.encounter.state import Combatant, Fight, Turn
from tableside.encounter.turn_order import Flow, Standing


class TurnOrder(turn_order.TurnOrder):
    rule = "blocks.turn-order"
    roster_example = "Knight hp 34\nFoes:\nBandit x3 hp 20"

    def flow(self, fight: Fight) -> Flow:
        return Flow(set_by_gm=True)

    def rollers(self, fight: Fight) -> dict[int, RollMode]:
        return {}

    def standings(self, fight: Fight) -> dict[int, Standing]:
        return {}

    def turns(self, fight: Fight) -> list[Turn]:
        return [Turn(who) for who in fight.by_id]

    def editable(self, fight: Fight, combatant: Combatant) -> list[str]:
        return []

    def lineup_facts(self, fight: Fight, combatant: Combatant) -> list[str]:
        return [combatant.side]
