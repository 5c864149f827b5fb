"""The order of turns in a Behin Batean fight."""

from dataclasses import dataclass
from typing import Annotated

from tableside.encounter import state, turn_order
from tableside.encounter.state import Fight
from tableside.encounter.turn_order import Flow
from tableside.forms.fields import Flag


@dataclass(frozen=True)
class Entry(state.Entry):
    ambusher: Annotated[bool, Flag("Ambushing")] = False


class TurnOrder(turn_order.TurnOrder):
    rule = "behin-batean.initiative"
    entry = Entry
    opening_flags = ("ambusher",)

    def flow(self, fight: Fight) -> Flow:
        return Flow(saves_turns=True)

    def first_round(self, fight: Fight) -> int:
        return 0 if any(each.detail("ambusher") for each in fight.combatants) else 1

    def sitting_out(self, fight: Fight) -> set[int]:
        return {c.id for c in fight.combatants if fight.round == 0 and not c.detail("ambusher")}
